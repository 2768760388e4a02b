import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";

/** A generator is for content too large to hold at once. */
export type Content = string | Uint8Array | Generator<string | Uint8Array>;

/** A kill or a full disk leaves the old file or the new one, never half of either. */
export function writeWhole(file: string, content: Content): void {
  writeAllWhole([[file, content]]);
}

/**
 * Writes each file beside its place, and moves them in only once all are written.
 * `write-file-atomic` will not do: it takes a short write, as on a full disk, for a whole one.
 */
export function writeAllWhole(files: Iterable<readonly [file: string, content: Content]>): void {
  const drafts = new Map<string, string>();
  try {
    for (const [file, content] of files) {
      writing(file, () => {
        const old = statSync(file, { throwIfNoEntry: false });
        const target = old ? realpathSync(file) : file;
        if (old) accessSync(target, constants.W_OK);
        const folder = path.dirname(target);
        mkdirSync(folder, { recursive: true });
        // The dot keeps what a kill leaves behind out of every submission.
        const draft = path.join(folder, `.arcade-${crypto.randomUUID()}.part`);
        drafts.set(draft, target);
        writeNew(draft, content, old?.mode);
      });
    }
    for (const [draft, target] of drafts) {
      writing(target, () => renameSync(draft, target));
      drafts.delete(draft);
    }
  } finally {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  }
}

/** Runs a step that writes to `place`, and turns the disk's refusal into a sentence. */
export function writing<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { syscall, code = "" } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const advice = ["ENOSPC", "EDQUOT", "EFBIG"].includes(code)
      ? "The disk is full, or you have used up your share of it. Free some space"
      : "Close any program that has it open, check its permissions and its folder's";
    throw new UserError(`Cannot write ${place} (${code}). ${advice}, and try again.`);
  }
}

export function requireFolderFor(file: string): void {
  try {
    accessSync(path.dirname(path.resolve(file)), constants.W_OK);
  } catch {
    throw new UserError(`Cannot write to ${file}: its folder is missing or read-only.`);
  }
}

/** `mode` is the old file's, so that a private file stays private. */
function writeNew(file: string, content: Content, mode: number | undefined): void {
  const descriptor = openSync(file, "wx", mode);
  try {
    // Asked only if needed, since a USB stick or a network share may refuse.
    if (mode !== undefined && statSync(file).mode !== mode) fchmodSync(descriptor, mode);
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for (const piece of isWhole ? [content] : content) writeFileSync(descriptor, piece);
    // A network disk may tell only now that it is full.
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
