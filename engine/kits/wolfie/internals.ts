// What rigs may do and students may not. Rigs import it as "#internals/wolfie".
import type { Scene } from "./scene";
import type { Timer } from "./timer";

type Watcher = (scene: Scene) => void;

export interface AnimationProgress {
  name: string;
  /** How many ticks it has been drawn for since it was last started. */
  ticks: number;
  /** How many ticks it lasts. */
  length: number;
  isPlaying: boolean;
}

export const watchers: Watcher[] = [];

/** Calls `watcher` on every tick, once the scene has been updated and before it is drawn. */
export function watchScenes(watcher: Watcher): void {
  watchers.push(watcher);
}

export function animationProgress(sprite: { animation: object }): AnimationProgress {
  return (sprite.animation as { progress: AnimationProgress }).progress;
}

/** The original engine's timers have no `stop`, so its bundle has a version of its own. */
export function stopTimer(timer: Timer): void {
  timer.stop();
}
