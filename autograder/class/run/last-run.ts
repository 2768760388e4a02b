// How the last run into a folder was asked for, which is all that `arcade mark` needs to be told.
import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { writeWhole } from "../../system/writing";
import { readInput } from "../../system/read-input";
import type { Decision } from "../marking/decision";
import { digestOf } from "../marking/work-digest";
import type { ClassRequest } from "./plan";
import { findInputs, requestSchema, withPaths, type Inputs } from "./stored-request";

export const LAST_RUN_FILE = "last-run.json";

const text = z.string().optional();
const schema = z.object({
  format: z.literal(1),
  request: requestSchema,
  /** The request's paths from this folder, for when it has been moved along with them. */
  relative: z.object({ download: text, roster: text, settings: text }),
  /** A digest of the decisions that the run used. */
  marking: z.string(),
});
const LAST_RUN: StoredFormat<z.infer<typeof schema>> = {
  kind: "record of a class run",
  newestFormat: 1,
  schema,
  remedy: "Move it away, and run arcade grade again.",
};

export function writeLastRun(out: string, asked: ClassRequest, decisions: Decision[]): void {
  const { download, roster, settings } = asked;
  const stored = {
    kind: LAST_RUN.kind,
    format: 1,
    request: withPaths(asked, (place) => path.resolve(place)),
    relative: withPaths({ download, roster, settings }, (place) =>
      path.relative(out, place).replaceAll(path.sep, "/"),
    ),
    marking: markingDigest(decisions),
  };
  writeWhole(path.join(out, LAST_RUN_FILE), `${JSON.stringify(stored, null, 2)}\n`);
}

/** So that one that is damaged or newer is never written over. */
export function requireKnownLastRun(out: string): void {
  if (existsSync(path.join(out, LAST_RUN_FILE))) read(out);
}

/** `moved` says where its files are now. */
export function lastRequest(out: string, moved: Inputs): ClassRequest {
  const { request, relative } = read(out);
  const found = withPaths(request, (place, input) => {
    const beside = path.resolve(out, relative[input] ?? place);
    return existsSync(beside) ? beside : place;
  });
  return findInputs(found, moved);
}

/** Whether the folder's grades were made from just these decisions. */
export function hasWritten(out: string, decisions: Decision[]): boolean {
  return read(out).marking === markingDigest(decisions);
}

function markingDigest(decisions: Decision[]): string {
  const counted = decisions.filter(({ action }) => action.type !== "assign");
  return digestOf(counted.map(({ id }) => id).join());
}

function read(out: string): z.infer<typeof schema> {
  const file = path.join(out, LAST_RUN_FILE);
  if (existsSync(file)) return parseStored(decodeText(readInput(file, "the run")), file, LAST_RUN);
  throw new UserError(
    existsSync(path.join(out, "results.json"))
      ? `${out} does not say which download it was graded from. Run the same arcade grade command once more.`
      : `${out} holds no grades. Give the --out folder of arcade grade or arcade merge.`,
  );
}
