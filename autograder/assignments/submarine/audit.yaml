# Edits to the solution, all model-labelled. `arcade audit submarine --verbose` shows each message.
clips:
  bubble-spawns: bubble|missing
  bubble-spawn-place: bubble|shader
  replay-repeats-moves|replay-returns-to-menu: sub-*|text|rect
  replay-*: sub-*|mine-*|shader
  mine-explodes|mine-hides-after-exploding|mines-explode-again|beam-explodes-mine: mine-*
  player-*|game-over|mine-costs-one|invincib*|suffocates-*|wrap*|lock*: sub-*
  health-bar|air-bar|laser-recharges: rect
  circle-*|bubble-count|bubble-timer-restarts|bubble-pool-exhausted: bubble
  despawn-*|pools-refill: mine-*|bubble
  laser-*: shader
mistakes:
  # Part 1
  - name: no HIT when suffocating
    caughtBy: player-hit-suffocating
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);"
        replace: |-
          if (damage < 1) return;
          this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);
  - name: no HIT from a mine
    caughtBy: player-hit-by-mine
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);"
        replace: |-
          if (damage === 1) return;
          this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);
  - name: HIT restarts on every tick of suffocation
    caughtBy: player-hit-suffocating
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);"
        replace: "this.owner.animation.play(PlayerAnimations.HIT, false);"
  - name: HIT restarts on every tick of the overlap
    caughtBy: player-hit-by-mine
    # It queues IDLE on the wreck too.
    breaks: [player-death]
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.isDead || !this.invincibleTimer.isStopped()) return;"
        replace: |-
          if (!this.isDead) this.owner.animation.play(PlayerAnimations.HIT);
          this.owner.animation.queue(PlayerAnimations.IDLE, true);
          if (this.isDead || !this.invincibleTimer.isStopped()) return;
  - name: IDLE replaces HIT on the next tick
    caughtBy: player-hit-by-mine
    breaks: [player-hit-suffocating]
    edits:
      - file: ai/PlayerController.ts
        find: "this.steer(deltaT);"
        replace: |-
          this.steer(deltaT);
          this.owner.animation.playIfNotAlready(PlayerAnimations.IDLE);
  - name: HIT plays whenever air is lost
    caughtBy: player-hit-suffocating
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);"
        replace: |-
          if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);
          else if (this.currentAir < 1) this.hurt(0);
  - name: the air never falls
    caughtBy: player-hit-suffocating
    breaks: [air-bar]
    edits:
      - file: ai/PlayerController.ts
        find: "this.changeAir(-deltaT);"
        replace: ""
  - name: the air falls by 1 a tick
    caughtBy: player-hit-suffocating
    edits:
      - file: ai/PlayerController.ts
        find: "this.changeAir(-deltaT);"
        replace: "this.changeAir(-1);"
  - name: suffocation costs 2 a tick
    caughtBy: player-hit-suffocating
    breaks: [suffocates-while-invincible]
    edits:
      - file: ai/PlayerController.ts
        find: "this.hurt(2 * deltaT);"
        replace: "this.hurt(2);"
  - name: the player stays on HIT
    caughtBy: player-returns-to-idle
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: ""
  - name: HIT loops, so the queued IDLE never comes
    caughtBy: player-returns-to-idle
    edits:
      - file: ai/PlayerController.ts
        find: "PlayerAnimations.HIT, false"
        replace: "PlayerAnimations.HIT, true"
  - name: the player stays on HIT after suffocating
    caughtBy: player-returns-to-idle
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: "if (damage === 1) this.owner.animation.queue(PlayerAnimations.IDLE, true);"
  - name: IDLE restarts on every tick
    caughtBy: player-returns-to-idle
    edits:
      - file: ai/PlayerController.ts
        find: "this.steer(deltaT);"
        replace: |-
          this.steer(deltaT);
          if (!this.owner.animation.isPlaying(PlayerAnimations.HIT)) this.owner.animation.play(PlayerAnimations.IDLE);
  - name: DEATH never plays
    caughtBy: player-death
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.play(PlayerAnimations.DEATH, false);"
        replace: ""
  - name: DEATH restarts on every tick
    caughtBy: player-death
    edits:
      - file: ai/PlayerController.ts
        find: "if (!this.isDead) this.die();"
        replace: |-
          if (!this.isDead) this.die();
          this.owner.animation.play(PlayerAnimations.DEATH, false);
  - name: the wreck goes back to IDLE
    caughtBy: player-death
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.play(PlayerAnimations.DEATH, false);"
        replace: |-
          this.owner.animation.play(PlayerAnimations.DEATH, false);
          this.owner.animation.queue(PlayerAnimations.IDLE, true);
  - name: the end of invincibility revives the wreck
    caughtBy: player-death
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(1500, () => this.owner.animation.play(PlayerAnimations.IDLE))"
  - name: DEAD fires on every tick
    caughtBy: game-over
    edits:
      - file: ai/PlayerController.ts
        find: "if (!this.isDead) this.die();"
        replace: |-
          if (!this.isDead) this.die();
          this.emitter.fireEvent(HW2Events.DEAD);
  - name: suffocation is lost, so the submarine never drowns
    caughtBy: player-hit-suffocating
    breaks: [suffocates-while-invincible]
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);"
        replace: ""
  - name: DEAD is never fired
    caughtBy: game-over
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.DEAD);"
        replace: ""
  - name: the game ends at once
    caughtBy: game-over
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.gameOverTimer.start();"
        replace: "this.gameOverTimer.start(3);"
  - name: a mine never subscribes to the collision
    caughtBy: mine-explodes
    breaks: [mine-hides-after-exploding, mines-explode-again]
    edits:
      - file: ai/MineBehavior.ts
        find: "this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);"
        replace: ""
  - name: every mine explodes
    caughtBy: mine-explodes
    breaks: [mine-hides-after-exploding]
    edits:
      - file: ai/MineBehavior.ts
        find: 'if (event.data.get("id") === this.owner.id) this.explode();'
        replace: "this.explode();"
  - name: the mine reads the wrong key
    caughtBy: mine-explodes
    breaks: [mine-hides-after-exploding, mines-explode-again]
    edits:
      - file: ai/MineBehavior.ts
        find: 'event.data.get("id")'
        replace: 'event.data.get("owner")'
  - name: the mine is hidden without exploding
    caughtBy: mine-explodes
    breaks: [mine-hides-after-exploding, mines-explode-again]
    edits:
      - file: ai/MineBehavior.ts
        find: 'if (event.data.get("id") === this.owner.id) this.explode();'
        replace: 'if (event.data.get("id") === this.owner.id) this.owner.visible = false;'
  - name: a mine hurts the wreck
    caughtBy: player-death
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.isDead || !this.invincibleTimer.isStopped()) return;"
        replace: "if (!this.invincibleTimer.isStopped()) return;"
  - name: each change of health restarts HIT, and a timer brings IDLE back
    caughtBy: player-hit-suffocating
    edits:
      - file: ai/PlayerController.ts
        find: "private isDead = false;"
        replace: |-
          private isDead = false;
            private flinchTimer = new Timer(250, () => {
              if (!this.isDead) this.owner.animation.play(PlayerAnimations.IDLE, true);
            });
      - file: ai/PlayerController.ts
        find: |-
          this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, false);
              this.owner.animation.queue(PlayerAnimations.IDLE, true);
        replace: "if (this.flinchTimer.isStopped()) this.flinchTimer.start();"
      - file: scenes/HW2Scene.ts
        find: 'this.handleHealthChange(event.data.get("current"), event.data.get("max"));'
        replace: |-
          this.handleHealthChange(event.data.get("current"), event.data.get("max"));
                  if (event.data.get("current") > 0) this.player.animation.play("HIT", false);
  - name: only suffocation ends the game
    caughtBy: game-over
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.DEAD);"
        replace: "if (this.currentAir <= 0) this.emitter.fireEvent(HW2Events.DEAD);"
  - name: suffocation stops just short of 0
    caughtBy: player-death
    breaks: [game-over]
    edits:
      - file: ai/PlayerController.ts
        find: "this.hurt(2 * deltaT);"
        replace: "this.hurt(Math.min(2 * deltaT, this.currentHealth - 0.1));"
  - name: the scene spawns no bubble in a real game
    caughtBy: game-over
    says: no bubble came
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.handleTimers();"
        replace: |-
          this.bubbleSpawnTimer.start();
          this.handleTimers();
  - name: the game crashes after ten seconds
    caughtBy: game-over
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.handleTimers();"
        replace: |-
          this.handleTimers();
          if (this.timePassed > 10) this.bonus.visible = true;
  - name: DEATH is misspelt
    caughtBy: player-death
    says: no animation called "DEAD"[^]*PlayerController.ts:\d\d
    edits:
      - file: ai/PlayerController.ts
        find: 'DEATH: "DEATH"'
        replace: 'DEATH: "DEAD"'
  # Part 2
  - name: the scene never subscribes to health
    caughtBy: health-bar
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.receiver.subscribe(HW2Events.HEALTH_CHANGE);"
        replace: ""
  - name: air drives the health bar
    caughtBy: health-bar
    edits:
      - file: scenes/HW2Scene.ts
        find: 'this.handleAirChange(event.data.get("current"), event.data.get("max"));'
        replace: |-
          this.handleAirChange(event.data.get("current"), event.data.get("max"));
          this.handleHealthChange(event.data.get("current"), event.data.get("max"));
  - name: the health bar misses suffocation
    caughtBy: health-bar
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
        replace: "if (damage === 1) this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
  - name: the health bar misses mines
    caughtBy: health-bar
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
        replace: "if (damage < 1) this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
  - name: the health bar misses the last point
    caughtBy: health-bar
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
        replace: ""
      - file: ai/PlayerController.ts
        find: "if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);"
        replace: |-
          if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);
          this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, { current: this.currentHealth, max: 10 });
  - name: the health bar is told before the loss
    caughtBy: health-bar
    edits:
      - file: ai/PlayerController.ts
        find: "current: this.currentHealth,"
        replace: "current: this.currentHealth + damage,"
  - name: the health's key differs between the two sides
    caughtBy: health-bar
    edits:
      - file: ai/PlayerController.ts
        find: "current: this.currentHealth,"
        replace: "curhp: this.currentHealth,"
  - name: the air's arguments are swapped
    caughtBy: air-bar
    edits:
      - file: scenes/HW2Scene.ts
        find: 'this.handleAirChange(event.data.get("current"), event.data.get("max"));'
        replace: 'this.handleAirChange(event.data.get("max"), event.data.get("current"));'
  - name: the air bar hears only of bubbles
    caughtBy: air-bar
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });"
        replace: "if (amount > 0) this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });"
  - name: the air bar is given the health's maximum
    caughtBy: air-bar
    edits:
      - file: ai/PlayerController.ts
        find: "max: this.maxAir"
        replace: "max: this.maxHealth"
  - name: the air's event is not in HW2Events
    # The scene cannot start, so the first check reports it.
    caughtBy: player-hit-by-mine
    breaks:
      [
        player-*,
        game-over,
        mine*,
        "*-bar",
        invincib*,
        suffocates-*,
        bubble*,
        air-*,
        beam-*,
        despawn-*,
        pools-*,
        wrap*,
        lock*,
        arguments-*,
        replay-*,
        laser-recharges|laser-colour|laser-fades,
      ]
    edits:
      - file: HW2Events.ts
        find: 'AIR_CHANGE: "AIR_CHANGE",'
        replace: ""
  - name: the maximum health is 20
    caughtBy: health-bar
    saysNot: 20 of 10|from 10 to 19
    edits:
      - file: ai/PlayerController.ts
        find: "private currentHealth = MAX_HEALTH;"
        replace: "private currentHealth = 20;"
      - file: ai/PlayerController.ts
        find: "private maxHealth = MAX_HEALTH;"
        replace: "private maxHealth = 20;"
  - name: the health bar is made invisible
    caughtBy: health-bar
    says: too faint
    edits:
      - file: scenes/HW2Scene.ts
        find: "super.startScene();"
        replace: |-
          super.startScene();
          this.hud.health.fill.alpha = 0;
  # Part 3.1
  - name: no invincibility
    caughtBy: mine-costs-one
    breaks: [invincible-after-hit, invincibility-ends]
    edits:
      - file: ai/PlayerController.ts
        find: "this.invincibleTimer.start();"
        replace: ""
  - name: the invincibility timer is reset and not started
    caughtBy: mine-costs-one
    breaks: [invincible-after-hit, invincibility-ends]
    edits:
      - file: ai/PlayerController.ts
        find: "this.invincibleTimer.start();"
        replace: "this.invincibleTimer.reset();"
  - name: invincibility is given in seconds
    caughtBy: mine-costs-one
    breaks: [invincible-after-hit, invincibility-ends]
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(1.5)"
  - name: a mine costs 2
    caughtBy: mine-costs-one
    edits:
      - file: ai/PlayerController.ts
        find: "this.hurt(1);"
        replace: "this.hurt(2);"
  - name: a mine costs nothing
    caughtBy: mine-costs-one
    breaks: [invincible-after-hit, invincibility-ends, suffocates-while-invincible]
    edits:
      - file: ai/PlayerController.ts
        find: "this.hurt(1);"
        replace: "this.hurt(0);"
  - name: the mine's case runs on into the bubble's
    caughtBy: mine-costs-one
    edits:
      - file: ai/PlayerController.ts
        find: "this.handleMineCollision();\n        break;"
        replace: "this.handleMineCollision();"
  - name: too little invincibility
    caughtBy: invincible-after-hit
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(750)"
  - name: too much invincibility
    caughtBy: invincibility-ends
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(3000)"
  - name: invincible for ever
    caughtBy: invincibility-ends
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(1500, null, true)"
  - name: invincible only the first time
    caughtBy: invincibility-ends
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.isDead || !this.invincibleTimer.isStopped()) return;"
        replace: "if (this.isDead || (this.invincibleTimer.isActive() && !this.invincibleTimer.hasRun())) return;"
  - name: invincibility stops suffocation
    caughtBy: suffocates-while-invincible
    edits:
      - file: ai/PlayerController.ts
        find: "if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);"
        replace: "if (this.currentAir <= this.minAir && this.invincibleTimer.isStopped()) this.hurt(2 * deltaT);"
  - name: the explosion restarts on every tick
    caughtBy: mine-hides-after-exploding
    edits:
      - file: ai/MineBehavior.ts
        find: "animation.playIfNotAlready("
        replace: "animation.play("
  - name: the explosion has no end event
    caughtBy: mine-hides-after-exploding
    edits:
      - file: ai/MineBehavior.ts
        find: "false, HW2Events.MINE_EXPLODED"
        replace: "false"
  - name: the explosion loops
    caughtBy: mine-hides-after-exploding
    edits:
      - file: ai/MineBehavior.ts
        find: "EXPLODING, false,"
        replace: "EXPLODING, true,"
  - name: the mine is hidden half-way through
    caughtBy: mine-hides-after-exploding
    edits:
      - file: ai/MineBehavior.ts
        find: "this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);"
        replace: |-
          this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);
          if (this.owner.animation.getIndex() === 2) this.owner.visible = false;
  - name: the end of one explosion hides every mine
    caughtBy: mine-hides-after-exploding
    edits:
      - file: ai/MineBehavior.ts
        find: 'if (event.data.get("owner") === this.owner.id) '
        replace: ""
  - name: a mine can explode only once
    caughtBy: mines-explode-again
    edits:
      - file: ai/MineBehavior.ts
        find: "private speed = 100;"
        replace: |-
          private speed = 100;
          private isSpent = false;
      - file: ai/MineBehavior.ts
        find: "this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);"
        replace: |-
          if (this.isSpent) return;
          this.isSpent = true;
          this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);
  - name: a reused mine is still exploding
    caughtBy: mines-explode-again
    edits:
      - file: ai/MineBehavior.ts
        find: "this.owner.animation.play(MineAnimations.IDLE, true);"
        replace: "if (!this.owner.animation.currentAnimation) this.owner.animation.play(MineAnimations.IDLE, true);"
  - name: harmless mines renew the invincibility
    caughtBy: invincibility-ends
    edits:
      - file: ai/PlayerController.ts
        find: |-
          if (this.isDead || !this.invincibleTimer.isStopped()) return;
              this.invincibleTimer.start();
              this.hurt(1);
        replace: |-
          if (this.isDead) return;
              if (this.invincibleTimer.isStopped()) this.hurt(1);
              this.invincibleTimer.start();
  - name: half a second of invincibility, which each mine renews
    caughtBy: invincible-after-hit
    breaks: [invincibility-ends]
    edits:
      - file: ai/PlayerController.ts
        find: |-
          if (this.isDead || !this.invincibleTimer.isStopped()) return;
              this.invincibleTimer.start();
              this.hurt(1);
        replace: |-
          if (this.isDead) return;
              if (this.invincibleTimer.isStopped()) this.hurt(1);
              this.invincibleTimer.start();
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(500)"
  - name: 100 ms of invincibility, which ends with IDLE
    caughtBy: mine-costs-one
    breaks: [invincible-after-hit, player-hit-by-mine]
    saysNot: on every tick
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500);"
        replace: |-
          new Timer(100, () => {
              if (!this.isDead) this.owner.animation.play(PlayerAnimations.IDLE, true);
            });
  # Part 3.2
  - name: the circle is treated as a square
    caughtBy: circle-corners
    breaks: [bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return aabb.overlaps(circle.getBoundingRect());"
  - name: the box's centre is taken for its corner
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "aabb.left, aabb.right"
        replace: "aabb.x, aabb.x + 2 * aabb.hw"
      - file: scenes/HW2Scene.ts
        find: "aabb.top, aabb.bottom"
        replace: "aabb.y, aabb.y + 2 * aabb.hh"
  - name: top and bottom are swapped
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "aabb.top, aabb.bottom"
        replace: "aabb.bottom, aabb.top"
  - name: only the circle's centre is tested
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return aabb.containsPoint(circle.center);"
  - name: only the box's corners are tested
    caughtBy: circle-sides
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return [aabb.topLeft, aabb.topRight, aabb.bottomLeft, aabb.bottomRight].some((corner) => circle.containsPoint(corner));"
  - name: the box is treated as a circle
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return aabb.center.distanceTo(circle.center) <= aabb.hw + circle.radius;"
  - name: a squared distance meets a plain radius
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "nearest.distanceTo("
        replace: "nearest.distanceSqTo("
  - name: the circle's four extremes stand in for it
    caughtBy: circle-sides
    breaks: [circle-corners, bubbles-are-round]
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return [Vec2.UP, Vec2.DOWN, Vec2.LEFT, Vec2.RIGHT].some((way) => aabb.containsPoint(way.scale(circle.r).add(circle.center)));"
  - name: the two gaps are added at a corner
    caughtBy: circle-corners
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return Math.abs(nearest.x - circle.x) + Math.abs(nearest.y - circle.y) <= circle.radius;"
  - name: one corner is forgotten
    caughtBy: circle-corners
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: |-
          if (circle.x < aabb.left && circle.y > aabb.bottom) return false;
          return nearest.distanceTo(circle.center) <= circle.radius;
  - name: a caught bubble stays visible
    caughtBy: bubble-pops
    breaks: [bubble-gives-air]
    edits:
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = false;"
        replace: ""
  - name: catching one bubble hides them all
    caughtBy: bubble-pops
    breaks: [bubble-gives-air, bubble-count]
    edits:
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = false;"
        replace: "for (const other of this.bubbles) other.visible = false;"
  - name: the box and the circle are passed the wrong way round
    caughtBy: bubble-pops
    breaks: [bubble-gives-air, bubbles-are-round, bubble-count, air-stays-below-maximum]
    edits:
      - file: scenes/HW2Scene.ts
        find: "HW2Scene.checkAABBtoCircleCollision(hull, bubble.collisionShape as Circle)"
        replace: "HW2Scene.checkAABBtoCircleCollision(bubble.collisionShape, hull)"
  - name: a bubble pays twice, since it hides a tick late
    caughtBy: bubble-gives-air
    edits:
      - file: ai/BubbleBehavior.ts
        find: "import { Vec2,"
        replace: |-
          import { HW2Events } from "../HW2Events";
          import { Receiver, Vec2,
      - file: ai/BubbleBehavior.ts
        find: "private owner!: Graphic;"
        replace: |-
          private owner!: Graphic;
          private receiver = new Receiver();
      - file: ai/BubbleBehavior.ts
        find: "this.owner = owner;"
        replace: |-
          this.owner = owner;
          this.receiver.subscribe(HW2Events.PLAYER_BUBBLE_COLLISION);
      - file: ai/BubbleBehavior.ts
        find: "if (this.owner.visible) {"
        replace: |-
          while (this.receiver.hasNextEvent()) {
            if (this.receiver.getNextEvent().data.get("id") === this.owner.id) this.owner.visible = false;
          }
          if (this.owner.visible) {
      - file: ai/BubbleBehavior.ts
        find: "public destroy(): void {}"
        replace: "public destroy(): void { this.receiver.destroy(); }"
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION);"
        replace: "this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION, { id: bubble.id });"
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = false;"
        replace: ""
  - name: hidden bubbles pay
    caughtBy: bubble-gives-air
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (!bubble.visible) continue;"
        replace: ""
  - name: a bubble gives 2 air
    caughtBy: bubble-gives-air
    edits:
      - file: ai/PlayerController.ts
        find: "this.changeAir(1);"
        replace: "this.changeAir(2);"
  - name: the controller never hears of bubbles
    caughtBy: bubble-gives-air
    breaks: [air-stays-below-maximum]
    edits:
      - file: ai/PlayerController.ts
        find: "this.receiver.subscribe(HW2Events.PLAYER_BUBBLE_COLLISION);"
        replace: ""
  - name: two bubbles at once pay as one
    caughtBy: bubble-gives-air
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION);"
        replace: "if (collisions === 0) this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION);"
  - name: the bubble's case runs on into the mine's
    caughtBy: bubble-gives-air
    edits:
      - file: ai/PlayerController.ts
        find: "case HW2Events.PLAYER_MINE_COLLISION:\n        this.handleMineCollision();\n        break;"
        replace: ""
      - file: ai/PlayerController.ts
        find: "this.changeAir(1);"
        replace: |-
          this.changeAir(1);
          case HW2Events.PLAYER_MINE_COLLISION:
            this.handleMineCollision();
  - name: bubbles are caught with the kit's box test
    caughtBy: bubbles-are-round
    edits:
      - file: scenes/HW2Scene.ts
        find: "HW2Scene.checkAABBtoCircleCollision(hull, bubble.collisionShape as Circle)"
        replace: "hull.overlaps(bubble.collisionShape)"
  - name: the count is not returned
    caughtBy: bubble-count
    edits:
      - file: scenes/HW2Scene.ts
        find: "return collisions;"
        replace: "return;"
  - name: the count is never raised
    caughtBy: bubble-count
    edits:
      - file: scenes/HW2Scene.ts
        find: "collisions += 1;"
        replace: ""
  - name: the air has no upper limit
    caughtBy: air-stays-below-maximum
    edits:
      - file: ai/PlayerController.ts
        find: "MathUtils.clamp(this.currentAir + amount, this.minAir, this.maxAir)"
        replace: "Math.max(this.currentAir + amount, this.minAir)"
  - name: hidden bubbles are parked in the corner, and pay there
    caughtBy: bubble-gives-air
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (!bubble.visible) continue;"
        replace: ""
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = false;"
        replace: |-
          bubble.visible = false;
                  bubble.position.set(0, 0);
  - name: bubbles never pop, and the air bar hears before the cap
    caughtBy: bubble-pops
    breaks: [bubble-gives-air]
    edits:
      - file: scenes/HW2Scene.ts
        find: |-
          // Hidden at once: an event would arrive a tick late, and the bubble would count twice.
                  bubble.visible = false;
        replace: ""
      - file: ai/PlayerController.ts
        find: "this.changeAir(1);"
        replace: "this.currentAir += 1;"
      - file: ai/PlayerController.ts
        find: |-
          this.currentAir = MathUtils.clamp(this.currentAir + amount, this.minAir, this.maxAir);
              this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });
        replace: |-
          this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });
              this.currentAir = MathUtils.clamp(this.currentAir + amount, this.minAir, this.maxAir);
  - name: every radius is taken to be 25
    caughtBy: circle-sides
    breaks: [circle-corners]
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return nearest.distanceTo(circle.center) <= 25;"
  - name: the circle is 2 pixels too large
    caughtBy: circle-sides
    breaks: [circle-corners]
    edits:
      - file: scenes/HW2Scene.ts
        find: "<= circle.radius;"
        replace: "<= circle.radius + 2;"
  - name: the circle test is always false
    caughtBy: circle-sides
    breaks:
      [
        circle-corners,
        bubble-pops,
        bubble-gives-air,
        bubbles-are-round,
        bubble-count,
        air-stays-below-maximum,
      ]
    edits:
      - file: scenes/HW2Scene.ts
        find: |-
          const nearest = new Vec2(
                MathUtils.clamp(circle.center.x, aabb.left, aabb.right),
                MathUtils.clamp(circle.center.y, aabb.top, aabb.bottom),
              );
              return nearest.distanceTo(circle.center) <= circle.radius;
        replace: "return false;"
  - name: catching a bubble crashes the game
    caughtBy: bubble-pops
    breaks: [bubble-gives-air, bubbles-are-round, bubble-count, air-stays-below-maximum]
    edits:
      - file: scenes/HW2Scene.ts
        find: "collisions += 1;"
        replace: "collisions += bubble.worth.air;"
  - name: the pop's sound is misspelt
    caughtBy: bubble-pops
    says: No sound has the key "buble"[^]*HW2Scene.ts:\d\d
    edits:
      - file: scenes/HW2Scene.ts
        find: 'this.playSound("bubble");'
        replace: 'this.playSound("buble");'
  # Part 3.3
  - name: a mine no longer heeds a beam
    caughtBy: beam-explodes-mine
    edits:
      - file: ai/MineBehavior.ts
        find: 'event.data.get("mineId")'
        replace: 'event.data.get("id")'
  - name: a beam blows up every mine
    caughtBy: beam-explodes-mine
    edits:
      - file: ai/MineBehavior.ts
        find: 'if (event.data.get("mineId") === this.owner.id) this.explode();'
        replace: "this.explode();"
  - name: the new subscriptions replace the one to shots
    caughtBy: laser-recharges
    edits:
      - file: ai/PlayerController.ts
        find: "this.receiver.subscribe(HW2Events.SHOOT_LASER);"
        replace: ""
  - name: the scene no longer hears of charges
    caughtBy: laser-recharges
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.receiver.subscribe(HW2Events.CHARGE_CHANGE);"
        replace: ""
  - name: a mine does nothing to the submarine
    caughtBy: mine-costs-one
    breaks:
      [player-hit-by-mine, invincible-after-hit, invincibility-ends, suffocates-while-invincible]
    edits:
      - file: ai/PlayerController.ts
        find: |-
          this.invincibleTimer.start();
              this.hurt(1);
        replace: ""
  # Part 4
  - name: the bubble is not made visible
    caughtBy: bubble-spawns
    breaks: [bubble-spawn-place, bubble-timer-restarts, bubble-pool-exhausted]
    edits:
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = true;"
        replace: ""
  - name: the first bubble is always taken
    caughtBy: bubble-spawns
    breaks: [bubble-pool-exhausted]
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbles.find((one) => !one.visible)"
        replace: "this.bubbles[0]"
  - name: a mine is spawned in the bubble's place
    caughtBy: bubble-spawns
    breaks: [bubble-spawn-place, bubble-timer-restarts, bubble-pool-exhausted]
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbles.find("
        replace: "this.mines.find("
  - name: bubbles enter from the right
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "RandUtils.randVec(right, right + this.worldPadding.x, 0, bottom)"
  - name: bubbles start on the screen
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "RandUtils.randVec(left, right, bottom - this.worldPadding.y, bottom)"
  - name: bubbles start in the padding's corner too
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "RandUtils.randVec(left, right + this.worldPadding.x, bottom, bottom + this.worldPadding.y)"
  - name: randVec is given two corners
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "RandUtils.randVec(left, bottom, right, bottom + this.worldPadding.y + 64)"
  - name: bubbles always start in one place
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "new Vec2((left + right) / 2, bottom + 30)"
  - name: bubbles use half of the width
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "randVec(left, right,"
        replace: "randVec(left, right / 2,"
  - name: the bubble's AI is turned off
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "bubble.setAIActive(true, {});"
        replace: "bubble.setAIActive(false, {});"
  - name: the wrong timer restarts
    caughtBy: bubble-timer-restarts
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbleSpawnTimer.start();"
        replace: "this.mineSpawnTimer.start();"
  - name: the bubble timer is reset and not started
    caughtBy: bubble-timer-restarts
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbleSpawnTimer.start();"
        replace: "this.bubbleSpawnTimer.reset();"
  - name: the timer restarts with no bubble free
    caughtBy: bubble-pool-exhausted
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (!bubble) return;"
        replace: |-
          this.bubbleSpawnTimer.start();
          if (!bubble) return;
  - name: an exhausted pool gives up its first bubble
    caughtBy: bubble-pool-exhausted
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbles.find((one) => !one.visible)"
        replace: "this.bubbles.find((one) => !one.visible) ?? this.bubbles[0]"
  - name: an exhausted pool is not noticed
    caughtBy: bubble-pool-exhausted
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (!bubble) return;"
        replace: ""
  - name: no padding
    caughtBy: despawn-spares-padding
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.viewport.getHalfSize().clone().add(this.worldPadding)"
        replace: "this.viewport.getHalfSize()"
  - name: half of the padding
    caughtBy: despawn-spares-padding
    edits:
      - file: scenes/HW2Scene.ts
        find: ".add(this.worldPadding)"
        replace: ".add(this.worldPadding.scaled(0.5))"
  - name: twice the padding
    caughtBy: despawn-past-padding
    edits:
      - file: scenes/HW2Scene.ts
        find: ".add(this.worldPadding)"
        replace: ".add(this.worldPadding.scaled(2))"
  - name: only two sides are checked
    caughtBy: despawn-past-padding
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (isPastSide || isPastTopOrBottom)"
        replace: "if (node.position.x < center.x - reach.x || node.position.y < center.y - reach.y)"
  - name: a node must be past on both axes
    caughtBy: despawn-past-padding
    breaks: [pools-refill]
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (isPastSide || isPastTopOrBottom)"
        replace: "if (isPastSide && isPastTopOrBottom)"
  - name: the padding is added to the viewport itself
    caughtBy: despawn-past-padding
    breaks: [pools-refill]
    edits:
      - file: scenes/HW2Scene.ts
        find: ".clone().add(this.worldPadding)"
        replace: ".add(this.worldPadding)"
  - name: bubbles are never offered for despawning
    caughtBy: pools-refill
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (bubble.visible) this.handleScreenDespawn(bubble);"
        replace: ""
  - name: mines are never offered for despawning
    caughtBy: pools-refill
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (mine.visible) this.handleScreenDespawn(mine);"
        replace: ""
  - name: bubbles start up to 2 pixels too far right
    caughtBy: bubble-spawn-place
    edits:
      - file: scenes/HW2Scene.ts
        find: "randVec(left, right,"
        replace: "randVec(left, right + 2,"
  # Part 5
  - name: the wrap waits for the whole sprite
    caughtBy: wrap
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y < top"
        replace: "player.boundary.bottom < top"
  - name: the wrap comes at the sprite's first touch
    caughtBy: wrap
    breaks: [wrap-in-play, wrap-rests-on-edge]
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y > bottom"
        replace: "player.boundary.bottom > bottom"
  - name: only the top wraps
    caughtBy: wrap
    breaks: [wrap-in-play]
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y = top;"
        replace: ""
  - name: the second test undoes the first
    caughtBy: wrap
    breaks: [wrap-in-play]
    edits:
      - file: scenes/HW2Scene.ts
        find: "} else if (player.position.y > bottom)"
        replace: |-
          }
          if (player.position.y >= bottom)
  - name: the half size is taken for the bottom edge
    caughtBy: wrap
    # The submarine never reaches the other edge.
    breaks: [wrap-in-play]
    edits:
      - file: scenes/HW2Scene.ts
        find: "const bottom = viewportCenter.y + viewportHalfSize.y;"
        replace: "const bottom = viewportHalfSize.y;"
  - name: wrapPlayer is never called
    caughtBy: wrap-in-play
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());"
        replace: ""
  - name: wrapPlayer is given the whole size
    caughtBy: wrap-in-play
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());"
        replace: "this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize().scaled(2));"
  - name: a player on the edge flips on every tick
    caughtBy: wrap-rests-on-edge
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y < top"
        replace: "player.position.y <= top"
      - file: scenes/HW2Scene.ts
        find: "player.position.y > bottom"
        replace: "player.position.y >= bottom"
  - name: the unscaled size is used for the lock
    caughtBy: lock
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.sizeWithZoom.x"
        replace: "player.size.x / 2"
  - name: the centre is locked
    caughtBy: lock
    edits:
      - file: scenes/HW2Scene.ts
        find: "const reach = viewportHalfSize.x - player.sizeWithZoom.x;"
        replace: "const reach = viewportHalfSize.x;"
  - name: sizeWithZoom is halved again
    caughtBy: lock
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.sizeWithZoom.x"
        replace: "player.sizeWithZoom.x / 2"
  - name: only the left is locked
    caughtBy: lock
    breaks: [lock-in-play]
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.x = MathUtils.clamp(player.position.x, leftmost, rightmost);"
        replace: "player.position.x = Math.max(player.position.x, leftmost);"
  - name: the clamped value is dropped
    caughtBy: lock
    breaks: [lock-in-play, arguments-unchanged]
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.x = MathUtils.clamp(player.position.x, leftmost, rightmost);"
        replace: "MathUtils.clamp(player.position.x, leftmost, rightmost);"
  - name: lockPlayer is never called
    caughtBy: lock-in-play
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());"
        replace: ""
  - name: the viewport's centre is changed in place
    caughtBy: arguments-unchanged
    breaks: [game-over]
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.x = MathUtils.clamp(player.position.x, leftmost, rightmost);"
        replace: |-
          player.position.x = MathUtils.clamp(player.position.x, leftmost, rightmost);
          viewportCenter.sub(viewportHalfSize);
  - name: the circle's centre is changed in place
    caughtBy: arguments-unchanged
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return circle.center.sub(nearest).mag() <= circle.radius;"
  - name: the lock keeps a margin of 64
    caughtBy: lock
    edits:
      - file: scenes/HW2Scene.ts
        find: "const reach = viewportHalfSize.x - player.sizeWithZoom.x;"
        replace: "const reach = viewportHalfSize.x - 64;"
  # Part 6
  - name: the recording is never started
    caughtBy: replay-repeats-moves
    breaks: [replay-*]
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });"
        replace: ""
  - name: the recording is never stopped
    caughtBy: replay-repeats-moves
    breaks: [replay-*]
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);"
        replace: ""
  - name: the recording goes under the wrong key
    caughtBy: replay-repeats-moves
    breaks: [replay-*]
    edits:
      - file: scenes/HW2Scene.ts
        find: "{ recording });"
        replace: "{ record: recording });"
  - name: the recording is given the running scene
    # The scene cannot start, so the first check reports it.
    caughtBy: player-hit-by-mine
    breaks:
      [
        player-*,
        game-over,
        mine*,
        "*-bar",
        invincib*,
        suffocates-*,
        bubble*,
        air-*,
        beam-*,
        despawn-*,
        pools-*,
        wrap*,
        lock*,
        arguments-*,
        replay-*,
        laser-recharges|laser-colour|laser-fades,
      ]
    edits:
      - file: scenes/HW2Scene.ts
        find: "new BasicRecording(HW2Scene,"
        replace: "new BasicRecording(this,"
  - name: the recording stops at the first shot
    caughtBy: replay-repeats-moves
    breaks: [replay-twice, replay-second-game]
    edits:
      - file: scenes/HW2Scene.ts
        find: 'this.spawnLaser(event.data.get("src"));'
        replace: |-
          this.spawnLaser(event.data.get("src"));
          if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);
  - name: Play Recording starts an ordinary game
    caughtBy: replay-repeats-moves
    breaks: [replay-*]
    edits:
      - file: scenes/MainMenu.ts
        find: "case MainMenuEvent.PLAY_RECORDING:"
        replace: |-
          case MainMenuEvent.PLAY_RECORDING:
          this.sceneManager.changeToScene(HW2Scene);
          break;
  - name: the seed is not applied
    caughtBy: replay-repeats-world
    breaks: [replay-twice, replay-second-game]
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.seed = this.seed;"
        replace: ""
  - name: the seed is not stored
    caughtBy: replay-repeats-world
    breaks: [replay-twice, replay-second-game]
    edits:
      - file: scenes/HW2Scene.ts
        find: "{ seed: this.seed }"
        replace: "{}"
  - name: the seed is applied only when recording
    caughtBy: replay-repeats-world
    breaks: [replay-twice, replay-second-game]
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.seed = this.seed;"
        replace: "if (this.recording) RandUtils.seed = this.seed;"
  - name: bubbles use Math.random
    caughtBy: replay-repeats-world
    breaks: [replay-twice, replay-second-game]
    edits:
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "new Vec2(left + Math.random() * right, bottom + 30)"
  - name: no return to the menu
    caughtBy: replay-returns-to-menu
    edits:
      - file: scenes/MainMenu.ts
        find: "onEnd: () => this.sceneManager.changeToScene(MainMenu),"
        replace: ""
  - name: onEnd is called at once
    caughtBy: replay-returns-to-menu
    edits:
      - file: scenes/MainMenu.ts
        find: "onEnd: () => this.sceneManager.changeToScene(MainMenu),"
        replace: "onEnd: this.sceneManager.changeToScene(MainMenu),"
  - name: the seed is used up by the first replay
    caughtBy: replay-twice
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.recording = options.recording ?? false;"
        replace: |-
          this.recording = options.recording ?? false;
          delete options.seed;
  - name: every game has the same seed
    caughtBy: replay-second-game
    edits:
      - file: scenes/MainMenu.ts
        find: "RandUtils.randomSeed()"
        replace: '"seed"'
  - name: only the first game is recorded
    caughtBy: replay-second-game
    edits:
      - file: scenes/HW2Scene.ts
        find: 'private seed = "";'
        replace: |-
          private seed = "";
          private static hasRecorded = false;
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });"
        replace: |-
          if (!HW2Scene.hasRecorded) this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });
          HW2Scene.hasRecorded = true;
  - name: the menu asks for no recording
    caughtBy: replay-repeats-moves
    breaks: [replay-*]
    edits:
      - file: scenes/MainMenu.ts
        find: "recording: true,"
        replace: "recording: false,"
  # Part 7
  - name: the colour is invented in the shader
    caughtBy: laser-colour
    breaks: [laser-fades]
    edits:
      - file: shaders/laser.fshader
        find: "gl_FragColor = u_Color;"
        replace: "gl_FragColor = vec4(1.0, 0.0, v_Position.x + 0.5, 1.0);"
  - name: only the blue is passed
    caughtBy: laser-colour
    edits:
      - file: shaders/laser.fshader
        find: "gl_FragColor = u_Color;"
        replace: "gl_FragColor = vec4(1.0, 0.0, u_Color.b, u_Color.a);"
  - name: the uniform's name differs between the two sides
    caughtBy: laser-colour
    breaks: [laser-fades]
    edits:
      - file: shaders/LaserShaderType.ts
        find: '"u_Color"'
        replace: '"u_color"'
  - name: the colour is passed from 0 to 255
    caughtBy: laser-colour
    edits:
      - file: shaders/LaserShaderType.ts
        find: "toWebGL()"
        replace: "toArray()"
  - name: three numbers are passed for a vec4
    caughtBy: laser-colour
    breaks: [laser-fades]
    edits:
      - file: shaders/LaserShaderType.ts
        find: 'gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());'
        replace: 'gl.uniform3fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL().slice(0, 3));'
  - name: getOptions leaves the colour out
    caughtBy: laser-colour
    breaks: [laser-fades]
    edits:
      - file: shaders/LaserShaderType.ts
        find: ", color: gc.color"
        replace: ""
  - name: render never draws
    caughtBy: laser-colour
    breaks: [laser-fades]
    edits:
      - file: shaders/LaserShaderType.ts
        find: "gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);"
        replace: ""
  - name: a shader that does not compile
    caughtBy: laser-colour
    breaks: [laser-wave, laser-fades]
    edits:
      - file: shaders/laser.fshader
        find: "FREQUENCY = 34.0"
        replace: "FREQUENCY = 34"
  - name: main still calls linear_laser
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "*= sinwave_laser("
        replace: "*= linear_laser("
  - name: sinwave_laser still returns 1
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            return 1.0;
  - name: x is not scaled
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "FREQUENCY * position.x"
        replace: "position.x"
  - name: the sine is not scaled
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "AMPLITUDE * sin("
        replace: "sin("
  - name: the wave is too slight to see
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "AMPLITUDE = 0.016"
        replace: "AMPLITUDE = 0.001"
  - name: the wave is too fine to see
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "FREQUENCY = 34.0"
        replace: "FREQUENCY = 500.0"
  - name: the distance keeps its sign
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "abs(position.y - curve)"
        replace: "position.y - curve"
  - name: the beam is dark on the curve
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            return smoothstep(0.0, MAX_DISTANCE, dist);
  - name: the sine dims a straight beam
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            return linear_laser(position) * abs(sin(FREQUENCY * position.x));
  - name: the sine is of y
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "FREQUENCY * position.x"
        replace: "FREQUENCY * position.y"
  - name: the wave is square
    caughtBy: laser-wave
    edits:
      - file: shaders/laser.fshader
        find: "sin(FREQUENCY * position.x)"
        replace: "sign(sin(FREQUENCY * position.x))"
  - name: the beam does not fade
    caughtBy: laser-fades
    edits:
      - file: shaders/laser.fshader
        find: "gl_FragColor.a *="
        replace: "gl_FragColor.a ="
  - name: red, green and blue are passed from 0 to 255, and alpha as it is
    caughtBy: laser-colour
    edits:
      - file: shaders/LaserShaderType.ts
        find: 'gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());'
        replace: |-
          const { r, g, b, a } = options.color;
              gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), new Float32Array([r, g, b, a]));

variations:
  - name: events and their keys have other names
    edits:
      - file: HW2Events.ts
        find: 'HEALTH_CHANGE: "HEALTH_CHANGE"'
        replace: 'HEALTH_CHANGE: "hp"'
      - file: ai/PlayerController.ts
        find: "{ current: this.currentHealth, max: this.maxHealth }"
        replace: "{ hp: [this.currentHealth, this.maxHealth] }"
      - file: scenes/HW2Scene.ts
        find: 'this.handleHealthChange(event.data.get("current"), event.data.get("max"));'
        replace: 'this.handleHealthChange(...event.data.get("hp"));'
  - name: one combined event on every tick feeds the HUD
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
        replace: ""
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });"
        replace: ""
      - file: ai/PlayerController.ts
        find: "if (this.currentHealth <= this.minHealth) {"
        replace: |-
          this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir, health: this.currentHealth });
          if (this.currentHealth <= this.minHealth) {
      - file: scenes/HW2Scene.ts
        find: 'this.handleAirChange(event.data.get("current"), event.data.get("max"));'
        replace: |-
          this.handleAirChange(event.data.get("current"), event.data.get("max"));
          this.handleHealthChange(event.data.get("health"), 10);
  - name: the scene reads the controller
    edits:
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.HEALTH_CHANGE, data);"
        replace: ""
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.AIR_CHANGE, { current: this.currentAir, max: this.maxAir });"
        replace: ""
      - file: scenes/HW2Scene.ts
        find: "this.moveBackgrounds(deltaT);"
        replace: |-
          this.moveBackgrounds(deltaT);
          const { currentHealth, maxHealth, currentAir, maxAir } = this.player._ai;
          this.handleHealthChange(currentHealth, maxHealth);
          this.handleAirChange(currentAir, maxAir);
  - name: the bubble's AI hides it, and the scene remembers what it has caught
    edits:
      - file: ai/BubbleBehavior.ts
        find: "import { Vec2,"
        replace: |-
          import { HW2Events } from "../HW2Events";
          import { Receiver, Vec2,
      - file: ai/BubbleBehavior.ts
        find: "private owner!: Graphic;"
        replace: |-
          private owner!: Graphic;
          private receiver = new Receiver();
      - file: ai/BubbleBehavior.ts
        find: "this.owner = owner;"
        replace: |-
          this.owner = owner;
          this.receiver.subscribe(HW2Events.PLAYER_BUBBLE_COLLISION);
      - file: ai/BubbleBehavior.ts
        find: "if (this.owner.visible) {"
        replace: |-
          while (this.receiver.hasNextEvent()) {
            if (this.receiver.getNextEvent().data.get("id") === this.owner.id) this.owner.visible = false;
          }
          if (this.owner.visible) {
      - file: ai/BubbleBehavior.ts
        find: "public destroy(): void {}"
        replace: "public destroy(): void { this.receiver.destroy(); }"
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION);"
        replace: "this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION, { id: bubble.id });"
      - file: scenes/HW2Scene.ts
        find: 'private seed = "";'
        replace: |-
          private seed = "";
          private caught = new Set<number>();
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = false;"
        replace: |-
          if (this.caught.has(bubble.id)) continue;
          this.caught.add(bubble.id);
      - file: scenes/HW2Scene.ts
        find: "bubble.visible = true;"
        replace: |-
          bubble.visible = true;
          this.caught.delete(bubble.id);
  - name: an end event brings IDLE back
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: ""
      - file: ai/PlayerController.ts
        find: "PlayerAnimations.HIT, false"
        replace: 'PlayerAnimations.HIT, false, "HIT_OVER"'
      - file: ai/PlayerController.ts
        find: "this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);"
        replace: 'this.receiver.subscribe([HW2Events.PLAYER_MINE_COLLISION, "HIT_OVER"]);'
      - file: ai/PlayerController.ts
        find: "default:"
        replace: |-
          case "HIT_OVER":
            if (!this.isDead) this.owner.animation.play(PlayerAnimations.IDLE);
            break;
          default:
  - name: a timer of 7 ticks brings IDLE back
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: "this.hitTimer.start();"
      - file: ai/PlayerController.ts
        find: "private isDead = false;"
        replace: |-
          private isDead = false;
          private hitTimer = new Timer(117, () => this.isDead || this.owner.animation.play(PlayerAnimations.IDLE));
  - name: a timer of 2 seconds brings IDLE back from a looping HIT
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: "this.hitTimer.start();"
      - file: ai/PlayerController.ts
        find: "private isDead = false;"
        replace: |-
          private isDead = false;
          private hitTimer = new Timer(2000, () => this.isDead || this.owner.animation.play(PlayerAnimations.IDLE));
      - file: ai/PlayerController.ts
        find: "PlayerAnimations.HIT, false"
        replace: "PlayerAnimations.HIT, true"
  - name: update brings IDLE back once HIT has ended
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: ""
      - file: ai/PlayerController.ts
        find: "this.steer(deltaT);"
        replace: |-
          this.steer(deltaT);
          if (!this.owner.animation.isPlaying(PlayerAnimations.HIT)) this.owner.animation.playIfNotAlready(PlayerAnimations.IDLE);
  - name: HIT plays on every tick of the overlap, and IDLE is queued without a loop
    edits:
      - file: ai/PlayerController.ts
        find: "this.owner.animation.queue(PlayerAnimations.IDLE, true);"
        replace: "this.owner.animation.queue(PlayerAnimations.IDLE);"
      - file: ai/PlayerController.ts
        find: "if (this.isDead || !this.invincibleTimer.isStopped()) return;"
        replace: |-
          if (!this.isDead) this.hurt(0);
          if (this.isDead || !this.invincibleTimer.isStopped()) return;
  - name: DEATH loops
    edits:
      - file: ai/PlayerController.ts
        find: "PlayerAnimations.DEATH, false"
        replace: "PlayerAnimations.DEATH, true"
  - name: DEAD is the end event of DEATH
    edits:
      - file: ai/PlayerController.ts
        find: "PlayerAnimations.DEATH, false"
        replace: "PlayerAnimations.DEATH, false, HW2Events.DEAD"
      - file: ai/PlayerController.ts
        find: "this.emitter.fireEvent(HW2Events.DEAD);"
        replace: ""
  - name: DEAD fires on every tick, and the scene heeds the first
    edits:
      - file: ai/PlayerController.ts
        find: "if (!this.isDead) this.die();"
        replace: |-
          if (!this.isDead) this.die();
          this.emitter.fireEvent(HW2Events.DEAD);
      - file: scenes/HW2Scene.ts
        find: "this.gameOverTimer.start();"
        replace: "if (this.gameOverTimer.isStopped() && !this.gameOverTimer.hasRun()) this.gameOverTimer.start();"
  - name: invincible for exactly 1 second
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(1000)"
  - name: invincible for exactly 2 seconds, and blinking
    edits:
      - file: ai/PlayerController.ts
        find: "new Timer(1500)"
        replace: "new Timer(2000)"
      - file: ai/PlayerController.ts
        find: "this.steer(deltaT);"
        replace: |-
          this.steer(deltaT);
          this.owner.alpha = this.invincibleTimer.isStopped() || this.owner.alpha < 1 ? 1 : 0.4;
  - name: a timer hides the exploded mine
    edits:
      - file: ai/MineBehavior.ts
        find: "import { HW2Events }"
        replace: |-
          import { Timer } from "arcade-workbench/wolfie";
          import { HW2Events }
      - file: ai/MineBehavior.ts
        find: "private speed = 100;"
        replace: |-
          private speed = 100;
          private fuse = new Timer(500, () => (this.owner.visible = false));
      - file: ai/MineBehavior.ts
        find: "this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);"
        replace: |-
          if (this.fuse.isStopped() && this.owner.visible) this.fuse.start();
          this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING);
  - name: touching does not count, and the box comes from getBoundingRect
    edits:
      - file: scenes/HW2Scene.ts
        find: "return nearest.distanceTo(circle.center) <= circle.radius;"
        replace: "return nearest.sub(circle.center).magSq() < circle.r * circle.r;"
      - file: scenes/HW2Scene.ts
        find: "this.player.collisionShape as AABB"
        replace: "this.player.collisionShape.getBoundingRect()"
  - name: bubbles come every 100 ms, after extra random calls
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbleSpawnTimer.start();"
        replace: |-
          RandUtils.randInt(0, 9);
          this.bubbleSpawnTimer.reset();
          this.bubbleSpawnTimer.start(100);
  - name: bubbles come every 5 seconds, from one depth
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.bubbleSpawnTimer.start();"
        replace: "this.bubbleSpawnTimer.start(5000);"
      - file: scenes/HW2Scene.ts
        find: "RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y)"
        replace: "new Vec2(RandUtils.randInt(left + 64, right), bottom + this.worldPadding.y)"
  - name: despawning waits for the whole body
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.viewport.getHalfSize().clone().add(this.worldPadding)"
        replace: "this.viewport.getHalfSize().clone().add(this.worldPadding).add(node.boundary.halfSize)"
  - name: the wrap keeps the overshoot
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y = bottom;"
        replace: "player.positionY += bottom - top;"
      - file: scenes/HW2Scene.ts
        find: "player.position.y = top;"
        replace: "player.positionY -= bottom - top;"
  - name: the wrap counts the edge, and lands a pixel inside
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.position.y < top"
        replace: "player.position.y <= top"
      - file: scenes/HW2Scene.ts
        find: "player.position.y > bottom"
        replace: "player.position.y >= bottom"
      - file: scenes/HW2Scene.ts
        find: "player.position.y = bottom;"
        replace: "player.position.y = bottom - 1;"
      - file: scenes/HW2Scene.ts
        find: "player.position.y = top;"
        replace: "player.position.y = top + 1;"
  - name: wrap and lock come after the movement
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());"
        replace: ""
      - file: scenes/HW2Scene.ts
        find: "this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());"
        replace: ""
      - file: scenes/HW2Scene.ts
        find: "/** Called when the game-over screen"
        replace: |-
          /** Keeps the submarine in view. */
          public confine(): void {
            this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
            this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
          }

          /** Called when the game-over screen
      - file: ai/PlayerController.ts
        find: "this.steer(deltaT);"
        replace: |-
          this.steer(deltaT);
          this.owner.getScene().confine();
  - name: the lock uses a round 50
    edits:
      - file: scenes/HW2Scene.ts
        find: "player.sizeWithZoom.x"
        replace: "50"
  - name: the menu starts the recording
    edits:
      - file: scenes/HW2Scene.ts
        find: "this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });"
        replace: ""
      - file: scenes/MainMenu.ts
        find: "import { GameEventType,"
        replace: "import { BasicRecording, GameEventType,"
      - file: scenes/MainMenu.ts
        find: "case MainMenuEvent.PLAY_GAME:"
        replace: |-
          case MainMenuEvent.PLAY_GAME: {
            const seed = RandUtils.randomSeed();
            this.emitter.fireEvent(GameEventType.START_RECORDING, { recording: new BasicRecording(HW2Scene, { seed }) });
            this.sceneManager.changeToScene(HW2Scene, { seed, recording: true });
            break;
          }
          case "never":
  - name: the recording stops at death
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);"
        replace: ""
      - file: scenes/HW2Scene.ts
        find: "this.gameOverTimer.start();"
        replace: |-
          this.gameOverTimer.start();
          if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);
  - name: the recording stops back in the menu
    edits:
      - file: scenes/HW2Scene.ts
        find: "if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);"
        replace: ""
      - file: scenes/MainMenu.ts
        find: "extends BaseMenu {"
        replace: |-
          extends BaseMenu {
          /** Ends any recording. */
          public override initScene(): void {
            this.emitter.fireEvent(GameEventType.STOP_RECORDING);
          }

  - name: onEnd fires an event to change the scene
    edits:
      - file: scenes/MainMenu.ts
        find: "this.sceneManager.changeToScene(MainMenu)"
        replace: "this.emitter.fireEvent(GameEventType.CHANGE_SCENE, { scene: MainMenu })"
  - name: a replay asks to be recorded too
    edits:
      - file: scenes/HW2Scene.ts
        find: "{ seed: this.seed }"
        replace: "{ seed: this.seed, recording: true }"
  - name: render is written as for Wolfie2D, under another uniform name
    edits:
      - file: shaders/LaserShaderType.ts
        find: |-
          RectShaderType,
            type Color,
        replace: |-
          Mat4x4,
            RectShaderType,
            type Color,
      - file: shaders/LaserShaderType.ts
        find: 'gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());'
        replace: |-
          const buffer = this.resourceManager.getBuffer(this.bufferObjectKey);
          const corners = this.getVertices(options.size.x, options.size.y);
          gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
          gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW);
          const attribute = gl.getAttribLocation(program, "a_Position");
          gl.vertexAttribPointer(attribute, 2, gl.FLOAT, false, 2 * corners.BYTES_PER_ELEMENT, 0);
          gl.enableVertexAttribArray(attribute);
          this.translation.translate(new Float32Array([options.position.x - options.origin.x, 0]));
          this.scale.scale(options.size.clone().scale(2 / options.worldSize.x, 2 / options.worldSize.y));
          this.rotation.rotate(options.rotation);
          const matrix = Mat4x4.MULT(this.translation, this.scale, this.rotation);
          gl.uniformMatrix4fv(gl.getUniformLocation(program, "u_Transform"), false, matrix.toArray());
          const [r, g, b, a] = options.color.toWebGL();
          gl.uniform4f(gl.getUniformLocation(program, "tint"), r, g, b, a);
      - file: shaders/laser.fshader
        find: "uniform vec4 u_Color;"
        replace: "uniform vec4 tint;"
      - file: shaders/laser.fshader
        find: "gl_FragColor = u_Color;"
        replace: "gl_FragColor = tint;"
  - name: the colour is a uniform array from 0 to 255
    edits:
      - file: shaders/LaserShaderType.ts
        find: 'gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());'
        replace: 'gl.uniform1fv(gl.getUniformLocation(program, "u_Color[0]"), options.color.toArray());'
      - file: shaders/laser.fshader
        find: "uniform vec4 u_Color;"
        replace: "uniform float u_Color[4];"
      - file: shaders/laser.fshader
        find: "gl_FragColor = u_Color;"
        replace: "gl_FragColor = vec4(vec3(u_Color[0], u_Color[1], u_Color[2]) / 255.0, u_Color[3]);"
  - name: the colour is a varying, fed by the vertex shader
    edits:
      - file: shaders/laser.vshader
        find: "varying vec4 v_Position;"
        replace: |-
          varying vec4 v_Position;
          uniform vec4 u_Color;
          varying vec4 v_Color;
      - file: shaders/laser.vshader
        find: "v_Position = a_Position;"
        replace: |-
          v_Position = a_Position;
          v_Color = u_Color;
      - file: shaders/laser.fshader
        find: "uniform vec4 u_Color;"
        replace: "varying vec4 v_Color;"
      - file: shaders/laser.fshader
        find: "gl_FragColor = u_Color;"
        replace: "gl_FragColor.rgba = v_Color.rgba;"
  - name: the colour is set after the draw call
    edits:
      - file: shaders/LaserShaderType.ts
        find: 'gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());'
        replace: ""
      - file: shaders/LaserShaderType.ts
        find: "gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);"
        replace: |-
          gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
          gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), options.color.toWebGL());
  - name: the beam has a white core and shaded sides
    edits:
      - file: shaders/laser.fshader
        find: "gl_FragColor.a *= sinwave_laser(v_Position);"
        replace: |-
          float glow = sinwave_laser(v_Position);
          gl_FragColor.rgb = mix(u_Color.rgb * glow, vec3(1.0), smoothstep(0.85, 1.0, glow));
          gl_FragColor.a *= glow;
  - name: a slight, fast, wide wave, with a macro and reversed smoothstep edges
    edits:
      - file: shaders/laser.fshader
        find: "float curve = AMPLITUDE * sin(FREQUENCY * position.x);"
        replace: |-
          #define PHASE 1.3
          float curve = 0.005 * cos(150.0 * position.x + PHASE);
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            float distance = dist;
            return smoothstep(0.02, 0.0, distance);
  - name: a tall, slow wave with a linear falloff four times as wide
    edits:
      - file: shaders/laser.fshader
        find: "float curve = AMPLITUDE * sin(FREQUENCY * position.x);"
        replace: "float curve = 0.025 * sin(30.0 * position.x);"
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            return 1.0 - dist / 0.1;
  - name: a thin wave with hard edges
    edits:
      - file: shaders/laser.fshader
        find: |-
          float dist = abs(position.y - curve);
            return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
        replace: |-
          float dist = abs(position.y - curve);
            if (dist > 0.002) discard;
            return 1.0;
  - name: a wave that travels as the beam fades
    edits:
      - file: shaders/laser.fshader
        find: "FREQUENCY * position.x"
        replace: "FREQUENCY * position.x + 20.0 * u_Color.a"
  - name: the beam keeps its full alpha
    misses: [laser-fades]
    edits:
      - file: shaders/laser.fshader
        find: "gl_FragColor.a *="
        replace: "gl_FragColor.a ="
