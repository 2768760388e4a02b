// What a student may save from the page. The page and the server both hold to this.
import { UserError } from "../../engine/core/fault";
import { MAX_SOURCE_BYTES } from "../../engine/sandbox/limits";
import { isSource } from "../../engine/sandbox/pack";
import type { Assignment } from "../catalog/assignment";
import { isIgnoredName } from "../system/ignored-names";
import type { WorkChange } from "../publish/site/protocol";

const LONGEST_PATH = 200;
/** What some disk would refuse, or would read as a device or a way out of the folder. */
const UNSAFE_NAME = /^$|[\p{Cc}<>:"\\|?*~]|^#|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

export function requireAllowed(change: WorkChange, assignment: Assignment): void {
  if (change.type !== "replace") return requireSource(change.path, change.text);
  for (const [path, text] of Object.entries(change.files)) requireSource(path, text ?? "");
  // Of any length, or a text that is too long to save could not be given up either.
  for (const path of Object.keys(change.unsaved ?? {})) requireSource(path, "");
  for (const path of Object.keys(change.assets)) {
    if (!assignment.ownMedia) {
      throw new UserError(`${assignment.game.title} uses only the given pictures and sounds.`);
    }
    requirePlainPath(path);
    if (!/\.(png|wav)$|^tiny\/.+\.txt$/.test(path)) {
      throw new UserError(`${path} cannot be used. Pictures must be PNG files, and sounds WAV.`);
    }
  }
}

export function isAllowed(change: WorkChange, assignment: Assignment): boolean {
  try {
    requireAllowed(change, assignment);
    return true;
  } catch {
    return false;
  }
}

function requireSource(path: string, text: string): void {
  requirePlainPath(path);
  if (/^given\//i.test(path)) {
    throw new UserError(
      "The files in given/ always come from the assignment. Choose another name.",
    );
  }
  if (!isSource(path)) throw new UserError(`"${path}" is not a code file. End its name with .ts`);
  if (new TextEncoder().encode(text).length > MAX_SOURCE_BYTES) {
    const limit = `${MAX_SOURCE_BYTES / 1024} kB`;
    throw new UserError(`${path} is over the limit of ${limit} for a code file. Shorten it.`);
  }
}

function requirePlainPath(path: string): void {
  const isUnsafe = (name: string): boolean => isIgnoredName(name) || UNSAFE_NAME.test(name);
  if (path.length <= LONGEST_PATH && !path.split("/").some(isUnsafe)) return;
  throw new UserError(
    `"${path.slice(0, LONGEST_PATH)}" cannot be a file's name. Use letters, digits and hyphens.`,
  );
}
