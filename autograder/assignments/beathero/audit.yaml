# Edits to the solution or to a variant, model-labelled. `arcade audit beathero` grades each.
# Most also shorten the game, which makes the audit quicker.
clips:
  timer-counts-down: text|missing
  timer-waits: text|missing
  timer-*: text
  music-plays: none
  verdict-sounds: none
  beats-pictures: arrow-key|super-beat
  key-indicator: arrow-key|missing
  miss-shows-nothing: text
  score-shown: text|missing
  score-final: text|missing
  score-*: text
  draw-only-draws: text|missing
  uses-collections: none
  never-crashes: none
  stray-keys: arrow-*|miss|text
  verdict-lingers: arrow-*|super-beat|hit|miss|heart* # a game may draw a stopped beat as a heart
  a-plus-option: none
  "*": arrow-*|super-beat|hit|miss

mistakes:
  - name: there is no timer on the screen
    caughtBy: timer-counts-down
    breaks: [timer-waits, timer-ends-game]
    edits:
      - &short-game
        file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 15"
      - file: screens.ts
        find: "  drawTimer(round);\n"
        replace: ""
  - name: the timer counts up
    caughtBy: timer-counts-down
    breaks: [timer-waits, timer-ends-game]
    edits:
      - *short-game
      - file: screens.ts
        find: "Math.ceil((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND)"
        replace: "Math.floor(round.ticks / TICKS_PER_SECOND)"
  - name: the timer shows ticks
    caughtBy: timer-counts-down
    edits:
      - *short-game
      - file: screens.ts
        find: "Math.ceil((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND)"
        replace: "ROUND_TICKS - round.ticks"
  - name: the countdown runs on the start screen
    caughtBy: timer-waits
    edits:
      - file: beatHero.ts
        find: 'if (stage !== "playing") return;'
        replace: "if (stage === \"start\") round.ticks += 1;\nif (stage !== \"playing\") return;"
      - file: beatHero.ts
        find: "  round = createRound(options);\n"
        replace: "  round = { ...round, ...options };\n"
  - name: any key starts the game
    caughtBy: timer-waits
    breaks: [beats-wait]
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (name === "space") startRound();'
        replace: "startRound();"
  - name: the start screen is blank
    caughtBy: timer-waits
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (stage === "start") drawStartScreen(options);'
        replace: ""
  - name: the game's screen covers the start screen
    caughtBy: timer-waits
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (stage === "playing") drawPlayScreen'
        replace: "drawPlayScreen"
  - name: a game runs unseen behind the start screen, and ends it
    caughtBy: timer-waits
    edits:
      - file: beatHero.ts
        find: 'if (stage !== "playing") return;'
        replace: 'if (stage === "over") return;'
  - name: the timer runs on below zero
    caughtBy: timer-ends-game
    breaks: [beats-gone-at-end, score-final, score-frozen]
    edits:
      - *short-game
      - file: round.ts
        find: "round.ticks >= ROUND_TICKS || hasLost(round)"
        replace: "hasLost(round)"
  - name: the timer stops at zero, and the game goes on
    caughtBy: timer-ends-game
    breaks: [beats-gone-at-end, score-final, score-frozen]
    edits:
      - *short-game
      - file: round.ts
        find: "round.ticks >= ROUND_TICKS || hasLost(round)"
        replace: "hasLost(round)"
      - file: screens.ts
        find: "Math.ceil((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND)"
        replace: "Math.max(0, Math.ceil((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND))"
  - name: the game ends with time on the clock
    caughtBy: timer-ends-game
    edits:
      - file: round.ts
        find: "round.ticks >= ROUND_TICKS || hasLost(round)"
        replace: "round.ticks >= ROUND_TICKS - 600 || hasLost(round)"
  - name: three misses end the plain game
    caughtBy: timer-ends-game
    edits:
      - *short-game
      - &no-super-beats
        file: round.ts
        find: "pickNumbers(SUPER_BEATS,"
        replace: "pickNumbers(0,"
      - file: round.ts
        find: "round.survival && round.misses"
        replace: "round.misses"
  - name: there is no music
    caughtBy: music-plays
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'manageBackgroundMusic("upbeat", "play");'
        replace: ""
  - name: the music starts again on every tick
    caughtBy: music-plays
    edits:
      - *short-game
      - file: beatHero.ts
        find: "updateRound(round);"
        replace: "updateRound(round);\nmanageBackgroundMusic(\"upbeat\", \"play\");"
  - name: the music plays once, and runs out
    caughtBy: music-plays
    edits:
      - file: beatHero.ts
        find: 'manageBackgroundMusic("upbeat", "play");'
        replace: 'manageBackgroundMusic("mellow", "play-once");'
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 60"
  - name: only one beat is ever made
    caughtBy: beats-keep-coming
    edits:
      - *short-game
      - *no-super-beats
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (round.ticks === TICKS_PER_BEAT) {"
  - name: a beat is made on every tick
    caughtBy: beats-keep-coming
    breaks:
      [
        beats-*,
        hit-*,
        miss-*,
        lowest-*,
        stray-keys,
        verdict-*,
        falling-beats-stay,
        zone-*,
        score-*,
        a-plus-option,
      ]
    edits:
      - *short-game
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (round.ticks % TICKS_PER_BEAT) {"
  - name: beats never move
    caughtBy: beats-keep-coming
    breaks:
      [
        beats-*,
        hit-*,
        miss-*,
        lowest-*,
        stray-keys,
        verdict-*,
        falling-beats-stay,
        zone-*,
        score-*,
        a-plus-option,
      ]
    edits:
      - *short-game
      - file: beat.ts
        find: "[0, beat.zone.speed * pace]"
        replace: "[0, 0]"
  - name: every beat keeps the Super-Beat's picture
    caughtBy: zone-colors
    edits:
      - *short-game
      - *no-super-beats
      - file: beat.ts
        find: "if (!beat.isSuper) changeImage(beat, zone.image);"
        replace: ""
  - name: beat timing counts from launch, so waiting causes a burst
    caughtBy: beats-wait
    edits:
      - *short-game
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (performance.now() > nextBeatTime) {\nnextBeatTime += 830;"
      - file: round.ts
        find: "const LINGER"
        replace: "let nextBeatTime = 830;\nconst LINGER"
  - name: beats pile up unseen on the start screen
    caughtBy: beats-wait
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (stage !== "playing") return;'
        replace: "if (stage === \"start\" && ++waited % 50 === 0) round.beats.push(createBeat(false));\nif (stage !== \"playing\") return;"
      - file: beatHero.ts
        find: "  round = createRound(options);\n"
        replace: "  round = { ...round, ...options };\n"
      - file: beatHero.ts
        find: 'import { DIRECTIONS } from "./beat";'
        replace: "import { createBeat, DIRECTIONS } from \"./beat\";\nlet waited = 0;"
  - name: beats drift sideways
    caughtBy: beats-fall-straight
    edits:
      - *short-game
      - file: beat.ts
        find: "[0, beat.zone.speed * pace]"
        replace: "[0.5, beat.zone.speed * pace]"
  - name: one direction has a picture of its own
    caughtBy: beats-pictures
    edits:
      - *no-super-beats
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, pick([0, 90, 180, 270]));\nif (directionOf(beat) === \"left\") changeImage(beat, \"arrow-key\");"
  - name: all but three beats have the Super-Beat's picture
    caughtBy: beats-pictures
    breaks: [lowest-beat-only]
    edits:
      - *short-game
      - file: beat.ts
        find: "if (!beat.isSuper)"
        replace: "if (beat.isSuper)"
  - name: beats remain after time is up
    caughtBy: beats-gone-at-end
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });"
        replace: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });\nfor (const beat of round.beats) drawBeat(beat);"
  - name: the third stream is never picked
    caughtBy: beats-three-streams
    edits:
      - *short-game
      - file: beat.ts
        find: "pick(STREAMS)"
        replace: "STREAMS[Math.floor(Math.random() * 2)]"
  - name: beats fall anywhere
    caughtBy: beats-three-streams
    edits:
      - *short-game
      - file: beat.ts
        find: "pick(STREAMS)"
        replace: "100 + Math.random() * 500"
  - name: the streams take turns
    caughtBy: beats-random-stream
    edits:
      - *short-game
      - file: beat.ts
        find: "pick(STREAMS)"
        replace: "STREAMS[turn++ % 3]"
      - file: beat.ts
        find: "const STREAMS"
        replace: "let turn = Math.floor(Math.random() * 3);\nconst STREAMS"
  - name: the streams follow a fixed tune
    caughtBy: beats-random-stream
    edits:
      - *short-game
      - file: beat.ts
        find: "pick(STREAMS)"
        replace: "STREAMS[[0, 1, 0, 2, 2, 1, 1][turn++ % 7]]"
      - file: beat.ts
        find: "const STREAMS"
        replace: "let turn = 0;\nconst STREAMS"
  - name: every beat starts out pointing up
    caughtBy: beats-random-direction
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "if (zone !== ZONES[0]) rotateBy(beat, pick([0, 90, 180, 270]));"
  - name: no beat starts out pointing left
    caughtBy: beats-random-direction
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, pick([0, 90, 180]));"
  - name: beats fall through the score
    caughtBy: beats-clear-of-widgets
    edits:
      - *short-game
      - file: beat.ts
        find: "START_Y = 125"
        replace: "START_Y = 0"
      - file: screens.ts
        find: "drawElement(topBar);"
        replace: ""
  - name: a new beat's tip touches the score
    caughtBy: beats-clear-of-widgets
    edits:
      - *short-game
      - file: screens.ts
        find: "[130, 40]"
        replace: "[130, 85]"
  - name: a matching key does nothing
    caughtBy: hit-possible
    breaks:
      [hit-right-key, verdict-lingers, hit-shows-points, verdict-sounds, zone-turn-counts, score-*]
    edits:
      - *short-game
      - file: round.ts
        find: "=== direction) hit(round, beat);"
        replace: "=== direction) return;"
  - name: the picture's direction is not the one judged
    caughtBy: hit-right-key
    breaks: [key-indicator, miss-wrong-key, zone-turn-counts]
    edits:
      - *short-game
      - file: beat.ts
        find: '["up", "right", "down", "left"]'
        replace: '["right", "down", "left", "up"]'
  - name: left and right are swapped
    caughtBy: hit-right-key
    breaks: [key-indicator, miss-wrong-key, zone-turn-counts]
    edits:
      - *short-game
      - file: beat.ts
        find: '["up", "right", "down", "left"]'
        replace: '["up", "left", "down", "right"]'
  - name: a hit keeps its arrow
    caughtBy: verdict-lingers
    edits:
      - *short-game
      - file: round.ts
        find: "changeImage(beat, status);"
        replace: 'if (status === "miss") changeImage(beat, status);'
  - name: a miss keeps its arrow
    caughtBy: verdict-lingers
    edits:
      - *short-game
      - file: round.ts
        find: "changeImage(beat, status);"
        replace: 'if (status === "hit") changeImage(beat, status);'
  - name: any arrow key hits, and the beat keeps its arrow
    caughtBy: miss-wrong-key
    breaks: [verdict-lingers, zone-turn-counts]
    edits:
      - *short-game
      - file: round.ts
        find: "changeImage(beat, status);"
        replace: ""
      - file: round.ts
        find: "else miss(round, beat);"
        replace: "else hit(round, beat);"
  - name: a wrong key does nothing
    caughtBy: miss-wrong-key
    edits:
      - *short-game
      - file: round.ts
        find: "  else miss(round, beat);"
        replace: ""
  - name: any arrow key hits
    caughtBy: miss-wrong-key
    breaks: [zone-turn-counts]
    edits:
      - *short-game
      - file: round.ts
        find: "if (directionOf(beat) === direction) hit(round, beat);\n  else miss(round, beat);"
        replace: "hit(round, beat);"
  - name: a key scores any matching beat instead of the lowest
    caughtBy: lowest-beat-only
    edits:
      - *short-game
      - file: round.ts
        find: "const beat = lowestOf(fallingBeats(round));"
        replace: "const beat = fallingBeats(round).find((one) => directionOf(one) === direction) ?? lowestOf(fallingBeats(round));"
  - name: the highest beat is taken for the lowest
    caughtBy: lowest-beat-only
    edits:
      - *short-game
      - file: beat.ts
        find: 'getPosition(beat, "bottom") > getPosition'
        replace: 'getPosition(beat, "bottom") < getPosition'
  - name: a key is played against every beat
    caughtBy: lowest-beat-only
    edits:
      - *short-game
      - file: round.ts
        find: "if (directionOf(beat) === direction) hit(round, beat);\n  else miss(round, beat);"
        replace: "for (const one of fallingBeats(round)) {\n  if (directionOf(one) === direction) hit(round, one);\n  else miss(round, one);\n}"
  - name: a lingering beat still counts as the lowest
    caughtBy: lowest-skips-stopped
    edits:
      - *short-game
      - file: round.ts
        find: "const beat = lowestOf(fallingBeats(round));"
        replace: "const beat = lowestOf(round.beats);"
      - file: round.ts
        find: "if (!beat) return;"
        replace: 'if (beat?.status !== "falling") return;'
  - name: a key that is not an arrow misses
    caughtBy: stray-keys
    edits:
      - *short-game
      - file: beatHero.ts
        find: "if (DIRECTIONS.includes(name)) pressArrow"
        replace: "pressArrow"
  - name: a key crashes the game once the list is empty
    caughtBy: stray-keys
    breaks: [never-crashes]
    edits:
      - *short-game
      - file: round.ts
        find: "if (!beat) return;"
        replace: ""
  - name: there is no key indicator
    caughtBy: key-indicator
    edits:
      - *short-game
      - file: screens.ts
        find: "if (round.indicator) drawElement(round.indicator);"
        replace: ""
  - name: the indicator shows the beat instead of the key
    caughtBy: key-indicator
    edits:
      - *short-game
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: ""
      - file: round.ts
        find: "if (!beat) return;"
        replace: "if (!beat) return;\npointTo(round.indicator, directionOf(beat));"
  - name: the indicator's turns add up
    caughtBy: key-indicator
    edits:
      - *short-game
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: 'rotateBy(round.indicator, ["up", "right", "down", "left"].indexOf(direction) * 90);'
      - file: round.ts
        find: "  scheduleCallbackAfter,\n"
        replace: "  scheduleCallbackAfter,\n  rotateBy,\n"
  - name: the indicator is off the screen
    caughtBy: key-indicator
    edits:
      - *short-game
      - file: round.ts
        find: "[670, 660]"
        replace: "[670, 860]"
  - name: the indicator is turned by radians
    caughtBy: key-indicator
    edits:
      - *short-game
      - file: beat.ts
        find: "DIRECTIONS.indexOf(direction) * 90"
        replace: "(DIRECTIONS.indexOf(direction) * Math.PI) / 2"
  - name: the floor does nothing
    caughtBy: miss-at-floor
    edits:
      - *short-game
      - file: round.ts
        find: 'if (getPosition(beat, "bottom") >= HEIGHT) miss(round, beat);'
        replace: ""
  - name: a beat is dropped at the floor without a miss
    caughtBy: miss-at-floor
    edits:
      - *short-game
      - file: round.ts
        find: 'if (getPosition(beat, "bottom") >= HEIGHT) miss(round, beat);'
        replace: 'if (getPosition(beat, "bottom") >= HEIGHT) round.beats = round.beats.filter((other) => other !== beat);'
  - name: the floor is too high
    caughtBy: miss-at-floor
    edits:
      - *short-game
      - file: round.ts
        find: ">= HEIGHT)"
        replace: ">= HEIGHT - 90)"
  - name: a stopped beat falls on
    caughtBy: verdict-stops-beat
    edits:
      - *short-game
      - file: round.ts
        find: "  round.ticks += 1;"
        replace: "  round.ticks += 1;\nfor (const beat of round.beats) if (beat.status !== \"falling\") moveByOffset(beat, [0, 2]);"
      - file: round.ts
        find: "  scheduleCallbackAfter,\n"
        replace: "  scheduleCallbackAfter,\n  moveByOffset,\n"
  - name: a hit vanishes at once
    caughtBy: verdict-lingers
    breaks: [hit-shows-points, score-labels]
    edits:
      - *short-game
      - file: round.ts
        find: "beat.status = status;"
        replace: "beat.status = status;\nif (status === \"hit\") round.beats = round.beats.filter((other) => other !== beat);"
  - name: a stopped beat lingers for two seconds
    caughtBy: verdict-lingers
    edits:
      - *short-game
      - file: round.ts
        find: "LINGER_SECONDS = 0.3"
        replace: "LINGER_SECONDS = 2"
  - name: a stopped beat is never removed
    caughtBy: verdict-lingers
    breaks: [falling-beats-stay]
    edits:
      - *short-game
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: ""
  - name: delayed removal drops a beat that is still falling
    caughtBy: falling-beats-stay
    breaks: [verdict-lingers]
    edits:
      - *short-game
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 30"
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: "round.beats.splice(index, 1);"
      - file: round.ts
        find: "beat.status = status;"
        replace: "beat.status = status;\nconst index = round.beats.indexOf(beat);"
  - name: delayed removal takes the lowest falling beat too
    caughtBy: falling-beats-stay
    edits:
      - *short-game
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: "const lowest = lowestOf(fallingBeats(round));\nround.beats = round.beats.filter((other) => other !== beat && other !== lowest);"
  - name: a hit shows no points
    caughtBy: hit-shows-points
    breaks: [score-labels]
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`+${beat.zone.points}`, [x + 85, y], GOLD);"
        replace: ""
  - name: the points are shown in a corner
    caughtBy: hit-shows-points
    breaks: [score-labels]
    edits:
      - *short-game
      - file: screens.ts
        find: "[x + 85, y]"
        replace: "[60, 700]"
  - name: the points are a little too far away
    caughtBy: hit-shows-points
    breaks: [score-labels]
    edits:
      - *short-game
      - file: screens.ts
        find: "[x + 85, y]"
        replace: "[x + 165, y]"
  - name: the points of the last stream are past the screen's edge
    caughtBy: hit-shows-points
    edits:
      - *short-game
      - file: beat.ts
        find: "[165, 335, 505]"
        replace: "[165, 335, 670]"
  - name: a miss shows points
    caughtBy: miss-shows-nothing
    edits:
      - *short-game
      - file: screens.ts
        find: 'beat.status === "hit"'
        replace: 'beat.status !== "falling"'
  - name: there are no sounds
    caughtBy: verdict-sounds
    edits:
      - *short-game
      - file: round.ts
        find: 'playSoundClip(beat.isSuper ? "super" : "hit1");'
        replace: ""
      - file: round.ts
        find: 'playSoundClip("miss1");'
        replace: ""
  - name: one sound serves for both
    caughtBy: verdict-sounds
    edits:
      - *short-game
      - file: round.ts
        find: '"miss1"'
        replace: '"hit1"'
  - name: a miss at the floor is silent
    caughtBy: verdict-sounds
    edits:
      - *short-game
      - file: round.ts
        find: 'if (getPosition(beat, "bottom") >= HEIGHT) miss(round, beat);'
        replace: 'if (getPosition(beat, "bottom") >= HEIGHT) settle(round, beat, "miss");'
  - name: there are no zones
    caughtBy: zone-colors
    breaks: [zone-speeds, zone-turns, zone-turn-counts, score-by-zone, score-labels]
    edits:
      - *short-game
      - file: beat.ts
        find: "if (zone !== beat.zone) enterZone(beat, zone);"
        replace: ""
  - name: a new beat is blue until it first moves
    caughtBy: zone-colors
    edits:
      - *short-game
      - file: beat.ts
        find: "enterZone(beat, ZONES[0]);"
        replace: "enterZone(beat, ZONES[2]);"
  - name: the blue zone begins too early
    caughtBy: zone-colors
    edits:
      - *short-game
      - file: zones.ts
        find: "top: BLUE_LINE"
        replace: "top: 400"
  - name: the blue zone is no faster than the pink
    caughtBy: zone-speeds
    edits:
      - *short-game
      - file: zones.ts
        find: "speed: 4.5"
        replace: "speed: 3.5"
  - name: beats do not turn in the lower zones
    caughtBy: zone-turns
    breaks: [zone-turn-counts]
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "if (zone === ZONES[0]) rotateBy(beat, pick([0, 90, 180, 270]));"
  - name: beats always turn by a quarter
    caughtBy: zone-turns
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, zone === ZONES[0] ? pick([0, 90, 180, 270]) : 90);"
  - name: beats turn on every tick of the blue zone
    caughtBy: zone-turns
    edits:
      - *short-game
      - file: beat.ts
        find: "if (zone !== beat.zone)"
        replace: "if (zone !== beat.zone || zone === ZONES[2])"
  - name: the latest turn is taken for the whole angle
    caughtBy: zone-turn-counts
    gradeAtMost: B
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "beat.turn = pick([0, 90, 180, 270]);\nrotateBy(beat, beat.turn);"
      - file: beat.ts
        find: "getRotationAngle(arrow) / 90"
        replace: "arrow.turn / 90"
  - name: the score is not shown
    caughtBy: score-shown
    breaks: [score-only-hits, score-by-zone]
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Score: ${round.score}`, [130, 40], BOLD);"
        replace: ""
  - name: the score stays at zero
    caughtBy: score-shown
    breaks: [score-only-hits, score-by-zone]
    edits:
      - *short-game
      - file: screens.ts
        find: "`Score: ${round.score}`"
        replace: '"Score: 0"'
  - name: a miss scores too
    caughtBy: score-only-hits
    edits:
      - *short-game
      - file: round.ts
        find: "round.misses += 1;"
        replace: "round.misses += 1;\nround.score += 1;"
  - name: a key with no beat scores
    caughtBy: score-only-hits
    edits:
      - *short-game
      - file: round.ts
        find: "if (!beat) return;"
        replace: "if (!beat) return void (round.score += round.ticks > 1 ? 1 : 0);"
  - name: every hit scores one point
    caughtBy: score-by-zone
    edits:
      - *short-game
      - file: round.ts
        find: "round.score += scored.zone.points;"
        replace: "round.score += 1;"
  - name: pink and blue points are swapped
    caughtBy: score-by-zone
    breaks: [score-labels]
    edits:
      - *short-game
      - file: zones.ts
        find: "speed: 3.5, points: PINK_POINTS"
        replace: "speed: 3.5, points: 3"
      - file: zones.ts
        find: "speed: 4.5, points: BLUE_POINTS"
        replace: "speed: 4.5, points: 2"
  - name: the label always says +1
    caughtBy: score-labels
    edits:
      - *short-game
      - file: screens.ts
        find: "`+${beat.zone.points}`"
        replace: '"+1"'
  - name: the final score is wrong
    caughtBy: score-final
    edits:
      - *short-game
      - file: beatHero.ts
        find: '  stage = "over";'
        replace: "  stage = \"over\";\nround.score = 0;"
  - name: there is no final score
    caughtBy: score-final
    breaks: [score-frozen]
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });"
        replace: ""
  - name: the final score is below the screen
    caughtBy: score-final
    edits:
      - *short-game
      - file: screens.ts
        find: "${round.score}`, [MIDDLE, 320]"
        replace: "${round.score}`, [MIDDLE, 800]"
  - name: the final score is so large that its number is past the edge
    caughtBy: score-final
    says: its number is off screen
    edits:
      - *short-game
      - file: screens.ts
        find: "{ ...GOLD, fontSize: 56 }"
        replace: "{ ...GOLD, fontSize: 112 }"
  - name: keys score after the end, and Space leaves the game
    caughtBy: score-frozen
    breaks: [stray-keys]
    edits:
      - *short-game
      - file: beatHero.ts
        find: '} else if (stage === "playing") {'
        replace: '} else if (name !== "space") {'
  - name: beats are spawned in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: round.ts
        find: "round.beats.push(createBeat(round.superNumbers.has(round.ticks / TICKS_PER_BEAT)));"
        replace: ""
      - file: screens.ts
        find: '  drawBackground("background1");'
        replace: "  if (round.ticks % 50 === 0) round.beats.push(createBeat(false));\n  drawBackground(\"background1\");"
      - file: screens.ts
        find: "import type { Beat }"
        replace: "import { createBeat, type Beat }"
  - name: time is counted in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: round.ts
        find: "  round.ticks += 1;\n"
        replace: ""
      - file: screens.ts
        find: "  drawTimer(round);\n"
        replace: "  drawTimer(round);\n  round.ticks += 1;\n"
  - name: the linger is counted down in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: ""
      - file: screens.ts
        find: "  drawElement(beat);"
        replace: "if (beat.status !== \"falling\" && (beat.shown = (beat.shown ?? 0) + 1) > 15) return;\ndrawElement(beat);"
  - name: the game is ended in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: beatHero.ts
        find: "  if (isOver(round)) endRound();\n"
        replace: ""
      - file: beatHero.ts
        find: "drawEndScreen(round);\n"
        replace: "drawEndScreen(round);\nif (isOver(round)) stage = \"over\";\n"
  - name: the prompt blinks by a counter in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: screens.ts
        find: '  drawTextOnScreen("Press SPACE to start"'
        replace: '  if (blink++ % 60 < 30) drawTextOnScreen("Press SPACE to start"'
      - file: screens.ts
        find: "const MIDDLE"
        replace: "let blink = 0;\nconst MIDDLE"
  - name: the end screen's sound is played in draw
    caughtBy: draw-only-draws
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });"
        replace: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });\nplaySoundClip(\"win\");"
      - file: screens.ts
        find: "  WIDTH,\n"
        replace: "  WIDTH,\n  playSoundClip,\n"
  - name: three variables stand in for an array
    caughtBy: uses-collections
    breaks:
      [
        timer-*,
        music-plays,
        beats-wait,
        beats-fall-straight,
        beats-gone-at-end,
        beats-random-*,
        beats-clear-of-widgets,
        hit-*,
        miss-*,
        lowest-*,
        stray-keys,
        key-indicator,
        verdict-*,
        falling-beats-stay,
        zone-*,
        score-*,
        a-plus-option,
      ]
    edits:
      - file: beatHero.ts
        find: |
          import { DIRECTIONS } from "./beat";
          import { createRound, hasLost, isOver, pressArrow, updateRound, type Options } from "./round";
          import { drawEndScreen, drawPlayScreen, drawStartScreen } from "./screens";
        replace: |
          import { createElement, drawElement, moveToPosition } from "arcade-workbench/simplegame";
      - file: beatHero.ts
        find: "let round = createRound(options);"
        replace: |
          let ticks = 0;
          const first = createElement("arrow-orange");
          const second = createElement("arrow-orange");
          const third = createElement("arrow-orange");
      - file: beatHero.ts
        find: "runGame({ update, draw, onKeyDown });"
        replace: |
          runGame({
            update() {
              ticks += 1;
              moveToPosition(first, [165, (5 * ticks) % 750]);
              moveToPosition(second, [335, (5 * ticks + 250) % 750]);
              moveToPosition(third, [505, (5 * ticks + 500) % 750]);
            },
            draw() {
              drawElement(first);
              drawElement(second);
              drawElement(third);
            },
            onKeyDown() {},
          });
  - name: the end screen crashes
    caughtBy: timer-ends-game
    breaks: [beats-gone-at-end, score-final, score-frozen, never-crashes]
    edits:
      - *short-game
      - file: screens.ts
        find: "${round.score}`, [MIDDLE, 320]"
        replace: "${round.result.score}`, [MIDDLE, 320]"
  - name: a key crashes the start screen
    caughtBy: never-crashes
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (name === "f")'
        replace: "if (name === \"left\") options.speeds.pop();\nif (name === \"f\")"
  - name: the code imports another library
    caughtBy: timer-counts-down
    breaks: ["*"]
    edits:
      - *short-game
      - file: random.ts
        find: "items[Math.floor(Math.random() * items.length)];\n}"
        replace: "sample(items);\n}\nimport { sample } from \"lodash\";"
  - name: no option is attempted
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - &no-extras
        file: screens.ts
        find: "color: [red, green, 60]"
        replace: 'color: "white"'
      - &no-survival
        file: beatHero.ts
        find: 'if (name === "s") options.survival = !options.survival;'
        replace: ""
  - name: survival mode allows a fourth miss
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - file: round.ts
        find: ">= LIVES"
        replace: "> LIVES"
  - name: survival mode ends on the second miss
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - file: round.ts
        find: ">= LIVES"
        replace: ">= LIVES - 1"
  - name: survival mode ignores the floor
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - file: round.ts
        find: "round.misses += 1;"
        replace: 'if (getPosition(beat, "bottom") < HEIGHT) round.misses += 1;'
  - name: survival mode does not say who won
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - file: screens.ts
        find: "if (round.survival) headline"
        replace: "if (false) headline"
  - name: there are five Super-Beats
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-extras
      - *no-survival
      - file: round.ts
        find: "pickNumbers(SUPER_BEATS,"
        replace: "pickNumbers(5,"
  - name: the Super-Beats are always the same ones
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-extras
      - *no-survival
      - file: round.ts
        find: "pickNumbers(SUPER_BEATS, LAST_SUPER_BEAT)"
        replace: "new Set([3, 6, 9])"
  - name: a Super-Beat clears nothing
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-extras
      - *no-survival
      - file: round.ts
        find: "beat.isSuper ? fallingBeats(round) : [beat]"
        replace: "[beat]"
  - name: a Super-Beat scores only itself
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-extras
      - *no-survival
      - file: round.ts
        find: "round.score += scored.zone.points;"
        replace: "if (scored === beat) round.score += scored.zone.points;"
  - name: the timer jumps from green to red
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-survival
      - file: screens.ts
        find: "color: [red, green, 60]"
        replace: 'color: used < 0.8 ? "green" : "red"'
  - name: the speed key changes nothing
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-survival
      - file: round.ts
        find: "FAST_PACE = 1.5"
        replace: "FAST_PACE = 1"
  - name: the speed key changes the speed by a twentieth
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-survival
      - file: round.ts
        find: "FAST_PACE = 1.5"
        replace: "FAST_PACE = 1.05"
  - name: a function has no doc comment
    caughtBy: style-doc-comments
    edits:
      - *short-game
      - file: beatHero.ts
        find: "/** Moves the game on by one tick. */\n"
        replace: ""
  - name: beats have the key's picture in every zone
    base: plain
    caughtBy: zone-colors
    breaks: [a-plus-option]
    gradeAtLeast: B
    edits:
      - &short-plain-game
        file: beatHero.ts
        find: "GAME_SECONDS = 30"
        replace: "GAME_SECONDS = 15"
      - file: beatHero.ts
        find: 'createElement("arrow-orange"'
        replace: 'createElement("arrow-key"'
      - file: beatHero.ts
        find: "    changeImage(beat, \"arrow-pink\");\n"
        replace: ""
      - file: beatHero.ts
        find: "    changeImage(beat, \"arrow-blue\");\n"
        replace: ""
  - name: hearts stand for a hit and a miss
    base: plain
    caughtBy: verdict-lingers
    breaks: [a-plus-option]
    gradeAtLeast: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'changeImage(beat, "hit");'
        replace: 'changeImage(beat, "heart");'
      - file: beatHero.ts
        find: 'changeImage(beat, "miss");'
        replace: 'changeImage(beat, "heart-empty");'
  - name: a stopped beat lingers for 0.7 seconds
    base: plain
    caughtBy: verdict-lingers
    breaks: [a-plus-option]
    gradeAtLeast: A-
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "LINGER = 15"
        replace: "LINGER = 42"
  - name: the bar covers the timer and the score
    base: plain
    caughtBy: timer-counts-down
    breaks: [score-shown, a-plus-option]
    gradeAtMost: A-
    says: "it is covered"
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  drawElement(topBar);\n"
        replace: ""
      - file: beatHero.ts
        find: "[630, 40], { fontSize: 32 });\n"
        replace: "[630, 40], { fontSize: 32 });\n  drawElement(topBar);\n"
  - name: the timer and the score are black on black
    base: plain
    caughtBy: timer-counts-down
    breaks: [score-shown, a-plus-option]
    gradeAtMost: A-
    says: "colour of what lies behind"
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  drawElement(topBar);\n"
        replace: ""
      - file: beatHero.ts
        find: "[120, 40], { fontSize: 32 }"
        replace: '[120, 40], { fontSize: 32, color: "black" }'
      - file: beatHero.ts
        find: "[630, 40], { fontSize: 32 }"
        replace: '[630, 40], { fontSize: 32, color: "black" }'
      - file: beatHero.ts
        find: 'drawBackground("background1");'
        replace: 'drawBackground(null, "black");'
  - name: the indicator points backwards
    base: plain
    caughtBy: key-indicator
    breaks: [a-plus-option]
    gradeAtLeast: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "    pointTo(keyPicture, keyPressed);\n"
        replace: "    pointTo(keyPicture, keyPressed);\n    rotateBy(keyPicture, 180);\n"
  - name: Space starts the game again in mid-game
    base: plain
    caughtBy: stray-keys
    breaks: [a-plus-option]
    gradeAtLeast: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'if (stage === "start" && keyPressed === "space") {'
        replace: 'if (stage !== "over" && keyPressed === "space") {'
  - name: the hit sound starts again on every tick of the linger
    base: plain
    caughtBy: verdict-sounds
    breaks: [a-plus-option]
    gradeAtLeast: B
    says: "15 times in a row"
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  playSoundClip(\"hit1\");\n"
        replace: ""
      - file: beatHero.ts
        find: "      beat.ticksStopped += 1;\n"
        replace: "      beat.ticksStopped += 1;\n      if (beat.status === \"hit\") {\n        playSoundClip(\"hit1\");\n      }\n"
  - name: a game in which any arrow key hits is no better than a B
    base: plain
    caughtBy: miss-wrong-key
    breaks: [zone-turn-counts, a-plus-option]
    gradeAtMost: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "      if (beat.direction === keyPressed) {\n        hitBeat(beat);\n      } else {\n        missBeat(beat);\n      }\n"
        replace: "      hitBeat(beat);\n"
  - name: a game with one direction is no better than a B
    base: plain
    caughtBy: beats-random-direction
    breaks: [zone-turns, zone-turn-counts, a-plus-option]
    gradeAtMost: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "DIRECTIONS[Math.floor(Math.random() * 4)]"
        replace: "DIRECTIONS[Math.floor(Math.random())]"
  - name: a game with no zones is no better than a B
    base: plain
    caughtBy: zone-colors
    breaks: [zone-speeds, zone-turns, zone-turn-counts, score-by-zone, score-labels, a-plus-option]
    gradeAtMost: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "      checkZone(beat);\n"
        replace: ""
  - name: the first arrow key crashes the game
    base: plain
    caughtBy: hit-possible
    breaks:
      [
        hit-*,
        miss-wrong-key,
        lowest-*,
        stray-keys,
        key-indicator,
        verdict-*,
        falling-beats-stay,
        zone-turn-counts,
        score-*,
        never-crashes,
        a-plus-option,
      ]
    gradeAtMost: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "let showKey = false;"
        replace: "let showKey = false;\nlet keysPressed: string[];"
      - file: beatHero.ts
        find: "    showKey = true;\n"
        replace: "    showKey = true;\n    keysPressed.push(keyPressed);\n"
  - name: the music's action has a capital letter
    base: plain
    caughtBy: music-plays
    breaks: [a-plus-option]
    gradeAtLeast: B
    says: 'Did you mean "play"[^]*beatHero.ts:\d+'
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"upbeat", "play"'
        replace: '"upbeat", "Play"'
  - name: the hit sound's name is misspelt
    base: plain
    caughtBy: verdict-sounds
    breaks: [a-plus-option]
    gradeAtLeast: B
    says: 'no sound called "hit"[^]*beatHero.ts:\d+'
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'playSoundClip("hit1")'
        replace: 'playSoundClip("hit")'
  - name: the bar covers the indicator
    base: plain
    caughtBy: key-indicator
    breaks: [a-plus-option]
    gradeAtLeast: B
    says: "it is covered"
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'createElement("arrow-key", [680, 660])'
        replace: 'createElement("arrow-key", [375, 35])'
      - file: beatHero.ts
        find: "    drawTopBar();\n    if (showKey) {\n      drawElement(keyPicture);\n    }\n"
        replace: "    if (showKey) {\n      drawElement(keyPicture);\n    }\n    drawTopBar();\n"
  - name: update starts the music
    base: plain
    caughtBy: music-plays
    breaks: [a-plus-option]
    gradeAtLeast: B
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "    frameCounter += 1;\n"
        replace: "    frameCounter += 1;\n    manageBackgroundMusic(\"upbeat\", \"play\");\n"
  - name: a colour of the end screen is misspelt
    base: plain
    caughtBy: never-crashes
    breaks: [a-plus-option]
    gradeAtLeast: B
    says: 'no colour called "goldd"[^]*beatHero.ts:\d+'
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "[WIDTH / 2, 400], { fontSize: 40 }"
        replace: '[WIDTH / 2, 400], { fontSize: 40, color: "goldd" }'
  - name: arrow keys do nothing
    base: plain
    caughtBy: hit-possible
    breaks:
      [
        hit-*,
        miss-wrong-key,
        lowest-*,
        stray-keys,
        key-indicator,
        verdict-*,
        falling-beats-stay,
        zone-turn-counts,
        score-*,
        a-plus-option,
      ]
    gradeAtMost: C+
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'stage === "playing" && DIRECTIONS.includes(keyPressed)'
        replace: 'stage === "never" && DIRECTIONS.includes(keyPressed)'
  - name: a game with no beats misspells the music's action
    base: plain
    caughtBy: music-plays
    breaks:
      [
        beats-*,
        hit-*,
        miss-*,
        lowest-*,
        stray-keys,
        verdict-*,
        falling-beats-stay,
        zone-*,
        score-*,
        a-plus-option,
      ]
    gradeAtMost: D+
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"upbeat", "play"'
        replace: '"upbeat", "Play"'
      - file: beatHero.ts
        find: "  beatList.push(beat);\n"
        replace: ""
  - name: the pink picture's name is misspelt
    base: plain
    caughtBy: zone-colors
    breaks: [a-plus-option]
    gradeAtLeast: A-
    says: 'Did you mean "arrow-pink"'
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"arrow-pink"'
        replace: '"arrow-pnik"'
  - name: the hit and miss pictures are swapped
    base: plain
    caughtBy: verdict-lingers
    breaks: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "changeImage(beat, \"hit\");\n  playSoundClip(\"hit1\")"
        replace: "changeImage(beat, \"miss\");\n  playSoundClip(\"hit1\")"
      - file: beatHero.ts
        find: "changeImage(beat, \"miss\");\n  playSoundClip(\"miss1\")"
        replace: "changeImage(beat, \"hit\");\n  playSoundClip(\"miss1\")"
  - name: Enter starts the game, and Space does not
    base: plain
    caughtBy: timer-waits
    breaks: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'keyPressed === "space"'
        replace: 'keyPressed === "enter"'
  - name: the timer is a bar of signs, which the robot cannot read
    base: plain
    caughtBy: timer-counts-down
    breaks: [timer-waits, timer-ends-game, a-plus-option]
    unsure: true
    says: seconds in digits
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"Time: " + secondsLeft'
        replace: '"|".repeat(secondsLeft)'
  - name: a game lasts ten minutes, which is longer than the robot watches
    base: plain
    caughtBy: timer-ends-game
    breaks: [beats-gone-at-end, score-final, score-frozen, a-plus-option]
    unsure: true
    edits:
      - file: beatHero.ts
        find: "GAME_SECONDS = 30"
        replace: "GAME_SECONDS = 600"
  - name: the points are too faint to read
    base: plain
    caughtBy: hit-shows-points
    breaks: [a-plus-option]
    says: too faint
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '{ fontSize: 32, color: "gold" }'
        replace: "{ fontSize: 32, alpha: 0.05 }"

variations:
  - name: survival mode is the only option
    edits:
      - *no-super-beats
      - *no-extras
  - name: Super-Beats are the only option
    edits:
      - *no-extras
      - *no-survival
  - name: the two extras are the only option
    edits:
      - *no-super-beats
      - *no-survival
  - name: the speed key slows beats by just a tenth
    edits:
      - *short-game
      - *no-super-beats
      - *no-survival
      - file: round.ts
        find: "FAST_PACE = 1.5"
        replace: "FAST_PACE = 0.9"
  - name: there is no option
    misses: [a-plus-option]
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - *no-survival
  - name: each stream has a list of its own
    edits:
      - *short-game
      - file: screens.ts
        find: "for (const beat of round.beats) drawBeat(beat);"
        replace: "for (const x of [505, 165, 335]) {\n  round.beats.filter((beat) => getPosition(beat, \"center\")[0] === x).forEach(drawBeat);\n}"
  - name: scheduled callbacks make the beats
    edits:
      - *short-game
      - *no-super-beats
      - file: round.ts
        find: "round.beats.push(createBeat(round.superNumbers.has(round.ticks / TICKS_PER_BEAT)));"
        replace: ""
      - file: beatHero.ts
        find: "  runGame,\n"
        replace: "  runGame,\n  scheduleCallbackEvery,\n"
      - file: beatHero.ts
        find: 'manageBackgroundMusic("upbeat", "play");'
        replace: "manageBackgroundMusic(\"upbeat\", \"play\");\nscheduleCallbackEvery(() => round.beats.push(createBeat(false)), 0.7);"
      - file: beatHero.ts
        find: "import { DIRECTIONS }"
        replace: "import { createBeat, DIRECTIONS }"
  - name: beats move on every fourth tick
    edits:
      - *short-game
      - file: round.ts
        find: "fall(beat, round.fast ? FAST_PACE : 1);"
        replace: "if (round.ticks % 4 === 0) fall(beat, round.fast ? 6 : 4);"
  - name: keys are judged on the next update, after the beats have moved
    edits:
      - *short-game
      - file: beatHero.ts
        find: "pressArrow(round, name);"
        replace: "waiting.push(name);"
      - file: beatHero.ts
        find: "updateRound(round);"
        replace: "updateRound(round);\nfor (const name of waiting.splice(0)) pressArrow(round, name);"
      - file: beatHero.ts
        find: "let stage"
        replace: "const waiting: string[] = [];\nlet stage"
  - name: angles are negative, or over 360
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, pick([-90, -180, 450, 720]));"
  - name: a beat never keeps its direction in a new zone
    edits:
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, pick(zone === ZONES[0] ? [0, 90, 180, 270] : [90, 270]));"
  - name: the indicator swaps pictures
    edits:
      - *short-game
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: 'changeImage(round.indicator, { up: "heart", down: "heart-empty", left: "panel", right: "arrow-key" }[direction]);'
  - name: the indicator is a beat picture that jumps about a pad
    edits:
      - *short-game
      - file: round.ts
        find: '"arrow-key"'
        replace: '"arrow-orange"'
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: "pointTo(round.indicator, direction);\nmoveToPosition(round.indicator, { up: [660, 560], down: [660, 660], left: [610, 610], right: [710, 610] }[direction]);"
      - file: round.ts
        find: "  scheduleCallbackAfter,\n"
        replace: "  scheduleCallbackAfter,\n  moveToPosition,\n"
  - name: the indicator is a word near the beats that shows for a moment
    edits:
      - *short-game
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: "round.key = { name: direction, until: round.ticks + 12 };"
      - file: screens.ts
        find: "if (round.indicator) drawElement(round.indicator);"
        replace: "if (round.key?.until > round.ticks) drawTextOnScreen(round.key.name, [335, 110]);"
  - name: the numbers are bare, and the timer rounds down
    edits:
      - *short-game
      - file: screens.ts
        find: "`Time: ${seconds}`"
        replace: "seconds"
      - file: screens.ts
        find: "Math.ceil((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND)"
        replace: "Math.floor((ROUND_TICKS - round.ticks) / TICKS_PER_SECOND)"
      - file: screens.ts
        find: "`Score: ${round.score}`"
        replace: "round.score"
      - file: screens.ts
        find: "`Final score: ${round.score}`"
        replace: "round.score"
  - name: the numbers have several lines, and the timer has minutes
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 65"
      - file: screens.ts
        find: "`Time: ${seconds}`"
        replace: '`TIME\n${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`'
      - file: screens.ts
        find: "`Score: ${round.score}`"
        replace: '`SCORE\n${String(round.score).padStart(4, "0")}`'
  - name: the timer has tenths, and shares a text with the score
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Score: ${round.score}`, [130, 40], BOLD);"
        replace: ""
      - file: screens.ts
        find: "`Time: ${seconds}`, [620, 40]"
        replace: '`${round.score} point${round.score === 1 ? "" : "s"} - ${((ROUND_TICKS - round.ticks) / 60).toFixed(1)}s`, [375, 40]'
  - name: the timer blinks and moves for its last seconds
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Time: ${seconds}`, [620, 40], { ...BOLD, color: [red, green, 60] });"
        replace: "if (seconds > 5 || round.ticks % 30 < 20) {\n  drawTextOnScreen(seconds > 5 ? `Time: ${seconds}` : `Hurry! ${seconds}`, seconds > 5 ? [620, 40] : [375, 400], { color: [red, green, 60] });\n}"
  - name: a high score, a combo and a health count are decoys
    edits:
      - *short-game
      - file: round.ts
        find: "round.score += scored.zone.points;"
        replace: "round.score += scored.zone.points;\nround.combo = (round.combo ?? 0) + 1;"
      - file: round.ts
        find: "round.misses += 1;"
        replace: "round.misses += 1;\nround.combo = 0;"
      - file: screens.ts
        find: "drawTextOnScreen(`Score: ${round.score}`, [130, 40], BOLD);"
        replace: "drawTextOnScreen(`High score: ${Math.max(5, round.score)}`, [660, 200]);\ndrawTextOnScreen(`Health: ${100 - round.misses}`, [660, 240]);\nif (round.combo) drawTextOnScreen(`Combo x${round.combo}`, [660, 280]);\ndrawTextOnScreen(`Score: ${round.score}`, [130, 40], BOLD);"
  - name: points are pictures
    edits:
      - *short-game
      - file: round.ts
        find: "round.score += scored.zone.points;"
        replace: "round.score += scored.zone.points;\nconst [x, y] = getPosition(scored, \"center\");\nscored.badge = createElement([\"heart-empty\", \"heart\", \"panel\"][scored.zone.points - 1], [x + 85, y]);"
      - file: screens.ts
        find: "drawTextOnScreen(`+${beat.zone.points}`, [x + 85, y], GOLD);"
        replace: "drawElement(beat.badge);"
  - name: points float up, and join the score when the beat goes
    edits:
      - *short-game
      - file: round.ts
        find: "round.score += scored.zone.points;"
        replace: "scored.hitAt = performance.now();\nscheduleCallbackAfter(() => (round.score += scored.zone.points), LINGER_SECONDS);"
      - file: screens.ts
        find: "[x + 85, y]"
        replace: "[x - 70, y - (performance.now() - beat.hitAt) / 10]"
  - name: a banner comes before the final score, which counts up
    edits:
      - *short-game
      - file: beatHero.ts
        find: '  stage = "over";'
        replace: "  stage = \"over\";\nround.endedAt = performance.now();"
      - file: screens.ts
        find: "drawTextOnScreen(`Final score: ${round.score}`, [MIDDLE, 320], { ...GOLD, fontSize: 56 });"
        replace: "const share = Math.min(1, (performance.now() - round.endedAt - 3000) / 1500);\nif (share > 0) drawTextOnScreen(`You scored ${Math.round(round.score * share)}`, [MIDDLE, 320]);"
  - name: the end screen is painted over the game
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (stage === "playing") drawPlayScreen'
        replace: 'if (stage !== "start") drawPlayScreen'
  - name: there are extra sounds, blinking prompts and falling decoration
    edits:
      - *short-game
      - file: round.ts
        find: "pointTo(round.indicator, direction);"
        replace: "pointTo(round.indicator, direction);\nplaySoundClip(\"super\");"
      - file: round.ts
        find: "round.beats.push(createBeat(round.superNumbers.has(round.ticks / TICKS_PER_BEAT)));"
        replace: "round.beats.push(createBeat(round.superNumbers.has(round.ticks / TICKS_PER_BEAT)));\nplaySoundClip(\"hit1\");"
      - file: round.ts
        find: '"miss1"'
        replace: 'Math.random() < 0.5 ? "miss1" : "miss2"'
      - file: screens.ts
        find: '  drawTextOnScreen("Press SPACE to start"'
        replace: '  if (Date.now() % 1000 < 500) drawTextOnScreen("Press SPACE to start"'
      - file: screens.ts
        find: "drawElement(topBar);"
        replace: "for (let star = 0; star < 8; star++) drawTextOnScreen(\"*\", [star * 90 + 40, (star * 211 + round.ticks * 2) % 750]);\ndrawElement(topBar);"
  - name: draw shakes the prompt and scatters stars at random, and builds a text in an outer variable
    edits:
      - *short-game
      - file: screens.ts
        find: "[MIDDLE, 700]"
        replace: "[MIDDLE + Math.random() * 4, 700]"
      - file: screens.ts
        find: "drawElement(topBar);"
        replace: "while (Math.random() < 0.5) drawTextOnScreen(\"*\", [Math.random() * 750, 20]);\ndrawElement(topBar);"
      - file: screens.ts
        find: "drawTextOnScreen(`Score: ${round.score}`,"
        replace: "label = `Score: ${round.score}`;\ndrawTextOnScreen(label,"
      - file: screens.ts
        find: "const MIDDLE"
        replace: "let label = \"\";\nconst MIDDLE"
  - name: the start screen is the game's own, under a prompt that blinks
    edits:
      - *short-game
      - file: beatHero.ts
        find: 'if (stage === "start") drawStartScreen(options);'
        replace: "if (stage === \"start\") drawPlayScreen(round);\nif (stage === \"start\" && performance.now() % 1000 > 500) drawTextOnScreen(\"Space\", [375, 375]);"
      - file: beatHero.ts
        find: "  runGame,\n"
        replace: "  runGame,\n  drawTextOnScreen,\n"
  - name: the points are as far away as they may be
    edits:
      - *short-game
      - file: screens.ts
        find: "[x + 85, y]"
        replace: "[x + 150, y]"
  - name: a legend of beat pictures is on every screen
    edits:
      - *short-game
      - file: beatHero.ts
        find: "drawEndScreen(round);\n"
        replace: "drawEndScreen(round);\nlegend.forEach((arrow) => drawElement(arrow));\n"
      - file: beatHero.ts
        find: "let stage"
        replace: "const legend = [\"arrow-orange\", \"arrow-pink\", \"arrow-blue\", \"hit\", \"miss\"].map((image, at) => createElement(image, [50, 170 + at * 120]));\nlet stage"
      - file: beatHero.ts
        find: "  runGame,\n"
        replace: "  runGame,\n  createElement, drawElement,\n"
  - name: beats start above the screen, and go by their top edge
    edits:
      - *short-game
      - file: beat.ts
        find: "START_Y = 125"
        replace: "START_Y = -200"
      - file: beat.ts
        find: 'const [, y] = getPosition(beat, "center");'
        replace: 'const y = getPosition(beat, "top");'
      - file: round.ts
        find: 'getPosition(beat, "bottom") >= HEIGHT'
        replace: 'getPosition(beat, "top") >= HEIGHT'
  - name: elements are made anew in each zone and for each verdict
    edits:
      - *short-game
      - file: beat.ts
        find: "if (!beat.isSuper) changeImage(beat, zone.image);"
        replace: 'Object.assign(beat, createElement(beat.isSuper ? "super-beat" : zone.image, getPosition(beat, "center")));'
      - file: round.ts
        find: "changeImage(beat, status);"
        replace: 'Object.assign(beat, createElement(status, getPosition(beat, "center")));'
  - name: the verdict is drawn over the stopped arrow
    edits:
      - *short-game
      - file: round.ts
        find: "changeImage(beat, status);"
        replace: 'beat.cover = createElement(status, getPosition(beat, "center"));'
      - file: screens.ts
        find: "  drawElement(beat);"
        replace: "  drawElement(beat);\nif (beat.cover) drawElement(beat.cover);"
  - name: one callback removes every stopped beat
    edits:
      - *short-game
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 20"
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: "round.beats = fallingBeats(round);"
  - name: a count of three comes first
    edits:
      - *short-game
      - file: beatHero.ts
        find: "updateRound(round);"
        replace: "if ((round.leadIn = (round.leadIn ?? 180) - 1) > 0) return;\nupdateRound(round);"
      - file: screens.ts
        find: "drawElement(topBar);"
        replace: "drawElement(topBar);\nif (round.leadIn > 0) drawTextOnScreen(Math.ceil(round.leadIn / 60), [375, 375]);"
  - name: beats come by chance, and never twice in one stream
    edits:
      - *short-game
      - *no-super-beats
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (Math.random() < 0.04) {"
      - file: beat.ts
        find: "pick(STREAMS)"
        replace: "(last = pick(STREAMS.filter((x) => x !== last)))"
      - file: beat.ts
        find: "const STREAMS"
        replace: "let last = 0;\nconst STREAMS"
  - name: the game is short, sparse and fast, and lingers least
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 10"
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 120"
      - *no-super-beats
      - file: zones.ts
        find: '"arrow-orange", speed: 2.5'
        replace: '"arrow-orange", speed: 10'
      - file: zones.ts
        find: '"arrow-pink", speed: 3.5'
        replace: '"arrow-pink", speed: 11'
      - file: zones.ts
        find: '"arrow-blue", speed: 4.5'
        replace: '"arrow-blue", speed: 12'
      - file: beat.ts
        find: "START_Y = 125"
        replace: "START_Y = 160"
      - file: round.ts
        find: "LINGER_SECONDS = 0.3"
        replace: "LINGER_SECONDS = 0.1"
  - name: the game is dense and slow, and lingers most
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 20"
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 12"
      - file: zones.ts
        find: '"arrow-orange", speed: 2.5'
        replace: '"arrow-orange", speed: 1'
      - file: zones.ts
        find: '"arrow-pink", speed: 3.5'
        replace: '"arrow-pink", speed: 1.1'
      - file: zones.ts
        find: '"arrow-blue", speed: 4.5'
        replace: '"arrow-blue", speed: 1.2'
      - file: round.ts
        find: "LINGER_SECONDS = 0.3"
        replace: "LINGER_SECONDS = 0.5"
  - name: Super-Beats are the only option of a short, dense and fast game
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 10"
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 12"
      - file: zones.ts
        find: '"arrow-orange", speed: 2.5'
        replace: '"arrow-orange", speed: 8'
      - file: zones.ts
        find: '"arrow-pink", speed: 3.5'
        replace: '"arrow-pink", speed: 10'
      - file: zones.ts
        find: '"arrow-blue", speed: 4.5'
        replace: '"arrow-blue", speed: 12'
      - *no-extras
      - *no-survival
  - name: survival is the only option of a short and sparse game
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 10"
      - file: round.ts
        find: "TICKS_PER_BEAT = 50"
        replace: "TICKS_PER_BEAT = 120"
      - *no-super-beats
      - *no-extras
  - name: a count of three on a screen of its own comes first
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "let showKey = false;"
        replace: "let showKey = false;\nlet countdown = 180;"
      - file: beatHero.ts
        find: "function update(): void {\n  if (stage === \"playing\") {"
        replace: "function update(): void {\n  if (stage === \"countdown\") {\n    countdown -= 1;\n    if (countdown === 0) {\n      startGame();\n    }\n  } else if (stage === \"playing\") {"
      - file: beatHero.ts
        find: "  } else if (stage === \"playing\") {\n    drawBeats();"
        replace: "  } else if (stage === \"countdown\") {\n    drawTextOnScreen(Math.ceil(countdown / 60), [WIDTH / 2, HEIGHT / 2], { fontSize: 120 });\n  } else if (stage === \"playing\") {\n    drawBeats();"
      - file: beatHero.ts
        find: "keyPressed === \"space\") {\n    startGame();"
        replace: "keyPressed === \"space\") {\n    stage = \"countdown\";"
  - name: beats rock from side to side
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "      checkZone(beat);\n"
        replace: "      checkZone(beat);\n      pointTo(beat, beat.direction);\n      rotateBy(beat, 6 * Math.sin(frameCounter / 5));\n"
  - name: the timer has seconds, a colon and hundredths
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  const secondsLeft = Math.ceil(GAME_SECONDS - frameCounter / 60);"
        replace: "  const hundredths = Math.floor(((GAME_SECONDS * 60 - frameCounter) * 100) / 60);\n  const secondsLeft = Math.floor(hundredths / 100) + \":\" + String(hundredths % 100).padStart(2, \"0\");"
  - name: a game lasts 150 seconds
    base: plain
    misses: [a-plus-option]
    edits:
      - file: beatHero.ts
        find: "GAME_SECONDS = 30"
        replace: "GAME_SECONDS = 150"
  - name: beats come two at a time
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "/** Adds one beat at the top of the screen. */\nfunction generateBeat(): void {\n  const x = STREAMS[Math.floor(Math.random() * 3)];\n"
        replace: "/** Adds two beats at the top of the screen, in different streams. */\nfunction generateBeat(): void {\n  const first = Math.floor(Math.random() * 3);\n  addBeat(STREAMS[first]);\n  addBeat(STREAMS[(first + 1) % 3]);\n}\n\n/**\n * Adds one beat.\n * @param x the x of its stream\n */\nfunction addBeat(x: number): void {\n"
  - name: the score has leading zeros
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"Score: " + score, [120, 40]'
        replace: '"Score: " + String(score).padStart(5, "0"), [120, 40]'
      - file: beatHero.ts
        find: '"Final score: " + score'
        replace: '"Final score: " + String(score).padStart(5, "0")'
  - name: Enter swaps the game for a pause screen
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  } else if (stage === \"playing\") {\n    drawBeats();"
        replace: "  } else if (stage === \"paused\") {\n    drawTextOnScreen(\"Paused\", [WIDTH / 2, HEIGHT / 2], { fontSize: 40 });\n  } else if (stage === \"playing\") {\n    drawBeats();"
      - file: beatHero.ts
        find: "    startGame();\n  } else if"
        replace: "    startGame();\n  } else if (keyPressed === \"enter\" || keyPressed === \"escape\") {\n    if (stage === \"playing\") {\n      stage = \"paused\";\n    } else if (stage === \"paused\") {\n      stage = \"playing\";\n    }\n  } else if"
  - name: a second background lies under the game
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "    drawBeats();\n"
        replace: "    drawBackground(\"background3\");\n    drawBeats();\n"
  - name: a miss shakes the beats from side to side
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "let showKey = false;"
        replace: "let showKey = false;\nlet shakeTicks = 0;"
      - file: beatHero.ts
        find: "  playSoundClip(\"miss1\");\n"
        replace: "  playSoundClip(\"miss1\");\n  if (shakeTicks === 0) {\n    shakeTicks = 12;\n  }\n"
      - file: beatHero.ts
        find: "    moveBeats();\n"
        replace: "    moveBeats();\n    shakeTicks = Math.max(0, shakeTicks - 1);\n    for (const beat of beatList) {\n      const x = getPosition(beat, \"center\")[0];\n      const stream = STREAMS.find((s) => Math.abs(s - x) < 20) ?? x;\n      moveByOffset(beat, [stream + (shakeTicks % 2) * 4 - x, 0]);\n    }\n"
  - name: a combo and a best score stand beside the score
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "let showKey = false;"
        replace: "let showKey = false;\nlet combo = 0;\nlet best = 10;"
      - file: beatHero.ts
        find: "  score += beat.points;\n"
        replace: "  score += beat.points;\n  combo += 1;\n  best = Math.max(best, score);\n"
      - file: beatHero.ts
        find: "  playSoundClip(\"miss1\");\n"
        replace: "  playSoundClip(\"miss1\");\n  combo = 0;\n"
      - file: beatHero.ts
        find: "  drawElement(topBar);\n"
        replace: "  drawElement(topBar);\n  drawTextOnScreen(\"Best: \" + best, [375, 24], { fontSize: 22 });\n  drawTextOnScreen(\"Combo x\" + combo, [375, 52], { fontSize: 22 });\n"
  - name: sparks fly from a hit
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "{ fontSize: 32, color: \"gold\" });\n"
        replace: "{ fontSize: 32, color: \"gold\" });\n      for (let i = 0; i < 6; i++) {\n        const reach = 30 + beat.ticksStopped * 4;\n        drawTextOnScreen(\"*\", [x + reach * Math.cos(i), y + reach * Math.sin(i)], { color: \"lime\" });\n      }\n"
  - name: each beat has a copy of itself for a trail
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "  getKeyPressed,\n"
        replace: "  getImage,\n  getKeyPressed,\n"
      - file: beatHero.ts
        find: "  moveByOffset,\n"
        replace: "  moveByOffset,\n  moveToPosition,\n"
      - file: beatHero.ts
        find: "  ticksStopped: number;\n"
        replace: "  ticksStopped: number;\n  ghost: GameElement;\n"
      - file: beatHero.ts
        find: "ticksStopped: 0,"
        replace: "ticksStopped: 0, ghost,"
      - file: beatHero.ts
        find: "  const element = createElement(\"arrow-orange\", [x, 120]);\n"
        replace: "  const element = createElement(\"arrow-orange\", [x, 120]);\n  const ghost = createElement(\"arrow-orange\", [x, 106]);\n"
      - file: beatHero.ts
        find: "      checkZone(beat);\n"
        replace: "      checkZone(beat);\n      const [x, y] = getPosition(beat, \"center\");\n      moveToPosition(beat.ghost, [x, y - 14]);\n      changeImage(beat.ghost, getImage(beat));\n      pointTo(beat.ghost, beat.direction);\n"
      - file: beatHero.ts
        find: "    drawElement(beat);\n"
        replace: "    if (beat.status === \"falling\") {\n      drawElement(beat.ghost);\n    }\n    drawElement(beat);\n"
  - name: Space on the end screen starts a new game
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'if (stage === "start" && keyPressed === "space") {'
        replace: 'if (stage !== "playing" && keyPressed === "space") {'
      - file: beatHero.ts
        find: "[WIDTH / 2, 400], { fontSize: 40 });\n"
        replace: "[WIDTH / 2, 400], { fontSize: 40 });\n    drawTextOnScreen(\"Press SPACE to play again\", [WIDTH / 2, 500]);\n"
  - name: a game lasts six seconds
    base: plain
    misses: [a-plus-option]
    edits:
      - file: beatHero.ts
        find: "GAME_SECONDS = 30"
        replace: "GAME_SECONDS = 6"
  - name: a page of rules waits for a second Space
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: 'if (stage === "start" && keyPressed === "space") {'
        replace: "if (stage === \"start\" && keyPressed === \"space\") {\n    stage = \"rules\";\n  } else if (stage === \"rules\" && keyPressed === \"space\") {"
      - file: beatHero.ts
        find: "  if (stage === \"start\") {\n"
        replace: "  if (stage === \"rules\") {\n    drawTextOnScreen(\"Hit the lowest beat\", [375, 375]);\n  } else if (stage === \"start\") {\n"
  - name: Space pauses the game, and the screen shakes every way after a miss
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: "let showKey = false;"
        replace: "let showKey = false;\nlet [shaking, offset] = [0, [0, 0]];"
      - file: beatHero.ts
        find: "  playSoundClip(\"miss1\");\n"
        replace: "  playSoundClip(\"miss1\");\n  shaking = 15;\n"
      - file: beatHero.ts
        find: "    moveBeats();\n"
        replace: "    for (const beat of beatList) moveByOffset(beat, [-offset[0], -offset[1]]);\n    moveBeats();\n    offset = [0, 0].map(() => (shaking > 0 ? Math.random() * 16 - 8 : 0));\n    shaking -= 1;\n    for (const beat of beatList) moveByOffset(beat, [offset[0], offset[1]]);\n"
      - file: beatHero.ts
        find: "[120, 40]"
        replace: "[120 + offset[0], 40 + offset[1]]"
      - file: beatHero.ts
        find: "    startGame();\n  } else if"
        replace: "    startGame();\n  } else if (keyPressed === \"space\" && stage !== \"over\") {\n    stage = stage === \"playing\" ? \"paused\" : \"playing\";\n  } else if"
  - name: an arrow key chooses survival mode in a menu
    edits:
      - *short-game
      - *no-super-beats
      - *no-extras
      - file: beatHero.ts
        find: 'name === "s"'
        replace: 'name === "down"'
  - name: the timer's label ends in a digit
    base: plain
    misses: [a-plus-option]
    edits:
      - *short-plain-game
      - file: beatHero.ts
        find: '"Time: "'
        replace: '"O2: "'

variants:
  plain:
    misses: [a-plus-option]
