import { accessSync, constants, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { parseRecording, stringifyRecording, type Recording } from "../../engine/core/recording";
import { decodeText } from "../../engine/core/text";

const MAX_RECORDING_MB = 20;

export function readRecording(file: string): Recording {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new UserError(`There is no file ${file}. Make one with: arcade play <id> --record FILE`);
  }
  if (stats.size > MAX_RECORDING_MB * 2 ** 20) {
    throw new UserError(`${file} is over ${MAX_RECORDING_MB} MB, so it is not a recording.`);
  }
  return parseRecording(decodeText(readFileSync(file)), file);
}

/** Asked before the game, so that no game is played in vain and no other file is lost. */
export function requireRecordable(file: string): void {
  try {
    accessSync(path.dirname(path.resolve(file)), constants.W_OK);
  } catch {
    throw new UserError(`Cannot record to ${file}: its folder is missing or read-only.`);
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  try {
    readRecording(file);
  } catch {
    throw new UserError(`${file} is already there and is not a recording. Choose another name.`);
  }
}

export function writeRecording(file: string, recording: Recording): void {
  writeFileSync(file, stringifyRecording(recording));
}
