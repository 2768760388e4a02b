// What rigs may do and students may not. Rigs import it as "#backstage/wolfie".
import type { Scene } from "./scene";

type Watcher = (scene: Scene) => void;

export const watchers: Watcher[] = [];

/** Calls `watcher` on every tick, once the scene has been updated and before it is drawn. */
export function watchScenes(watcher: Watcher): void {
  watchers.push(watcher);
}
