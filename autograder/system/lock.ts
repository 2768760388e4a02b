import { randomInt } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { writing } from "./writing";

const TRIES = 20;
const MAX_PAUSE_MS = 100;

/**
 * Keeps other runs away from `place` until the function that it returns is called.
 *
 * Each run first leaves a file `<stem>.<process>@<computer>.lock` and then looks for another's, so
 * two can never both go on. The lock libraries go by a file's age instead: they would hold up the
 * run after one that was killed, and let go of one that is busy.
 */
export function lock(place: string, stem: string): () => void {
  const [folder, prefix] = [path.dirname(stem), `${path.basename(stem)}.`];
  const computer = encodeURIComponent(hostname());
  const own = `${prefix}${process.pid}@${computer}.lock`;
  const remove = (name: string): void => rmSync(path.join(folder, name), { force: true });
  const isHeld = (name: string): boolean => {
    const [, pid, where] = /^(\d+)@(.*)\.lock$/.exec(name.slice(prefix.length)) ?? [];
    if (name === own || !name.startsWith(prefix) || !pid) return false;
    if (where !== computer || isRunning(+pid)) return true;
    remove(name);
    return false;
  };

  for (let tries = 1; ; tries++) {
    writing(folder, () => writeFileSync(path.join(folder, own), ""));
    const other = readdirSync(folder).find(isHeld);
    if (!other) return () => remove(own);
    remove(own);
    if (tries === TRIES) {
      throw new UserError(
        `Another run is writing ${place}. Wait for it to end, and run this again. ` +
          `If there is no such run, delete ${path.join(folder, other)}.`,
      );
    }
    // Two that arrived together have both stepped back. The pause lets one of them go first.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(MAX_PAUSE_MS));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
