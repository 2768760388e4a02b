import { currentTick, inspect, StudentMistake } from "../../stage";
import { drain, GameEventType, Receiver } from "./events";
import { releaseAll } from "./input";
import { lacks } from "./lacking";
import { history } from "./playback";
import { Scene } from "./scene";
import type { Viewport } from "./viewport";

export type SceneClass = new (viewport: Viewport, sceneManager: SceneManager) => Scene;

export class SceneManager {
  currentScene?: Scene;
  private next?: { scene: Scene; init?: object };
  private readonly receiver = new Receiver();

  constructor(private readonly viewport: Viewport) {
    this.receiver.subscribe(GameEventType.CHANGE_SCENE);
  }

  /** If `init` is left out, `initScene` is given undefined. */
  changeToScene(sceneClass: SceneClass, init?: object): void {
    if (!(sceneClass?.prototype instanceof Scene)) {
      const isRunning = (sceneClass as unknown) instanceof Scene;
      const given = isRunning ? "a scene that is already running" : inspect(sceneClass, 0);
      throw new StudentMistake(
        `The scene to change to must be a Scene class, but it was ${given}.`,
      );
    }
    this.next = { scene: new sceneClass(this.viewport, this), init };
  }

  /** Ends the running scene if a change was asked for. */
  leave(): void {
    drain(this.receiver, ({ data }) =>
      this.changeToScene(data.get("scene") as SceneClass, data.get("init") as object),
    );
    if (!this.next) return;
    this.currentScene?.unloadScene();
    this.currentScene?.destroy();
    releaseAll();
    this.viewport.recenter();
  }

  /** Starts the scene that was asked for, if any. */
  enter(): void {
    if (!this.next) return;
    const { scene, init } = this.next;
    [this.currentScene, this.next] = [scene, undefined];
    history.scene = { sceneClass: scene.constructor as SceneClass, firstTick: currentTick() };
    scene.initScene(init);
    scene.loadScene();
    scene.startScene();
    scene.setRunning(true);
  }
}
lacks(SceneManager.prototype, "SceneManager", "generateId update render");
