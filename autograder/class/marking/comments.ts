import type { Location } from "../../../engine/core/fault";
import type { Files } from "../../../engine/sandbox/pack";

export interface Comment {
  text: string;
  marker: string;
  /** ISO 8601. */
  time: string;
  /** The line as the marker saw it. Use `placeOf` to find it in the graded files. */
  at?: Location & { code: string };
  /** Set for a comment to everyone with this student's way of failing that check. */
  check?: string;
}

/** Where a comment's line is now: the nearest that reads the same. Undefined if it is gone. */
export function placeOf(at: Comment["at"], files: Files): Location | undefined {
  if (!at || !Object.hasOwn(files, at.file)) return undefined;
  const [line] = files[at.file]
    .split("\n")
    .flatMap((text, index) => (text.trim() === at.code.trim() ? [index + 1] : []))
    .sort((one, other) => Math.abs(one - at.line) - Math.abs(other - at.line));
  return line === undefined ? undefined : { file: at.file, line };
}
