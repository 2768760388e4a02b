# What users may rely on. Add to these lists, and never take from them: see docs/architecture.md.
commands:
  arcade: -V --version --course
  check: --solution --dir --seed --json --watch --poll
  play: --solution --dir --seed --record --mute --web --port --no-open --poll
  replay: --solution --dir --seed --save --mute --web --port --no-open --poll
  web: --port --no-open --poll --build --with-solutions
  why: --solution --dir --seed --json
  hint: --solution --dir --seed --level
  init:
  reset: -y --yes
  pack: --out --dir
  grade: --out --jobs --roster --column --replace --settings --due --timezone --seed --against --shard --fresh
  mark: --marker --port --no-open --download --roster --settings
  merge: --out --jobs --download --roster --settings --replace
  gradescope: --out --settings --node
  release: --out --settings --only
  new: --kit
  audit: --seeds --match --mutate --why --verbose
kits:
  pygame: runGame Game KeyEvent choice randint Rect playSound image Surface
  pygame.Game: handleEvent update display
  pygame.KeyEvent: type key
  pygame.Rect:
    x y width height left right top bottom centerX centerY center topLeft copy move moveIp
    clamp clampIp inflate collideRect contains toString
    topRight bottomLeft bottomRight midTop midBottom midLeft midRight
  pygame.image: load
  pygame.Surface: getWidth getHeight getRect blit fill drawText toString
  simplegame: HEIGHT WIDTH Position changeImage createElement getImage getPosition getRotationAngle
    moveByOffset moveToPosition rotateBy GameElement drawBackground drawBackgroundImage drawElement
    drawTextOnScreen TextStyle manageBackgroundMusic playSoundClip MusicAction
    cancelCallbackSchedule scheduleCallbackAfter scheduleCallbackEvery getKeyPressed runGame
  simplegame.GameElement: id
  simplegame.TextStyle: fontSize color outlineColor bold alpha align
  wolfie: AnimationManager CanvasNode GameNode AI Color Emitter EventQueue GameEvent GameEventType
    Receiver Game GameOptions Graphic GraphicType Rect Input Layer Spritesheet Mat4x4 MathUtils
    BasicRecording RandUtils Scene ShaderContext RectShaderType ResourceManager AABB Circle Shape
    AnimatedSprite Sprite Timer Button Label UIElementType Vec2 Viewport
  wolfie.AnimationManager: currentAnimation getIndex play playIfNotAlready queue isPlaying pause resume stop
  wolfie.CanvasNode: id position size scale rotation visible alpha ai aiActive positionX positionY
    sizeWithZoom boundary collisionShape _ai setCollisionShape addAI setAIActive contains getScene
    getLayer destroy toString
  wolfie.AI: initializeAI activate update handleEvent destroy
  wolfie.Color: r g b a set clone toArray toWebGL toString TRANSPARENT BLACK WHITE RED ORANGE YELLOW
    GREEN CYAN BLUE MAGENTA
  wolfie.Emitter: fireEvent
  wolfie.EventQueue: addEvent subscribe unsubscribe getInstance
  wolfie.GameEvent: type data isType toString
  wolfie.GameEventType: START_RECORDING STOP_RECORDING PLAY_RECORDING PLAY_SOUND CHANGE_SCENE
  wolfie.Receiver: subscribe unsubscribe hasNextEvent getNextEvent peekNextEvent ignoreEvents destroy
  wolfie.Game: start
  wolfie.GameOptions: canvasSize inputs shaders
  wolfie.Graphic: color alpha setColor useCustomShader
  wolfie.GraphicType: RECT
  wolfie.Input: isPressed isJustPressed isKeyPressed isKeyJustPressed ignoreKey isMousePressed
    isMouseJustPressed getMousePosition
  wolfie.Layer: scene name depth setHidden isHidden
  wolfie.Mat4x4: translate scale rotate toArray IDENTITY MULT
  wolfie.MathUtils: clamp clamp01 clampLow clampLow0 clampMagnitude changeRange lerp invLerp between
    sign floorToPlace
  wolfie.BasicRecording: sceneClass initOptions
  wolfie.RandUtils: seed randomSeed random randFloat randInt randVec randColor
  wolfie.Scene: viewport sceneManager add load emitter receiver initScene loadScene startScene
    updateScene unloadScene addLayer addUILayer getLayer getViewport update render destroy
  wolfie.ShaderContext: TRIANGLE_STRIP ARRAY_BUFFER STATIC_DRAW FLOAT drawArrays getUniformLocation
    uniform1f uniform2f uniform3f uniform4f uniform1i uniform1fv uniform2fv uniform3fv uniform4fv
    uniformMatrix4fv vertexAttrib3f vertexAttrib4f vertexAttrib3fv vertexAttrib4fv useProgram
    bindBuffer bufferData vertexAttribPointer enableVertexAttribArray getAttribLocation
  wolfie.RectShaderType: programKey resourceManager bufferObjectKey translation scale rotation
    getOptions render initBufferObject getVertices
  wolfie.ResourceManager: getShaderProgram createBuffer getBuffer getInstance
  wolfie.AABB: center halfSize topLeft topRight bottomLeft bottomRight getHalfSize setHalfSize
    getBoundingCircle containsPoint intersectPoint overlaps touchesAABB overlapArea clone toString
  wolfie.Circle: center radius r halfSize getBoundingCircle containsPoint overlaps clone toString
  wolfie.Shape: center halfSize x y hw hh left right top bottom getBoundingRect getBoundingCircle
    containsPoint overlaps clone
  wolfie.AnimatedSprite: animation
  wolfie.Sprite: alpha
  wolfie.Timer: start reset pause stop isStopped isPaused isActive hasRun toString
  wolfie.Button: onClickEventId onClick
  wolfie.Label: alpha text fontSize hAlign textColor backgroundColor setText setTextColor
  wolfie.UIElementType: LABEL BUTTON
  wolfie.Vec2: x y set copy zero add sub inc mult div scale normalize scaleTo rotateCCW clone scaled
    normalized vecTo dirTo mag magSq distanceTo distanceSqTo dot equals strictEquals isZero toArray
    toFixed toString ZERO UP DOWN LEFT RIGHT INF lerp
  wolfie.Viewport: getCenter getHalfSize getView getOrigin getZoomLevel includes
assignments:
  froggy files:
    Frog.ts Road.ts given/Scene.ts given/Scoreboard.ts given/Vehicle.ts given/constants.ts
    given/main.ts
  froggy given/Scene.ts: Scene
  froggy given/Scoreboard.ts: Scoreboard
  froggy given/Vehicle.ts: Vehicle
  froggy given/constants.ts: WIDTH HEIGHT ROAD_WIDTH TRAVEL_AMOUNT Direction
  froggy checks: frog-loads-pictures frog-has-rect frog-starts-at-position frog-starts-resting
    frog-starts-facing-forward frog-jump-starts-hop frog-ignores-jump-in-mid-air frog-hops
    frog-hops-in-direction frog-hop-counts-down frog-hops-smoothly frog-rests frog-stays-on-screen
    frog-hop-into-edge-ends frog-is-drawn frog-shows-jump-picture frog-shows-rest-picture
    road-has-vehicles road-has-four-vehicles road-vehicles-in-lane road-first-at-edge
    road-lines-up-behind road-gaps-in-range road-gaps-vary road-moves-vehicles road-recycles
    road-recycles-to-end-of-list road-reuses-vehicles road-keeps-flowing road-recycled-gap
    road-recycled-gaps-vary road-recycles-off-screen game-plays style-doc-comments
    style-space-before-bracket
    style-space-around-operators style-space-after-commas
  beathero files: beatHero.ts given/constants.ts
  beathero checks: timer-counts-down timer-waits timer-ends-game beats-gone-at-end music-plays
    beats-keep-coming beats-wait beats-fall-straight beats-three-streams beats-random-stream
    beats-random-direction beats-pictures beats-clear-of-widgets lowest-beat-only
    lowest-skips-stopped hit-possible hit-right-key miss-wrong-key stray-keys key-indicator
    verdict-stops-beat verdict-lingers falling-beats-stay miss-at-floor hit-shows-points
    miss-shows-nothing verdict-sounds zone-colors zone-speeds zone-turns zone-turn-counts
    score-shown score-only-hits score-by-zone score-labels score-final score-frozen draw-only-draws
    uses-collections never-crashes a-plus-option style-doc-comments style-space-before-bracket
    style-space-around-operators style-space-after-commas
  submarine files: HW2Events.ts ai/BubbleBehavior.ts ai/MineBehavior.ts ai/PlayerController.ts
    scenes/HW2Scene.ts scenes/MainMenu.ts shaders/LaserShaderType.ts shaders/laser.fshader
    shaders/laser.vshader given/BaseMenu.ts given/BaseScene.ts given/GameOver.ts given/Hud.ts
    given/LaserBehavior.ts given/MenuScene.ts given/SeaScene.ts given/constants.ts given/main.ts
    given/options.ts given/pools.ts given/shaders/BubbleShaderType.ts given/shaders/bubble.fshader
    given/shaders/bubble.vshader given/spritesheets.ts
  submarine given/BaseMenu.ts: MainMenuEvent default
  submarine given/BaseScene.ts: default
  submarine given/GameOver.ts: default
  submarine given/Hud.ts: Bar default
  submarine given/LaserBehavior.ts: default
  submarine given/MenuScene.ts: default
  submarine given/SeaScene.ts: default
  submarine given/constants.ts: SCREEN_SIZE HW2Controls HW2Layers HW2Shaders
  submarine given/options.ts: GAME_OPTIONS
  submarine given/pools.ts: makeBubble makeMine makeLaser
  submarine given/shaders/BubbleShaderType.ts: default
  submarine given/spritesheets.ts: PLAYER_SHEET MINE_SHEET
  submarine checks: player-hit-by-mine player-hit-suffocating player-returns-to-idle player-death
    game-over mine-explodes mine-hides-after-exploding mines-explode-again health-bar air-bar
    mine-costs-one invincible-after-hit invincibility-ends suffocates-while-invincible circle-sides
    circle-corners bubble-pops bubble-gives-air bubbles-are-round bubble-count
    air-stays-below-maximum bubble-spawns bubble-spawn-place bubble-timer-restarts
    beam-explodes-mine laser-recharges
    bubble-pool-exhausted despawn-past-padding despawn-spares-padding pools-refill wrap wrap-in-play
    wrap-rests-on-edge lock lock-in-play arguments-unchanged replay-repeats-moves
    replay-returns-to-menu replay-repeats-world replay-twice replay-second-game laser-colour
    laser-fades laser-wave style-doc-comments style-space-before-bracket
    style-space-around-operators style-space-after-commas
