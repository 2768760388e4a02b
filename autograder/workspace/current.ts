import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../engine/core/text";
import { allAssignments, loadPack } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import { findExerciseFolder } from "../submission/disk";

/** The assignment that the student is at: the folder they are in, or the one last worked on. */
export function currentAssignment(): Assignment {
  const times = allAssignments().map(({ game }) => {
    const folder = findExerciseFolder(game.id);
    if (!folder) return -1;
    return (process.cwd() + path.sep).startsWith(folder + path.sep)
      ? Infinity
      : lastEdit(game.id, folder);
  });
  return allAssignments()[times.indexOf(Math.max(...times))];
}

/** When a file that differs from its stub was last saved, or 0 if none does. */
export function lastEdit(id: string, folder: string): number {
  const times = Object.entries(loadPack(id).stubs).map(([file, stub]) => {
    const target = path.join(folder, file);
    const stats = statSync(target, { throwIfNoEntry: false });
    return stats?.isFile() && decodeText(readFileSync(target)) !== stub ? stats.mtimeMs : 0;
  });
  return Math.max(...times);
}
