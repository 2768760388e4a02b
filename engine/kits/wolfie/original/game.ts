import { TICKS_PER_SECOND } from "../../../core/clock";
import type { Point, Size } from "../../../core/frame";
import type { Input as RawInput } from "../../../core/input";
import { cue, currentTick, drawRect, soundSeconds, startGame } from "../../stage";
import { watchers } from "../internals";
import { Color, packColor } from "../color";
import type { Control } from "../input";
import { drain, EventQueue, GameEventType, Receiver, type GameEvent } from "./events";
import { eventOf, isHeard, readInputEvents, startInput } from "./input";
import { refuse } from "./lacking";
import { history, PlaybackManager } from "./playback";
import { sounds } from "./resources";
import type { Scene } from "./scene";
import { SceneManager, type SceneClass } from "./scene-manager";
import { RegistryManager } from "./shader-types";
import { Viewport } from "./viewport";

interface GameOptions {
  canvasSize?: Point;
  /** WebGL reads each channel from 0 to 1. */
  clearColor?: { r: number; g: number; b: number };
  inputs?: Control[];
  zoomLevel?: number;
  useWebGL?: boolean;
}

export class Game {
  private readonly screen: Size;
  private readonly backdrop: number;
  private readonly scenes: SceneManager;
  private readonly playback = new PlaybackManager();
  private readonly soundEvents = new Receiver();

  constructor(readonly gameOptions: GameOptions) {
    const { canvasSize = { x: 800, y: 600 }, clearColor = { r: 1, g: 1, b: 1 } } = gameOptions;
    if (!gameOptions.useWebGL) refuse("a renderer that does without WebGL");
    this.screen = { width: canvasSize.x, height: canvasSize.y };
    this.backdrop = packColor(
      new Color(clearColor.r * 255, clearColor.g * 255, clearColor.b * 255),
    );
    const viewport = new Viewport(this.screen);
    viewport.setZoomLevel(gameOptions.zoomLevel || 1);
    this.scenes = new SceneManager(viewport);
    const { PLAY_SOUND, PLAY_SFX, PLAY_MUSIC } = GameEventType;
    this.soundEvents.subscribe([PLAY_SOUND, PLAY_SFX, PLAY_MUSIC]);
    startInput(gameOptions.inputs ?? []);
  }

  getSceneManager(): SceneManager {
    return this.scenes;
  }

  /** The first scene's `initScene` is given nothing of what else is passed here. */
  start(sceneClass: SceneClass): void {
    RegistryManager.shaders.preload();
    this.scenes.changeToScene(sceneClass, {});
    startGame((inputs) => this.tick(inputs));
  }

  private tick(live: RawInput[]): void {
    const { scenes, playback } = this;
    const queue = EventQueue.getInstance();
    if (live.length > 0 && !playback.isReplaying) {
      const heard = live.filter(isHeard);
      history.inputs.set(currentTick(), heard);
      for (const input of heard) queue.addEvent(eventOf(input));
    }
    queue.update();
    playback.update();
    scenes.leave();
    readInputEvents();
    scenes.enter();
    playback.record();

    const scene = scenes.currentScene as Scene;
    if (scene.isRunning()) scene.update(1 / TICKS_PER_SECOND);
    for (const watcher of watchers) watcher(scene as never);
    drain(this.soundEvents, playSound);
    drawRect({ id: 0, alpha: 1, color: this.backdrop, x: 0, y: 0, ...this.screen });
    scene.render();
  }
}

function playSound({ data }: GameEvent): void {
  const name = sounds.get(data.get("key") as string);
  if (name && soundSeconds(name)) cue("sound", name);
}
