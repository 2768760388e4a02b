# Mutants that pass every check and break no rule of the handout. The reasons are model-labelled.
- reason: This spoils survival mode alone. Any one A+ option is enough, and the other two are complete. With survival as the only option, it is killed.
  mutants:
    - 'beatHero.ts: if («name === "s" → false») options.survival = !options.survival;'
    - 'beatHero.ts: if (name === "s") «options.survival = !options.survival; → ;»'
    - 'beatHero.ts: if (name === "s") options.survival = «!options.survival → options.survival»;'
    - "round.ts: return { ...options, ticks: 0, score: 0, misses: «0 → 1», beats: [], superNumbers };"
    - "round.ts: «round.misses += 1; → ;»"
    - "round.ts: round.misses += «1 → 2»;"
    - "round.ts: round.misses «+= → -=» 1;"
    - "round.ts: return round.survival && round.misses «>= → <» LIVES;"
    - 'screens.ts: if («round.survival → false») headline = hasLost(round) ? "Out of lives. You lose!" : "You win!";'
    - 'screens.ts: if (round.survival) «headline = hasLost(round) ? "Out of lives. You los… → ;»'
    - 'screens.ts: if (round.survival) headline = «hasLost(round) → true» ? "Out of lives. You lose!" : "You win!";'
    - 'screens.ts: if (round.survival) headline = «hasLost(round) → false» ? "Out of lives. You lose!" : "You win!";'
    - "screens.ts: «drawTextOnScreen(headline, [MIDDLE, 220], { ...BOL… → ;»"
- reason: This spoils the Super-Beats alone. Any one A+ option is enough, and the other two are complete. With Super-Beats as the only option, it is killed.
  mutants:
    - "random.ts: while (numbers.size «< → >=» count) {"
    - "random.ts: numbers.add(1 «+ → -» Math.floor(Math.random() * highest));"
    - "round.ts: const LAST_SUPER_BEAT = Math.floor(ROUND_TICKS «/ → *» TICKS_PER_BEAT) - 4;"
    - "round.ts: if (round.ticks % TICKS_PER_BEAT === «0 → 1») {"
    - "round.ts: round.beats.push(createBeat(round.superNumbers.has(round.ticks «/ → *» TICKS_PER_BEAT)));"
    - "round.ts: for (const scored of «beat.isSuper → false» ? fallingBeats(round) : [beat]) {"
- reason: About one game in four has too few Super-Beats. Any one A+ option is enough, and the other two are complete. With Super-Beats as the only option it would pass too, since the robot asks only that no game has more than three and that one has three.
  mutants:
    - "round.ts: const LAST_SUPER_BEAT = Math.floor(ROUND_TICKS / TICKS_PER_BEAT) «- → +» 4;"
- reason: This spoils the two extras alone. Any one A+ option is enough, and the other two are complete. With the extras as the only option, it is killed.
  mutants:
    - 'beatHero.ts: if («name === "f" → false») options.fast = !options.fast;'
    - 'beatHero.ts: if (name «=== → !==» "f") options.fast = !options.fast;'
    - 'beatHero.ts: if (name === "f") options.fast = «!options.fast → options.fast»;'
    - 'beatHero.ts: if (name === "f") «options.fast = !options.fast; → ;»'
    - "round.ts: fall(beat, «round.fast → true» ? FAST_PACE : 1);"
    - "round.ts: fall(beat, «round.fast → false» ? FAST_PACE : 1);"
    - "screens.ts: const used = round.ticks «/ → *» ROUND_TICKS;"
    - "screens.ts: const red = Math.min(255, 510 «* → /» used);"
    - "screens.ts: const green = Math.min(255, 510 «* → /» (1 - used));"
    - "screens.ts: const green = Math.min(255, 510 * (1 «- → +» used));"
    - "screens.ts: const green = Math.min(255, 510 * («1 → 2» - used));"
- reason: The choices of the start screen are lost, which spoils survival mode and the two extras. Any one A+ option is enough, and the Super-Beats are complete. Without them, it is killed.
  mutants:
    - "beatHero.ts: «round = createRound(options); → ;»"
- reason: The speed after f is the student's choice.
  mutants:
    - "round.ts: const FAST_PACE = «1.5 → 3»;"
- reason: The speeds are the student's choice. These rise in each zone, and f still changes them by more than a tenth.
  mutants:
    - "beatHero.ts: const options: Options = { survival: false, fast: «false → true» };"
    - 'beatHero.ts: if («name === "f" → true») options.fast = !options.fast;'
    - "beat.ts: moveByOffset(beat, [0, beat.zone.speed «* → /» pace]);"
    - "round.ts: fall(beat, round.fast ? FAST_PACE : «1 → 2»);"
    - 'zones.ts: { top: BLUE_LINE, image: "arrow-blue", speed: «4.5 → 9», points: BLUE_POINTS },'
- reason: The timer still fades from green to red through many shades, which are the student's choice.
  mutants:
    - "screens.ts: const red = Math.min(«255 → 510», 510 * used);"
    - "screens.ts: const red = Math.min(255, «510 → 1020» * used);"
    - "screens.ts: const green = Math.min(«255 → 510», 510 * (1 - used));"
    - "screens.ts: const green = Math.min(255, «510 → 1020» * (1 - used));"
    - "screens.ts: drawTextOnScreen(`Time: ${seconds}`, [620, 40], { ...BOLD, color: [red, green, «60 → 120»] });"
- reason: Three different beats, all of which fall in time, are still picked at random.
  mutants:
    - "random.ts: numbers.add(«1 → 2» + Math.floor(Math.random() * highest));"
    - "round.ts: const LAST_SUPER_BEAT = Math.floor(ROUND_TICKS / TICKS_PER_BEAT) - «4 → 5»;"
- reason: The length of a game (90 seconds, or a tick under 45) and the time between beats (1.7 seconds) are the student's choice.
  mutants:
    - "round.ts: export const ROUND_TICKS = «45 → 90» * TICKS_PER_SECOND;"
    - "round.ts: const TICKS_PER_BEAT = «50 → 100»;"
    - "round.ts: return { ...options, ticks: «0 → 1», score: 0, misses: 0, beats: [], superNumbers };"
- reason: No beat is ever above y = 125, so this value never counts.
  mutants:
    - 'zones.ts: { top: «0 → 1», image: "arrow-orange", speed: 2.5, points: ORANGE_POINTS },'
    - "zones.ts: return ZONES.findLast((zone) => zone.top <= y) ?? ZONES[«0 → 1»];"
- reason: The next line replaces this zone before anything reads it.
  mutants:
    - 'beat.ts: const beat: Beat = { ...element, zone: ZONES[«0 → 1»], status: "falling", isSuper };'
- reason: The order of these arguments does not matter.
  mutants:
    - "screens.ts: const red = Math.min(«255, 510 * used → 510 * used, 255»);"
    - "screens.ts: const green = Math.min(«255, 510 * (1 - used) → 510 * (1 - used), 255»);"
- reason: The handout asks for music during the game, and leaves the end screen's sound open.
  mutants:
    - 'beatHero.ts: «manageBackgroundMusic("upbeat", "stop"); → ;»'
    - 'beatHero.ts: «playSoundClip(hasLost(round) ? "lose" : "win"); → ;»'
    - 'beatHero.ts: playSoundClip(«hasLost(round) → true» ? "lose" : "win");'
    - 'beatHero.ts: playSoundClip(«hasLost(round) → false» ? "lose" : "win");'
- reason: Every hit still has a sound that no miss has. A Super-Beat needs none of its own.
  mutants:
    - 'round.ts: playSoundClip(«beat.isSuper → true» ? "super" : "hit1");'
    - 'round.ts: playSoundClip(«beat.isSuper → false» ? "super" : "hit1");'
- reason: Playing again is an extra. Whichever key leaves the end screen, or if none does, the final score has been shown and no key adds to it.
  mutants:
    - 'beatHero.ts: } else if («name === "space" → true») {'
    - 'beatHero.ts: } else if («name === "space" → false») {'
    - 'beatHero.ts: } else if (name «=== → !==» "space") {'
    - 'beatHero.ts: «stage = "start"; → ;»'
    - 'screens.ts: «drawTextOnScreen("Press SPACE to play again", [MID… → ;»'
    - 'screens.ts: drawTextOnScreen("Press SPACE to play again", [MIDDLE, «420 → 840»], PLAIN);'
- reason: The other screens begin with a background, which covers the start screen.
  mutants:
    - 'beatHero.ts: if («stage === "start" → true») drawStartScreen(options);'
- reason: There is still a start screen. The handout asks for no logo, instruction, prompt or list of choices on it.
  mutants:
    - "screens.ts: «drawElement(logo); → ;»"
    - 'screens.ts: «drawTextOnScreen("Press the arrow key of the lowes… → ;»'
    - 'screens.ts: «drawTextOnScreen("The lower it is, the more it sco… → ;»'
    - 'screens.ts: «drawTextOnScreen(`S Mode: ${options.survival ? "su… → ;»'
    - 'screens.ts: drawTextOnScreen(`S  Mode: ${«options.survival → true» ? "survival" : "classic"}`, [MIDDLE, 595], PLAIN);'
    - 'screens.ts: drawTextOnScreen(`S  Mode: ${«options.survival → false» ? "survival" : "classic"}`, [MIDDLE, 595], PLAIN);'
    - 'screens.ts: drawTextOnScreen(`S  Mode: ${options.survival ? "survival" : "classic"}`, [MIDDLE, «595 → 1190»], PLAIN);'
    - 'screens.ts: «drawTextOnScreen(`F Speed: ${options.fast ? "fast"… → ;»'
    - 'screens.ts: drawTextOnScreen(`F  Speed: ${«options.fast → true» ? "fast" : "normal"}`, [MIDDLE, 635], PLAIN);'
    - 'screens.ts: drawTextOnScreen(`F  Speed: ${«options.fast → false» ? "fast" : "normal"}`, [MIDDLE, 635], PLAIN);'
    - 'screens.ts: drawTextOnScreen(`F  Speed: ${options.fast ? "fast" : "normal"}`, [MIDDLE, «635 → 1270»], PLAIN);'
    - 'screens.ts: «drawTextOnScreen("Press SPACE to start", [MIDDLE, … → ;»'
    - 'screens.ts: drawTextOnScreen("Press SPACE to start", [MIDDLE, «700 → 1400»], GOLD);'
- reason: The hearts are decoration. Survival mode need not show the lives that are left.
  mutants:
    - "screens.ts: const hearts = [MIDDLE «- → +» 70, MIDDLE, MIDDLE + 70].map((x) => ({"
    - "screens.ts: const hearts = [MIDDLE - «70 → 140», MIDDLE, MIDDLE + 70].map((x) => ({"
    - "screens.ts: const hearts = [MIDDLE - 70, MIDDLE, MIDDLE «+ → -» 70].map((x) => ({"
    - "screens.ts: const hearts = [MIDDLE - 70, MIDDLE, MIDDLE + «70 → 140»].map((x) => ({"
    - 'screens.ts: full: createElement("heart", [x, «40 → 80»]),'
    - 'screens.ts: empty: createElement("heart-empty", [x, «40 → 80»]),'
    - "screens.ts: if («round.survival → true») drawLives(LIVES - round.misses);"
    - "screens.ts: if («round.survival → false») drawLives(LIVES - round.misses);"
    - "screens.ts: if (round.survival) «drawLives(LIVES - round.misses); → ;»"
    - "screens.ts: if (round.survival) drawLives(LIVES «- → +» round.misses);"
    - "screens.ts: «hearts.forEach((heart, index) => drawElement(index… → ;»"
    - "screens.ts: hearts.forEach((heart, index) => drawElement(«index < lives → true» ? heart.full : heart.empty));"
    - "screens.ts: hearts.forEach((heart, index) => drawElement(«index < lives → false» ? heart.full : heart.empty));"
    - "screens.ts: hearts.forEach((heart, index) => drawElement(index «< → >=» lives ? heart.full : heart.empty));"
- reason: Backgrounds and the top bar are optional, and the beats start below the texts.
  mutants:
    - 'screens.ts: «drawBackground("background2"); → ;»'
    - 'screens.ts: «drawBackground("background1"); → ;»'
    - "screens.ts: «drawElement(topBar); → ;»"
    - 'screens.ts: «drawBackground("background3"); → ;»'
- reason: The plain game's end screen may have any words, and it still shows the final score.
  mutants:
    - 'screens.ts: if («round.survival → true») headline = hasLost(round) ? "Out of lives. You lose!" : "You win!";'
- reason: At this size the text reaches the screen's edge, and a wide font may lose part of the last digit. The handout sets no size, and a text's width depends on the font.
  mutants:
    - 'screens.ts: const BOLD: TextStyle = { fontSize: «36 → 72», outlineColor: "black", bold: true };'
- reason: The layout is the student's choice. The timer, the score and the points stay in view, and no beat crosses the first two.
  mutants:
    - "screens.ts: const MIDDLE = WIDTH / «2 → 3»;"
    - 'screens.ts: const PLAIN: TextStyle = { fontSize: «28 → 56», outlineColor: "black" };'
    - 'screens.ts: const BOLD: TextStyle = { fontSize: 36, outlineColor: "black", bold: «true → false» };'
    - 'screens.ts: const logo = createElement("logo", [MIDDLE, «140 → 280»]);'
    - 'screens.ts: const topBar = createElement("top-bar", [MIDDLE, «40 → 80»]);'
    - 'screens.ts: drawTextOnScreen("Press the arrow key of the lowest beat.", [MIDDLE, «280 → 560»], PLAIN);'
    - 'screens.ts: drawTextOnScreen("The lower it is, the more it scores.", [MIDDLE, «320 → 640»], PLAIN);'
    - "screens.ts: drawTextOnScreen(`Score: ${round.score}`, [«130 → 260», 40], BOLD);"
    - "screens.ts: drawTextOnScreen(`+${beat.zone.points}`, [x «+ → -» 85, y], GOLD);"
    - "screens.ts: drawTextOnScreen(`Time: ${seconds}`, [620, «40 → 80»], { ...BOLD, color: [red, green, 60] });"
    - "screens.ts: drawTextOnScreen(headline, [MIDDLE, «220 → 440»], { ...BOLD, fontSize: 48 });"
    - "screens.ts: drawTextOnScreen(headline, [MIDDLE, 220], { ...BOLD, fontSize: «48 → 96» });"
    - "screens.ts: drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, «320 → 640»], { ...GOLD, fontSize: 56 });"
