import { mkdtempSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { ClassResults } from "../../class/marks/results";
import { makeClass } from "./class-maker";
import { arcade, peakMegabytes, timed } from "./commands";

export interface ClassTimes {
  /** Until the last file was written. */
  ms: number;
  /** Until the marks were written, which is before the reports are begun. */
  marksMs: number;
  megabytes: number;
}

/** Grades a new invented class. */
export async function classTimes(id: string, root: string, size: number): Promise<ClassTimes> {
  const folder = mkdtempSync(path.join(root, "class-"));
  const invented = makeClass(id, path.join(folder, "in"), size);
  let megabytes = 0;
  const began = Date.now();
  const command = arcade(folder, "grade", id, "in", "--out", "out");
  const ms = await timed(async () => (megabytes = await peakMegabytes(command)));
  const results = readFileSync(path.join(folder, "out", "results.json"), "utf8");
  const { students } = JSON.parse(results) as ClassResults;
  if (
    invented.some(({ isCorrect }, at) => isCorrect && students[at].result?.level !== "excellent")
  ) {
    throw new Error("Correct work was not graded excellent, so the time means nothing.");
  }
  const marksMs = statSync(path.join(folder, "out", "grades.csv")).mtimeMs - began;
  return { ms, marksMs, megabytes };
}
