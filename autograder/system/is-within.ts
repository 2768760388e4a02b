import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** Whether `place` is this folder, or anywhere below it. */
export function isWithin(place: string, folder: string): boolean {
  const way = path.relative(realPlace(folder), realPlace(place));
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** Sees through links and letter case, even if the last steps of the path are yet to be made. */
function realPlace(place: string): string {
  const full = path.resolve(place);
  if (existsSync(full)) return realpathSync.native(full);
  const parent = path.dirname(full);
  return parent === full ? full : path.join(realPlace(parent), path.basename(full));
}
