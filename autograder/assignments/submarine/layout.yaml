# The original course's repositories, which are graded as they were handed in: see docs/cse380.md.
# layout-fingerprints.json is made from its starter, commit 29db843 of WolfieEngine/CSE380-HW2-S23.
title: a CSE 380 homework 2 repository
# The folder in engine/kits that stands in for the engine.
kit: wolfie/original
controls: WASD steers, a click fires
entry: src/main.ts
# A submission is in this layout if a file of this name holds this text.
marker: { file: src/hw2/scenes/HW2Scene.ts, holds: /Wolfie2D/ }
codeFolder: src/
# Pictures, spritesheets, sounds and shaders are loaded from here.
assetFolder: dist/

# Where the files that our rigs and checks name lie. The first prefix that fits decides.
paths:
  given/main: src/main
  shaders/laser.: dist/hw2_assets/shaders/laser.
  "": src/hw2/

# The cells of a spritesheet with this animation are drawn as <name>-sheet-<index>.
sheetNames: { DEATH: sub, EXPLODING: mine }

engine:
  # Never run.
  folder: src/Wolfie2D/

  # The kit's name for each module's default export, or for each of its exports.
  # Using any other of the engine's modules makes a result unsure.
  modules:
    AI/ControllerAI: ControllerAI
    AI/StateMachineAI: StateMachineAI
    DataTypes/Collections/ArrayQueue: ArrayQueue
    DataTypes/Collections/List: List
    DataTypes/Collections/Map: StringMap
    DataTypes/Collections/Stack: Stack
    DataTypes/Functions/NullFunc: NullFunc
    DataTypes/Mat4x4: Mat4x4
    DataTypes/Shapes/AABB: AABB
    DataTypes/Shapes/Circle: Circle
    DataTypes/Shapes/Shape: Shape
    DataTypes/State/State: State
    DataTypes/State/StateMachine: StateMachine
    DataTypes/Vec2: Vec2
    Debug/Debug: Debug
    Events/Emitter: Emitter
    Events/EventQueue: EventQueue
    Events/GameEvent: GameEvent
    Events/GameEventType: { GameEventType: GameEventType }
    Events/Receiver: Receiver
    Input/Input: Input
    Input/InputHandler: { default: InputHandler, InputHandlers: InputHandlers }
    Loop/Game: Game
    Nodes/CanvasNode: CanvasNode
    Nodes/GameNode: { default: GameNode, TweenableProperties: TweenableProperties }
    Nodes/Graphic: Graphic
    Nodes/Graphics/GraphicTypes: { GraphicType: GraphicType }
    Nodes/Graphics/Rect: Rect
    Nodes/Sprites/AnimatedSprite: AnimatedSprite
    Nodes/Sprites/Sprite: Sprite
    Nodes/UIElement: Label
    Nodes/UIElements/Button: Button
    Nodes/UIElements/Label: { default: Label, HAlign: HAlign, VAlign: VAlign }
    Nodes/UIElements/UIElementTypes: { UIElementType: UIElementType }
    Playback/BasicRecorder: BasicRecorder
    Playback/BasicRecording: BasicRecording
    Playback/BasicReplayer: BasicReplayer
    Registry/RegistryManager: RegistryManager
    Rendering/Animations/AnimationManager: AnimationManager
    Rendering/Animations/AnimationTypes: { AnimationState: AnimationState }
    Rendering/WebGLRendering/ShaderType: RectShaderType
    Rendering/WebGLRendering/ShaderTypes/QuadShaderType: RectShaderType
    Rendering/WebGLRendering/ShaderTypes/RectShaderType: RectShaderType
    ResourceManager/ResourceManager: ResourceManager
    Scene/Layer: Layer
    Scene/Layers/UILayer: UILayer
    Scene/Scene: Scene
    Scene/SceneManager: SceneManager
    SceneGraph/Viewport: Viewport
    Timing/Timer: { default: Timer, TimerState: TimerState }
    Timing/TimerManager: TimerManager
    Utils/Color: Color
    Utils/EaseFunctions: { default: EaseFunctions, EaseFunctionType: EaseFunctionType }
    Utils/MathUtils: MathUtils
    Utils/RandUtils: RandUtils
    Utils/RenderingUtils: RenderingUtils

  # Numbers that the kit reads, as the untouched engine has them.
  settings: { inboxSize: 100, queueSize: 100 }

  # Edits that leave a result sure. Formatting, comments, imports, logging and access modifiers
  # always do. A pattern is matched against the code with all of those and all spaces taken out.
  # With `sets`, the number that it captures becomes those settings.
  harmless:
    # Larger inboxes.
    - file: Events/Receiver
      pattern: &size 'MAX_SIZE(?::number)?=(\d[\d_]*(?:[e*]\d+)*)'
      sets: [inboxSize]
    - file: Events/Receiver
      pattern: &queue 'newQueue(?:<\w+>)?\((?:this\.MAX_SIZE|([\d_e*]+))\)'
      sets: [inboxSize]
    - { file: Events/EventQueue, pattern: *size, sets: [queueSize] }
    - { file: Events/EventQueue, pattern: *queue, sets: [queueSize] }
    - file: ArrayQueue
      pattern: 'this\.MAX_ELEMENTS=(?:maxElements|([\d_e*]+))'
      sets: [inboxSize, queueSize]
    # Defaults that no inbox uses.
    - { file: ArrayQueue|Stack, pattern: 'maxElements:number=[\d_e*]+' }
    # Releasing held keys, which the kit does at every change of scene.
    - pattern: '(?:this\.emitter|newEmitter\(\))\.fireEvent\((?:GameEventType\.(?:CANVAS_BLUR|KEY_UP|MOUSE_UP)|"canvas_blur")[^()]*\)'
    - pattern: '(?:this\.eventQueue|EventQueue\.getInstance\(\))\.addEvent\(newGameEvent\((?:GameEventType\.(?:CANVAS_BLUR|KEY_UP|MOUSE_UP)|"canvas_blur")[^()]*\)\)'
    - pattern: '(?:Input|this|\(Inputasany\)|\(<any>Input\))(?:\.clearKeyPresses|\["clearKeyPresses"\])\(\)'
    - pattern: '(?:Input|this)\.key(?:Just)?Pressed\.(?:clear\(\)|forEach\(\(?\w+(?::string)?\)?=>(?:Input|this)\.key(?:Just)?Pressed\.set\(\w+,false\)\))'
    - { file: InputHandler, pattern: 'this\.handleBlur\((?:\w*|newEvent\("\w*"\))\)' }

  # Any other edit makes a result unsure if a check is not passed. Here the first file that fits
  # narrows that to some checks, or to none for what the homework never runs.
  affects:
    - file: ^(Tests|Debug|Pathfinding|DataTypes/(Interfaces|Playback|Graphs|Tilesets))/|Tilemap|Goap|QuadTree|CanvasRender|BattleSystem|Perlin
      checks: []
    - file: ^Rendering/WebGL|^Registry/
      checks: [laser-colour, laser-wave, laser-fades]
    - file: ^Playback/
      checks:
        - replay-repeats-moves
        - replay-repeats-world
        - replay-returns-to-menu
        - replay-twice
        - replay-second-game
