import { readFileSync, statSync } from "node:fs";
import type { Clip } from "../../engine/core/clip";
import { parseClip } from "../../engine/core/clip-file";
import { UserError } from "../../engine/core/fault";
import { parseRecording, type Recording } from "../../engine/core/recording";
import { decodeText } from "../../engine/core/text";
import { requireFolderFor } from "../system/writing";

/** The two kinds of file that `arcade replay` plays. */
type ReplayFile =
  { recording: Recording; clip?: undefined } | { clip: Clip; recording?: undefined };

const MAX_FILE_MB = 20;

export function readReplayFile(file: string): ReplayFile {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new UserError(
      `There is no file ${file}. Check the path, or make one with: arcade play <id> --record FILE`,
    );
  }
  if (stats.size > MAX_FILE_MB * 2 ** 20) {
    throw new UserError(`${file} is over ${MAX_FILE_MB} MB, so it is not a recording or a clip.`);
  }
  const text = decodeText(readFileSync(file));
  // A clip that is cut short is no JSON, and must still be spoken of as a clip.
  return /"kind"\s*:\s*"clip"/.test(text)
    ? { clip: parseClip(text, file) }
    : { recording: parseRecording(text, file) };
}

/** Asked before the work, so that none is done in vain and no file of another kind is lost. */
export function requireReplaceable(file: string, kind: keyof ReplayFile): void {
  requireFolderFor(file);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  try {
    if (readReplayFile(file)[kind]) return;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  throw new UserError(`${file} is already there and is not a ${kind}. Choose another name.`);
}
