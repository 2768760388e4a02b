import { TICKS_PER_SECOND } from "../../core/clock";
import type { Size } from "../../core/frame";
import type { Input } from "../../core/input";
import { cue, drawText, forgive, startGame } from "../stage";
import { watchers } from "./internals";
import { EventQueue, GameEventType, Receiver, type GameEvent } from "./events";
import { applyInputs, defineControls, type Control } from "./input";
import { loaded } from "./loader";
import { Playback } from "./playback";
import type { Scene } from "./scene";
import { SceneManager, type SceneClass } from "./scene-manager";
import { registerShaderType, type ShaderTypeClass } from "./shader-type";
import { Viewport } from "./viewport";

export interface GameOptions {
  canvasSize: { x: number; y: number };
  /** The controls that `Input.isPressed` knows. */
  inputs?: Control[];
  /** The shader type for each key that a shader is loaded under. */
  shaders?: Record<string, ShaderTypeClass>;
}

/** The game loop. */
export class Game {
  private readonly screen: Size;
  private readonly scenes: SceneManager;
  private readonly playback: Playback;
  private readonly receiver = new Receiver();

  constructor({ canvasSize, inputs = [], shaders = {} }: GameOptions) {
    this.screen = { width: canvasSize.x, height: canvasSize.y };
    this.scenes = new SceneManager(new Viewport(this.screen));
    this.playback = new Playback(this.scenes);
    this.receiver.subscribe([GameEventType.PLAY_SOUND, GameEventType.CHANGE_SCENE]);
    defineControls(inputs);
    for (const [key, typeClass] of Object.entries(shaders)) registerShaderType(key, typeClass);
  }

  /** Starts the loop, with this scene. */
  start(sceneClass: SceneClass, init?: object): void {
    this.scenes.changeToScene(sceneClass, init);
    startGame((inputs) => this.tick(inputs));
  }

  private tick(live: Input[]): void {
    const { scenes, playback, receiver } = this;
    EventQueue.getInstance().update();
    while (receiver.hasNextEvent()) this.handleEvent(receiver.getNextEvent());
    const inputs = playback.update(live);
    scenes.leave();
    applyInputs(inputs);
    scenes.enter();
    const scene = scenes.current as Scene;
    scene.update(1 / TICKS_PER_SECOND);
    for (let at = 0; at < watchers.length; at++) watchers[at](scene);
    scene.render();
    const { caption } = playback;
    if (caption) this.drawCaption(caption);
  }

  private handleEvent({ type, data, stack }: GameEvent): void {
    if (type === GameEventType.PLAY_SOUND) playSound(data.get("key"), stack);
    else this.scenes.changeToScene(data.get("scene"), data.has("init") ? data.get("init") : {});
  }

  private drawCaption(text: string): void {
    drawText({
      id: 0,
      alpha: 1,
      x: this.screen.width / 2,
      y: this.screen.height - 24,
      text,
      size: 26,
      color: 0xffffff,
      align: "center",
      bold: true,
      outlineColor: 0x000000,
    });
  }
}

/** A key that was never loaded is reported at `stack`, and the game goes on without the sound. */
function playSound(key: string, stack?: string): void {
  const play = (): void => {
    try {
      cue("sound", loaded.sounds.find(key));
    } catch (error) {
      throw Object.assign(error as Error, { stack });
    }
  };
  forgive("sound", play, undefined);
}
