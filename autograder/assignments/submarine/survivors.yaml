# Mutants that pass every check and break no rule of the handout. The reasons are model-labelled.
- reason: A bubble's activate is empty, and its AI is active from addAI on and is never turned off.
  mutants:
    - "ai/BubbleBehavior.ts: «this.activate(); → ;»"
    - "scenes/HW2Scene.ts: «bubble.setAIActive(true, {}); → ;»"
- reason: The empty object counts as true, so the AI stays active, and a bubble reads no options.
  mutants:
    - "scenes/HW2Scene.ts: bubble.setAIActive(«true, {} → {}, true»);"
- reason: A mine is hidden until spawnMine brings it out, and that calls activate too.
  mutants:
    - "ai/MineBehavior.ts: «this.activate(); → ;»"
- reason: The handout says that DEATH may loop or not.
  mutants:
    - "ai/PlayerController.ts: this.owner.animation.play(PlayerAnimations.DEATH, «false → true»);"
- reason: >-
    The submarine still shows IDLE, but its propeller stops after one turn. The handout does not ask
    that IDLE loops, and this is what queue does if it is given only the name.
  mutants:
    - "ai/PlayerController.ts: this.owner.animation.queue(PlayerAnimations.IDLE, «true → false»);"
- reason: >-
    Only a replay has recording false. The recorder ignores its events during a replay, and a stop
    when nothing is being recorded.
  mutants:
    - "scenes/HW2Scene.ts: if («this.recording → true») {"
    - "scenes/HW2Scene.ts: if («this.recording → true») this.emitter.fireEvent(GameEventType.STOP_RECORDING);"
- reason: The handout leaves the pop to the student.
  mutants:
    - 'scenes/HW2Scene.ts: «this.playSound("bubble"); → ;»'
- reason: randVec spreads x evenly between its two ends, whichever comes first.
  mutants:
    - "scenes/HW2Scene.ts: bubble.position.copy(RandUtils.randVec(«left, right → right, left», bottom, bottom + this.worldPadding.y));"
- reason: A swing of 0.032 stays inside the quad's 0.035, and 11 waves are among the 2 to 50 allowed.
  mutants:
    - "shaders/laser.fshader: const float AMPLITUDE = «0.016 → 0.0320»;"
    - "shaders/laser.fshader: const float FREQUENCY = «34.0 → 68.0000»;"
- reason: This is the same sine half a wave later, and the phase is free.
  mutants:
    - "shaders/laser.fshader: float dist = abs(position.y «- → +» curve);"
