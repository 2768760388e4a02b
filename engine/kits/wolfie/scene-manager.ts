import { inspect, StudentMistake } from "../stage";
import { releaseAll } from "./input";
import { Scene } from "./scene";
import { stopTimers } from "./timer";
import type { Viewport } from "./viewport";

export type SceneClass = new (viewport: Viewport, sceneManager: SceneManager) => Scene;

/** Holds the one scene that is running. */
export class SceneManager {
  /** @internal */
  current?: Scene;
  private next?: { sceneClass: SceneClass; init: object };

  constructor(private readonly viewport: Viewport) {}

  /** @internal The scene that starts on the next tick, if any. */
  get upcoming(): SceneClass | undefined {
    return this.next?.sceneClass;
  }

  /**
   * Ends this scene and starts another, on the next tick.
   * @param sceneClass the class itself, not an instance
   * @param init what the new scene's `initScene` is given
   */
  changeToScene(sceneClass: SceneClass, init?: object): void {
    requireSceneClass(sceneClass, "changeToScene's first argument");
    this.next = { sceneClass, init: init ?? {} };
  }

  /** @internal Ends the running scene if a change was asked for. The game loop calls it. */
  leave(): void {
    if (!this.next) return;
    this.current?.unloadScene();
    this.current?.destroy();
    this.current = undefined;
    stopTimers();
    releaseAll();
    this.viewport.restore();
  }

  /** @internal Starts the scene that was asked for, if any. The game loop calls it. */
  enter(): void {
    if (!this.next) return;
    const { sceneClass, init } = this.next;
    this.next = undefined;
    const scene = (this.current = new sceneClass(this.viewport, this));
    scene.initScene(init);
    scene.loadScene();
    scene.startScene();
  }
}

export function requireSceneClass(value: unknown, what: string): void {
  if (typeof value === "function" && value.prototype instanceof Scene) return;
  const given = value instanceof Scene ? "a scene that is already running" : inspect(value, 0);
  throw new StudentMistake(`${what} must be the name of a Scene class, but it was ${given}.`);
}
