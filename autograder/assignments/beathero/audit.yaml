# Edits to the solution, model-labelled. `arcade audit beathero` grades each.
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
  a-plus-option: none
  "*": arrow-*|super-beat|hit|miss

mistakes:
  - name: there is no timer on the screen
    caughtBy: timer-counts-down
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
  - name: a game lasts six seconds
    caughtBy: timer-counts-down
    edits:
      - file: round.ts
        find: "ROUND_TICKS = 45"
        replace: "ROUND_TICKS = 6"
      - &no-super-beats
        file: round.ts
        find: "SUPER_BEATS = 3"
        replace: "SUPER_BEATS = 0"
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
    edits:
      - *short-game
      - file: round.ts
        find: "round.ticks >= ROUND_TICKS || hasLost(round)"
        replace: "hasLost(round)"
  - name: the timer stops at zero, and the game goes on
    caughtBy: timer-ends-game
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
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (round.ticks === TICKS_PER_BEAT) {"
  - name: a beat is made on every tick
    caughtBy: beats-keep-coming
    edits:
      - *short-game
      - file: round.ts
        find: "if (round.ticks % TICKS_PER_BEAT === 0) {"
        replace: "if (round.ticks % TICKS_PER_BEAT) {"
  - name: beats never move
    caughtBy: beats-keep-coming
    edits:
      - *short-game
      - file: beat.ts
        find: "[0, beat.zone.speed * pace]"
        replace: "[0, 0]"
  - name: every beat keeps the Super-Beat's picture
    caughtBy: beats-keep-coming
    edits:
      - *short-game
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
      - *short-game
      - file: beat.ts
        find: "rotateBy(beat, pick([0, 90, 180, 270]));"
        replace: "rotateBy(beat, pick([0, 90, 180, 270]));\nif (directionOf(beat) === \"left\") changeImage(beat, \"arrow-key\");"
  - name: all but three beats have the Super-Beat's picture
    caughtBy: beats-pictures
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
    edits:
      - *short-game
      - file: round.ts
        find: "=== direction) hit(round, beat);"
        replace: "=== direction) return;"
  - name: the picture's direction is not the one judged
    caughtBy: hit-right-key
    edits:
      - *short-game
      - file: beat.ts
        find: '["up", "right", "down", "left"]'
        replace: '["right", "down", "left", "up"]'
  - name: left and right are swapped
    caughtBy: hit-right-key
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
    edits:
      - *short-game
      - file: round.ts
        find: "round.beats = round.beats.filter((other) => other !== beat);"
        replace: ""
  - name: delayed removal drops a beat that is still falling
    caughtBy: falling-beats-stay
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
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`+${beat.zone.points}`, [x + 85, y], GOLD);"
        replace: ""
  - name: the points are shown in a corner
    caughtBy: hit-shows-points
    edits:
      - *short-game
      - file: screens.ts
        find: "[x + 85, y]"
        replace: "[60, 700]"
  - name: the points are a little too far away
    caughtBy: hit-shows-points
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
        find: "top: 500"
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
    edits:
      - *short-game
      - file: screens.ts
        find: "drawTextOnScreen(`Score: ${round.score}`, [130, 40], BOLD);"
        replace: ""
  - name: the score stays at zero
    caughtBy: score-shown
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
    edits:
      - *short-game
      - file: zones.ts
        find: "speed: 3.5, points: 2"
        replace: "speed: 3.5, points: 3"
      - file: zones.ts
        find: "speed: 4.5, points: 3"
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
  - name: keys score after the end
    caughtBy: score-frozen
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
        find: "LIVES = 3"
        replace: "LIVES = 2"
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
        find: "SUPER_BEATS = 3"
        replace: "SUPER_BEATS = 5"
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
  - name: the speed key goes past the limit
    caughtBy: a-plus-option
    edits:
      - *short-game
      - *no-super-beats
      - *no-survival
      - file: round.ts
        find: "FAST_PACE = 1.5"
        replace: "FAST_PACE = 6"
  - name: a function has no doc comment
    caughtBy: style-doc-comments
    edits:
      - *short-game
      - file: beatHero.ts
        find: "/** Moves the game on by one tick. */\n"
        replace: ""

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
