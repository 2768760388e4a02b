import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import { fileSource } from "../../submission/disk";
import { isWithin } from "../../system/is-within";
import { CACHE_FOLDER } from "../marks/cache";
import { writeAllWhole, writing } from "../../system/writing";
import type { ClassResults } from "../marks/results";
import { WRITTEN_MARKS_FILE } from "../marks/written-marks";
import { MARKING_FOLDER } from "../marking/store";
import { LAST_RUN_FILE } from "./last-run";
import { lock } from "../../system/lock";

export const RUN_FILES = [
  "results.json",
  "grades.csv",
  "report.html",
  "feedback",
  "feedback.zip",
  "similar.csv",
];
const OUR_RESULTS = /^\{\s*"format": *(\d+),\s*"assignment": *"([^"]+)",\s*"students"/;

interface Claim {
  /** The assignment's. */
  id: string;
  inputs: string[];
  /** Shards may share a folder, since none of them writes a file of another's. */
  isShard: boolean;
}

/**
 * Makes the folder, unless writing there could cost the instructor a file.
 * No other run can have it until the function that this returns is called.
 */
export function claimOutFolder(out: string, { id, inputs, isShard }: Claim): () => void {
  if (out === "") throw refuse("The path is empty.");
  if (existsSync(out) && !statSync(out).isDirectory()) throw refuse(`${out} is a file.`);
  for (const input of inputs) {
    if (isWithin(out, input)) throw refuse(`${out} is inside ${input}, which is to be read.`);
    const clash = [
      ...RUN_FILES,
      WRITTEN_MARKS_FILE,
      CACHE_FOLDER,
      MARKING_FOLDER,
      LAST_RUN_FILE,
    ].find((name) => isWithin(input, path.join(out, name)));
    if (clash) throw refuse(`Writing ${path.join(out, clash)} would replace ${input}.`);
  }
  writing(out, () => mkdirSync(out, { recursive: true }));
  const release = isShard ? () => {} : lock(`into ${out}`, path.join(out, "arcade"));
  try {
    requireOurs(out, id);
    writing(out, () => mkdirSync(path.join(out, CACHE_FOLDER), { recursive: true }));
    return release;
  } catch (error) {
    release();
    throw error;
  }
}

function refuse(cause: string): UserError {
  return new UserError(`${cause} Choose another --out folder.`);
}

function requireOurs(out: string, id: string): void {
  const taken = RUN_FILES.find((name) => existsSync(path.join(out, name)));
  if (taken) {
    const [, format, assignment] = OUR_RESULTS.exec(startOf(path.join(out, "results.json"))) ?? [];
    if (!format)
      throw refuse(`${path.join(out, taken)} is there already, and is not from an earlier run.`);
    if (assignment !== id) throw refuse(`${out} holds the grades for ${assignment}.`);
    if (format !== "1")
      throw refuse(`${out} holds grades from a newer version of Arcade Workbench.`);
  }
}

/** Returns where the old `grades.csv` was put aside, if someone had edited it. */
export function writeGrades(
  out: string,
  results: ClassResults,
  gradebook: Uint8Array,
): string | undefined {
  const [file, lastWritten] = [
    path.join(out, "grades.csv"),
    path.join(out, CACHE_FOLDER, "last-gradebook"),
  ];
  let backup: string | undefined;
  if (
    existsSync(file) &&
    !(existsSync(lastWritten) && readFileSync(lastWritten).equals(readFileSync(file)))
  ) {
    for (let number = 1; !backup || existsSync(backup); number++) {
      backup = path.join(out, `grades-edited-${number}.csv`);
    }
    copyFileSync(file, backup, constants.COPYFILE_EXCL);
  }
  writeAllWhole([
    // This one first: it is how a later run knows that the folder is ours.
    [path.join(out, "results.json"), jsonPieces(results)],
    [file, gradebook],
    [lastWritten, gradebook],
  ]);
  return backup;
}

/** A student at a time: as one string, a large class's results take hundreds of megabytes. */
function* jsonPieces({ format, assignment, students }: ClassResults): Generator<string> {
  yield `{\n  "format": ${format},\n  "assignment": ${JSON.stringify(assignment)},\n  "students": [`;
  for (const [place, student] of students.entries()) {
    const text = `\n${JSON.stringify(student, null, 2)}`.replaceAll("\n", "\n    ");
    yield place === 0 ? text : `,${text}`;
  }
  yield "\n  ]\n}\n";
}

function startOf(file: string): string {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return "";
  return new TextDecoder().decode(fileSource(Buffer.from(file), file).read(0, 200));
}
