api: 1
order: 2
title: BeatHero
summary: "Arrays, objects and tuples: design a rhythm game of falling arrows."
kit: simplegame
entry: beatHero.ts
screen: { width: 750, height: 750 }
controls: space starts, arrows hit
ownMedia: true
letters:
  cutOffs: { A: 100, A-: 92, B+: 85, B: 78, B-: 70, C+: 62, C: 55, C-: 48, D+: 40, D: 30, F: 0 }
  aPlus: a-plus-option
  # What makes the game BeatHero. One that lacks any of it is not nearly complete, however few
  # checks that is.
  core:
    bestWithout: B
    features:
      the right key hits: [hit-right-key]
      a wrong key misses: [miss-wrong-key]
      a key leaves the higher beats alone: [lowest-beat-only]
      directions: [beats-random-direction, zone-turns]
      streams: [beats-three-streams, beats-random-stream]
      zones: [zone-colors, zone-speeds, score-by-zone]
      a score: [score-shown, score-final]
      an end: [timer-ends-game, beats-gone-at-end]
    # Blocked for want of turns, this is a small matter. Failed, the right key misses most beats.
    mustNotFail: [zone-turn-counts]
