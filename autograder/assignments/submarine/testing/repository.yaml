# A finished homework in the original course's layout, by path. Its pictures are cut from ours by
# repository.ts. It has no engine folder, which is never run in any case.
src/main.ts: |
  import Game from "./Wolfie2D/Loop/Game";
  import RegistryManager from "./Wolfie2D/Registry/RegistryManager";
  import MainMenu from "./hw2/scenes/MainMenu";
  import LaserShaderType from "./hw2/shaders/LaserShaderType";

  for (const name of ["laser", "bubble"]) {
    const stem = `./hw2_assets/shaders/${name}`;
    RegistryManager.shaders.registerAndPreloadItem(name, LaserShaderType, `${stem}.vshader`, `${stem}.fshader`);
  }
  new Game({
    canvasSize: { x: 900, y: 900 },
    clearColor: { r: 0, g: 0.1, b: 0.2 },
    inputs: ["w", "a", "s", "d"].map((key) => ({ name: key, keys: [key] })),
    useWebGL: true,
  }).start(MainMenu, {});

src/hw2/HW2Events.ts: |
  export const HW2Events = {
    PLAYER_MINE_COLLISION: "rammed",
    LASER_MINE_COLLISION: "shot",
    MINE_EXPLODED: "exploded",
    BUBBLE_CAUGHT: "caught",
    SHOOT_LASER: "fired",
    GAUGES: "gauges",
    DEAD: "dead",
  };

src/hw2/labels.ts: |
  import Vec2 from "../Wolfie2D/DataTypes/Vec2";
  import { UIElementType } from "../Wolfie2D/Nodes/UIElements/UIElementTypes";
  import Scene from "../Wolfie2D/Scene/Scene";
  import Color from "../Wolfie2D/Utils/Color";

  export function addText(scene: Scene, text: string, y: number, type = UIElementType.LABEL) {
    const label = scene.add.uiElement(type, "ui", { position: new Vec2(450, y), text });
    label.textColor = Color.WHITE;
    label.size.set(200, 50);
    return label;
  }

  export function addBar(scene: Scene, x: number, y: number, width: number, color: Color) {
    const bar = scene.add.uiElement(UIElementType.LABEL, "ui", { position: new Vec2(x, y), text: "" });
    bar.size.set(width, 25);
    bar.backgroundColor = color;
    bar.borderColor = color.a > 0 ? Color.TRANSPARENT : Color.BLACK;
    return bar;
  }

src/hw2/scenes/MainMenu.ts: |
  import { GameEventType } from "../../Wolfie2D/Events/GameEventType";
  import { UIElementType } from "../../Wolfie2D/Nodes/UIElements/UIElementTypes";
  import Scene from "../../Wolfie2D/Scene/Scene";
  import RandUtils from "../../Wolfie2D/Utils/RandUtils";
  import { addText } from "../labels";
  import HW2Scene from "./HW2Scene";

  export default class MainMenu extends Scene {
    startScene(): void {
      this.addUILayer("ui");
      addText(this, "Play", 350, UIElementType.BUTTON).onClick = () =>
        this.sceneManager.changeToScene(HW2Scene, { seed: RandUtils.randomSeed() });
      const onEnd = () => this.sceneManager.changeToScene(MainMenu);
      addText(this, "Play Recording", 650, UIElementType.BUTTON).onClick = () =>
        this.emitter.fireEvent(GameEventType.PLAY_RECORDING, { onEnd });
    }
  }

src/hw2/scenes/GameOver.ts: |
  import Input from "../../Wolfie2D/Input/Input";
  import Scene from "../../Wolfie2D/Scene/Scene";
  import { addText } from "../labels";
  import MainMenu from "./MainMenu";

  export default class GameOver extends Scene {
    startScene(): void {
      this.addUILayer("ui");
      addText(this, "Game Over", 250);
      addText(this, "A click leads to the menu", 750);
    }

    updateScene(): void {
      if (Input.isMouseJustPressed()) this.sceneManager.changeToScene(MainMenu);
    }
  }

src/hw2/scenes/HW2Scene.ts: |
  import AABB from "../../Wolfie2D/DataTypes/Shapes/AABB";
  import Circle from "../../Wolfie2D/DataTypes/Shapes/Circle";
  import Vec2 from "../../Wolfie2D/DataTypes/Vec2";
  import { GameEventType } from "../../Wolfie2D/Events/GameEventType";
  import CanvasNode from "../../Wolfie2D/Nodes/CanvasNode";
  import { GraphicType } from "../../Wolfie2D/Nodes/Graphics/GraphicTypes";
  import BasicRecording from "../../Wolfie2D/Playback/BasicRecording";
  import Scene from "../../Wolfie2D/Scene/Scene";
  import Timer from "../../Wolfie2D/Timing/Timer";
  import Color from "../../Wolfie2D/Utils/Color";
  import MathUtils from "../../Wolfie2D/Utils/MathUtils";
  import RandUtils from "../../Wolfie2D/Utils/RandUtils";
  import BubbleBehavior from "../ai/BubbleBehavior";
  import LaserBehavior from "../ai/LaserBehavior";
  import MineBehavior from "../ai/MineBehavior";
  import PlayerController from "../ai/PlayerController";
  import { HW2Events } from "../HW2Events";
  import { addBar } from "../labels";
  import GameOver from "./GameOver";

  const times = (count: number, make: (index: number) => unknown) =>
    Array.from({ length: count }, (_, index) => make(index));

  export default class HW2Scene extends Scene {
    worldPadding = new Vec2(64, 64);
    mineSpawnTimer = new Timer(500);
    bubbleSpawnTimer = new Timer(2500);
    gameOverTimer = new Timer(3000);

    initScene({ seed }): void {
      RandUtils.seed = seed;
      const recording = new BasicRecording(HW2Scene, { seed });
      this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });
    }

    loadScene(): void {
      this.load.image("sea", "hw2_assets/sprites/sea.png");
      this.load.spritesheet("boat", "hw2_assets/spritesheets/boat.json");
      this.load.spritesheet("urchin", "hw2_assets/spritesheets/urchin.json");
    }

    startScene(): void {
      this.addLayer("sea");
      this.addUILayer("ui");
      this.add.sprite("sea", "sea").position.set(450, 450);
      this.player = this.addBody("boat", 0.4, PlayerController);
      this.player.position.set(450, 450);
      this.bubbles = times(10, () => this.addQuad("bubble", Color.CYAN, BubbleBehavior));
      this.mines = times(15, () => this.addBody("urchin", 0.3, MineBehavior));
      this.lasers = times(4, () => this.addQuad("laser", Color.RED, LaserBehavior));
      for (const bubble of this.bubbles) bubble.setCollisionShape(new Circle(Vec2.ZERO, 25));
      for (const node of [...this.bubbles, ...this.mines, ...this.lasers]) node.visible = false;

      this.chrgBarLabels = times(4, (index) => addBar(this, 575 + 75 * index, 50, 75, Color.GREEN));
      this.healthBar = addBar(this, 225, 50, 300, Color.GREEN);
      this.airBar = addBar(this, 225, 100, 300, Color.CYAN);
      this.healthBarBg = addBar(this, 225, 50, 300, Color.TRANSPARENT);
      this.airBarBg = addBar(this, 225, 100, 300, Color.TRANSPARENT);
      this.receiver.subscribe([HW2Events.GAUGES, HW2Events.SHOOT_LASER, HW2Events.DEAD]);
      this.mineSpawnTimer.start();
      this.bubbleSpawnTimer.start();
    }

    addBody(key: string, scale: number, behavior) {
      const body = this.add.animatedSprite(key, "sea");
      body.scale.set(scale, scale);
      body.setCollisionShape(new AABB(Vec2.ZERO, body.sizeWithZoom));
      body.addAI(behavior);
      return body;
    }

    addQuad(shader: string, color: Color, behavior) {
      const quad = this.add.graphic(GraphicType.RECT, "sea", { position: Vec2.ZERO, size: new Vec2(50, 50) });
      quad.color = color;
      quad.useCustomShader(shader);
      quad.addAI(behavior);
      return quad;
    }

    updateScene(): void {
      while (this.receiver.hasNextEvent()) this.handleEvent(this.receiver.getNextEvent());
      this.handleMinePlayerCollisions();
      this.handleBubblePlayerCollisions();
      if (this.mineSpawnTimer.isStopped()) this.spawnMine();
      if (this.bubbleSpawnTimer.isStopped()) this.spawnBubble();
      for (const node of [...this.mines, ...this.bubbles]) if (node.visible) this.handleScreenDespawn(node);
      this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
      this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
      if (!this.gameOverTimer.hasRun()) return;
      this.emitter.fireEvent(GameEventType.STOP_RECORDING);
      this.sceneManager.changeToScene(GameOver);
    }

    handleEvent({ type, data }): void {
      if (type === HW2Events.DEAD) return this.gameOverTimer.start();
      if (type === HW2Events.SHOOT_LASER) return this.spawnLaser();
      this.handleHealthChange(data.get("health"), 10);
      this.handleAirChange(data.get("air"), 20);
      this.chrgBarLabels.forEach((cell, index) => {
        cell.backgroundColor = index < data.get("charges") ? Color.GREEN : Color.RED;
      });
    }

    handleHealthChange(health: number, most: number): void {
      const share = health / most;
      this.fill(this.healthBar, share);
      this.healthBar.backgroundColor = share < 0.25 ? Color.RED : share < 0.75 ? Color.YELLOW : Color.GREEN;
    }

    handleAirChange(air: number, most: number): void {
      this.fill(this.airBar, air / most);
    }

    fill(bar: CanvasNode, share: number): void {
      bar.size.x = 300 * share;
      bar.position.x = 75 + 150 * share;
    }

    spawnLaser(): void {
      const laser = this.lasers.find((one) => !one.visible);
      if (!laser) return;
      laser.setAIActive(true, { from: this.player.position });
      for (const { id, visible, collisionShape } of this.mines) {
        if (visible && collisionShape.overlaps(laser.boundary)) {
          this.emitter.fireEvent(HW2Events.LASER_MINE_COLLISION, { id });
        }
      }
    }

    spawnMine(): void {
      const mine = this.mines.find((one) => !one.visible);
      if (!mine) return;
      mine.visible = true;
      mine.position.copy(RandUtils.randVec(950, 964, 64, 900));
      mine.setAIActive(true, {});
      this.mineSpawnTimer.start(100);
    }

    spawnBubble(): void {
      const bubble = this.bubbles.find((one) => !one.visible);
      if (!bubble) return;
      bubble.visible = true;
      bubble.position.copy(RandUtils.randVec(0, 900, 925, 964));
      this.bubbleSpawnTimer.start();
    }

    handleScreenDespawn(node: CanvasNode): void {
      const reach = this.viewport.getHalfSize().clone().add(this.worldPadding);
      if (!new AABB(this.viewport.getCenter(), reach).containsPoint(node.position)) node.visible = false;
    }

    handleMinePlayerCollisions(): number {
      const rammed = this.mines.filter((one) => one.visible && one.collisionShape.overlaps(this.player.collisionShape));
      for (const { id } of rammed) this.emitter.fireEvent(HW2Events.PLAYER_MINE_COLLISION, { id });
      return rammed.length;
    }

    handleBubblePlayerCollisions(): number {
      const box = this.player.collisionShape;
      const caught = this.bubbles.filter((one) => one.visible && HW2Scene.checkAABBtoCircleCollision(box, one.collisionShape));
      for (const bubble of caught) {
        bubble.visible = false;
        this.emitter.fireEvent(HW2Events.BUBBLE_CAUGHT);
      }
      return caught.length;
    }

    static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
      const gap = (axis: string) => Math.max(0, Math.abs(aabb.center[axis] - circle.center[axis]) - aabb.halfSize[axis]);
      return Math.hypot(gap("x"), gap("y")) < circle.radius;
    }

    wrapPlayer({ position }: CanvasNode, center: Vec2, half: Vec2): void {
      const offset = position.y - center.y;
      if (Math.abs(offset) > half.y) position.y = center.y - Math.sign(offset) * half.y;
    }

    lockPlayer(player: CanvasNode, center: Vec2, half: Vec2): void {
      const reach = half.x - player.sizeWithZoom.x;
      player.position.x = MathUtils.clamp(player.position.x, center.x - reach, center.x + reach);
    }
  }

src/hw2/ai/PlayerController.ts: |
  import Emitter from "../../Wolfie2D/Events/Emitter";
  import Receiver from "../../Wolfie2D/Events/Receiver";
  import Input from "../../Wolfie2D/Input/Input";
  import Timer from "../../Wolfie2D/Timing/Timer";
  import { HW2Events } from "../HW2Events";

  export default class PlayerController {
    currentHealth = 10;
    maxHealth = 10;
    currentAir = 20;
    maxAir = 20;
    currentCharge = 4;
    receiver = new Receiver();
    emitter = new Emitter();
    shield = new Timer(1500);
    laserTimer = new Timer(2500, () => ++this.currentCharge < 4 && this.laserTimer.start());

    initializeAI(owner): void {
      this.owner = owner;
      owner.animation.play("IDLE");
      this.receiver.subscribe([HW2Events.PLAYER_MINE_COLLISION, HW2Events.BUBBLE_CAUGHT]);
    }

    update(deltaT: number): void {
      const { animation, position } = this.owner;
      if (this.isDead) return this.receiver.ignoreEvents();
      while (this.receiver.hasNextEvent()) this.handleEvent(this.receiver.getNextEvent());
      const axis = (more: string, less: string) => +Input.isPressed(more) - +Input.isPressed(less);
      position.inc(300 * deltaT * axis("d", "a"), 300 * deltaT * axis("s", "w"));
      if (Input.isMouseJustPressed() && this.currentCharge > 0) {
        this.currentCharge--;
        this.laserTimer.start();
        this.emitter.fireEvent(HW2Events.SHOOT_LASER);
      }
      this.currentAir = Math.max(0, this.currentAir - deltaT);
      if (this.currentAir === 0) this.hurt(2 * deltaT);
      if (!animation.isPlaying("HIT")) animation.playIfNotAlready("IDLE");
      const { currentHealth: health, currentAir: air, currentCharge: charges } = this;
      this.emitter.fireEvent(HW2Events.GAUGES, { health, air, charges });
      if (health > 0) return;
      this.isDead = true;
      animation.play("DEATH");
      this.emitter.fireEvent(HW2Events.DEAD);
    }

    handleEvent({ type }): void {
      if (type === HW2Events.BUBBLE_CAUGHT) this.currentAir = Math.min(this.maxAir, this.currentAir + 1);
      else if (this.shield.isStopped()) {
        this.shield.start();
        this.hurt(1);
      }
    }

    hurt(amount: number): void {
      this.currentHealth = Math.max(0, this.currentHealth - amount);
      if (!this.owner.animation.isPlaying("HIT")) this.owner.animation.play("HIT");
    }

    destroy(): void {
      this.receiver.destroy();
    }
  }

src/hw2/ai/MineBehavior.ts: |
  import Receiver from "../../Wolfie2D/Events/Receiver";
  import { HW2Events } from "../HW2Events";

  export default class MineBehavior {
    receiver = new Receiver();

    initializeAI(owner): void {
      this.owner = owner;
      this.receiver.subscribe([HW2Events.PLAYER_MINE_COLLISION, HW2Events.LASER_MINE_COLLISION, HW2Events.MINE_EXPLODED]);
    }

    activate(): void {
      this.owner.animation.play("IDLE");
      this.receiver.ignoreEvents();
    }

    update(deltaT: number): void {
      const { owner } = this;
      while (this.receiver.hasNextEvent()) {
        const { data } = this.receiver.getNextEvent();
        if (data.get("owner") === owner.id) owner.visible = false;
        if (data.get("id") === owner.id) owner.animation.playIfNotAlready("EXPLODING", false, HW2Events.MINE_EXPLODED);
      }
      if (owner.visible) owner.position.x -= 100 * deltaT;
    }

    destroy(): void {
      this.receiver.destroy();
    }
  }

src/hw2/ai/BubbleBehavior.ts: |
  import ControllerAI from "../../Wolfie2D/AI/ControllerAI";

  export default class BubbleBehavior extends ControllerAI {
    initializeAI(owner): void {
      this.owner = owner;
    }

    activate(): void {}

    update(deltaT: number): void {
      if (this.owner.visible) this.owner.position.inc(-50 * deltaT);
    }
  }

src/hw2/ai/LaserBehavior.ts: |
  import BubbleBehavior from "./BubbleBehavior";

  export default class LaserBehavior extends BubbleBehavior {
    ticksLeft = 0;

    activate({ from }): void {
      this.ticksLeft = 100;
      this.owner.visible = true;
      this.owner.size.set(1028 - from.x, 40);
      this.owner.position.set((1028 + from.x) / 2, from.y);
    }

    update(): void {
      if (!this.owner.visible) return;
      this.owner.alpha = this.ticksLeft / 100;
      this.owner.color.b = 255 * (1 - this.owner.alpha);
      this.owner.visible = --this.ticksLeft > 0;
    }
  }

src/hw2/shaders/LaserShaderType.ts: |
  import RectShaderType from "../../Wolfie2D/Rendering/WebGLRendering/ShaderTypes/RectShaderType";

  // It feeds bubble.vshader and bubble.fshader too.
  export default class LaserShaderType extends RectShaderType {
    render(gl: WebGLRenderingContext, { color }): void {
      const program = this.resourceManager.getShaderProgram(this.programKey);
      gl.uniform4fv(gl.getUniformLocation(program, "u_Tint"), color.toWebGL());
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
  }

dist/hw2_assets/shaders/laser.fshader: |
  precision mediump float;
  uniform vec4 u_Tint;
  varying vec4 v_Position;

  float sinwave_laser(vec4 position) {
    float crest = 0.015 * sin(60.0 * position.x);
    return clamp(1.0 - abs(position.y - crest) / 0.01, 0.0, 1.0);
  }

  void main() {
    gl_FragColor = vec4(u_Tint.rgb, u_Tint.a * sinwave_laser(v_Position));
  }

dist/hw2_assets/shaders/bubble.fshader: |
  precision mediump float;
  uniform vec4 u_Tint;
  varying vec4 v_Position;

  void main() {
    float reach = 2.0 * length(v_Position.xy);
    gl_FragColor = vec4(u_Tint.rgb, reach * step(reach, 1.0));
  }
