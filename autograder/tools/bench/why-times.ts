import path from "node:path";
import { applyEdits, loadPlan } from "../../audit/plan";
import { solutionFolder } from "../../catalog";
import { readSources } from "../build/starter";
import { writeFiles } from "./class-maker";
import { arcade, peakMegabytes, run, timed } from "./commands";

export interface WhyTimes {
  /** In milliseconds: cold checks of the solution. */
  check: number[];
  why: number[];
  megabytes: number[];
}

/** Explains planted mistakes from all through the assignment, each in turn with a cold check. */
export async function whyTimes(id: string, root: string, runs: number): Promise<WhyTimes> {
  const mistakes = loadPlan(id).mistakes.filter(({ base }) => base === undefined);
  const solution = readSources(solutionFolder(id));
  const times: WhyTimes = { check: [], why: [], megabytes: [] };
  for (let turn = 0; turn < runs; turn++) {
    const { name, edits } = mistakes[Math.floor(((turn + 0.5) / runs) * mistakes.length)];
    const dir = path.join(root, `why-${id}-${turn}`);
    writeFiles(dir, applyEdits(solution, name, edits));
    times.check.push(await timed(() => run(arcade(root, "check", id, "--solution"))));
    const why = arcade(root, "why", id, "--dir", dir);
    times.why.push(await timed(async () => times.megabytes.push(await peakMegabytes(why))));
  }
  return times;
}
