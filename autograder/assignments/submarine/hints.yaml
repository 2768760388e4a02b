- title: Show the damage
  checks: [player-hit-by-mine, player-hit-suffocating, player-returns-to-idle]
  hints:
    - "The submarine is hurt in two places: in update, when it has no air, and when a mine's event arrives. The controller hears that event only once it has subscribed to it."
    - Both kinds of damage can happen on many ticks in a row. Which of the animation's methods leaves an animation alone if it is already showing?
    - "HIT does not loop, so it ends and stays on its last picture. Something must bring IDLE back: queueing it behind HIT is the shortest way, and an end event or a timer works too."

- title: Die, and end the game
  checks: [player-death, game-over]
  hints:
    - Once the health is 0, the early return in update is taken on every tick. Which things in there should happen only on the first of those ticks?
    - Each DEAD event makes the scene start its 3-second timer from the beginning. Let the controller remember that it has died.
    - A mine that still overlaps the wreck goes on sending events, and a timer may still be running. Neither may play HIT or IDLE once the submarine is dead. If only the whole game goes wrong, play it, and look for a method that changes a vector which another reads.

- title: Blow up a rammed mine
  checks: [mine-explodes, mine-hides-after-exploding, mines-explode-again]
  hints:
    - MineBehavior already does all of this for a laser hit. Follow that event from the subscription to the moment when the mine is hidden.
    - Every mine gets every collision event, so compare the event's id with the owner's. The event also comes again on each tick of the overlap, and that must not restart the explosion.
    - "The animation's third argument is the event that hides the mine afterwards. If you keep a flag of your own, clear it in activate: the same mine is used again."

- title: Update the health bar
  checks: [health-bar]
  hints:
    - "The laser's charges already reach the HUD. Follow CHARGE_CHANGE through its four steps: named in HW2Events, fired by the controller, subscribed to and handled by the scene."
    - "Health changes in two places: suffocation and mines. One small method that changes it and tells the scene serves both."
    - "Tell the scene after the change, and mind the early return in update: a report at the end of update never tells of the last point of health. The data's keys must be spelt alike on both sides."

- title: Update the air bar
  checks: [air-bar]
  hints:
    - "This goes the same way as the laser's charges: an event of your own, fired by the controller, that the scene subscribes to and hands to handleAirChange."
    - The air changes a little on every tick, not only when a bubble is caught. Pass the current air first and the maximum second.

- title: Lose health to a mine
  checks: [mine-costs-one, invincible-after-hit, invincibility-ends, suffocates-while-invincible]
  hints:
    - One mine sends its event on every tick of the overlap, some 30 times. Only the first may cost health, and invincibility is what stops the rest.
    - A Timer counts milliseconds and knows whether it is stopped. Start one when a mine costs health, and ignore mines for as long as it runs. Its reset does not start it.
    - Ask about invincibility where the mine's event is handled, not where health is taken off, or it will protect from suffocation too. A mine that costs nothing must not start the timer again.

- title: Test a box against a circle
  checks: [circle-sides, circle-corners]
  hints:
    - "Draw a box and some circles: beside it, over a corner, just off a corner, inside it. For each circle, mark the point of the box that is nearest to the circle's centre."
    - The two overlap when that nearest point lies in the circle. It can be found one axis at a time. Mind that a box's x and y are its centre.
    - On each axis, the nearest point is the circle's centre, held between the box's two sides. MathUtils has a function for holding a number in a range.

- title: Catch bubbles
  checks: [bubble-pops, bubble-gives-air, bubbles-are-round, bubble-count, air-stays-below-maximum]
  hints:
    - "handleMinePlayerCollisions in given/BaseScene.ts has the same outline: go through the pool, skip what is hidden, test, fire an event, count."
    - Only the controller knows the air, so it must subscribe to the bubble's event, add 1, and keep the result within the maximum.
    - An event arrives a tick late, and the scene runs before the AIs. If the bubble waits for the event to hide itself, the scene catches it twice. Who can hide it at once?

- title: Keep the laser working
  checks: [beam-explodes-mine, laser-recharges]
  hints:
    - The laser worked in the stubs, so something that you changed has broken it. Look at the switches and the subscriptions that you added to.
    - A mine needs its case for LASER_MINE_COLLISION, whose data calls the mine's id mineId. The controller needs its case for SHOOT_LASER, which starts the wait for the next charge.

- title: Spawn bubbles
  checks: [bubble-spawns, bubble-spawn-place, bubble-timer-restarts, bubble-pool-exhausted]
  hints:
    - "Read spawnMine in given/BaseScene.ts. A bubble differs in three things: the pool, the place and the timer."
    - The viewport's getView gives the screen as a box with a left, a right and a bottom. The padding starts at that bottom. randVec takes both ends of x first, then both ends of y.
    - Looking for a hidden bubble can find nothing, and then the method must stop before it touches the timer. A Timer runs again only after start.

- title: Despawn mines and bubbles
  checks: [despawn-past-padding, despawn-spares-padding, pools-refill]
  hints:
    - Despawning is only hiding. Write down the four limits from the handout's drawing, then work out how to get each from the viewport and worldPadding.
    - On each axis a node may be as far from the viewport's centre as the half size plus the padding. Being too far on either axis is enough.
    - getHalfSize returns the viewport's own vector, and add changes the vector that it is called on. Clone it first, or work with plain numbers.

- title: Wrap from top to bottom
  checks: [wrap, wrap-in-play, wrap-rests-on-edge]
  hints:
    - A node's position is its centre, so the sprite's size plays no part here. The top edge is half a screen above the viewport's centre, and y grows downward.
    - "After moving the player to the other edge, a second test must not send it straight back: not in the same call, and not on the next tick. Think about being exactly on the edge."
    - Nothing calls wrapPlayer until you do. updateScene runs on every tick, and the viewport has the other two arguments.

- title: Lock the left and the right
  checks: [lock, lock-in-play, arguments-unchanged]
  hints:
    - It is the sprite's side that must stay on the screen, but position is its centre. How close to the edge may the centre come?
    - size is the whole picture before scaling, 256 pixels. Look in the kit's reference for the property that gives half of the size as it is drawn.
    - Work with the x numbers and not with whole vectors, since sub and add would change the viewport itself. Then call lockPlayer from updateScene.

- title: Record and replay
  checks: [replay-repeats-moves, replay-returns-to-menu]
  hints:
    - "It takes three events, fired at three moments: when a game starts, when it is over, and when the menu's button is pressed. A recording that was never stopped cannot be played."
    - BasicRecording takes the scene's class, not the running scene. The event's data must hold it under the key that the handout names.
    - onEnd is a function that the kit calls later. Write it as an arrow function that changes the scene, or the change happens at once.

- title: Make the replay exact
  checks: [replay-repeats-world, replay-twice, replay-second-game]
  hints:
    - A replay runs your scene again with the same keys. Mines come from RandUtils, which repeats itself only after it is given the same seed.
    - The stub keeps a seed in initScene, and never applies it. Both the game and its replay must assign it before the first mine spawns.
    - A replay's initScene gets only the options that you gave to BasicRecording. If the seed is not among them, it makes up a new one.

- title: Colour the beam
  checks: [laser-colour, laser-fades]
  hints:
    - "Compare the files in given/shaders with yours. The colour takes three steps: from the Graphic into the options, from the options into a uniform, and from the uniform into the pixel."
    - The uniform's name and its size must be the same in the .ts file and in the shader, or it silently reads as zero. Set it before the draw call.
    - A shader wants colours from 0 to 1, and a Color has a method for that. To fade as well, let the colour's alpha and the beam's shape multiply each other.

- title: Make the beam a wave
  checks: [laser-wave]
  hints:
    - linear_laser measures how far a pixel is above or below the line y = 0. A wave is the same, but the line's height depends on x.
    - The numbers are small. x spans 1 in all, so it must be multiplied a good deal before its sine makes several waves. The sine itself must be shrunk to fit within 0.035.
    - A distance is never negative, on either side of the curve. And main still calls linear_laser until you change it.
