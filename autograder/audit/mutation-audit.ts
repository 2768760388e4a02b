import path from "node:path";
import { stringify } from "yaml";
import * as z from "zod";
import { messageOf } from "../../engine/core/fault";
import type { Assignment } from "../catalog/assignment";
import { withGraders } from "../runner/node-grader";
import { DEFAULT_SEED } from "../runner/result";
import { loadSubmission } from "../submission/load-submission";
import { mutantsOf } from "./mutants";
import { auditFolders, readAuditFile } from "./plan";

/** `survivors.yaml`: mutants that break no rule of the handout, grouped by why not. */
const survivorsSchema = z
  .array(z.strictObject({ reason: z.string(), mutants: z.array(z.string()) }))
  .default([]);

/** Sound means that all are graded, and the survivors are just those listed as breaking no rule. */
export async function auditMutants(
  assignment: Assignment,
): Promise<{ report: string; isSound: boolean }> {
  const { id, title } = assignment.game;
  const listed = listedSurvivors(id);
  const { setup } = loadSubmission(assignment, { solution: true });
  const mutants = mutantsOf(setup.files, setup.pack.stubs);
  const ungraded: string[] = [];
  // Every check runs, even after one has failed: a later one may break on such code.
  const survived = await withGraders(mutants, async ({ name, file, text }, grader) => {
    const mutated = { ...setup, files: { ...setup.files, [file]: text } };
    try {
      const request = { assignment, setup: mutated, seed: DEFAULT_SEED, notes: [] };
      const { checks } = await grader.grade(request);
      return checks.every(({ part, status }) => part === "Style" || status === "passed");
    } catch (fault) {
      ungraded.push(`${name} (${messageOf(fault)})`);
      return false;
    }
  });
  const survivors = mutants.filter((_, at) => survived[at]).map(({ name }) => name);
  const unexplained = survivors.filter((name) => !listed.includes(name));
  const stale = listed.filter((name) => !survivors.includes(name));
  const killed = mutants.length - survivors.length - ungraded.length;
  const report = [
    title,
    `  ${share(killed, mutants.length)} mutants killed`,
    ...(listed.length > 0
      ? [
          `  ${share(killed, killed + unexplained.length + ungraded.length)} leaving out those listed as breaking no rule`,
        ]
      : []),
    ...section("The grader itself failed on these", ungraded.sort()),
    ...section("Survivors to catch with a check, or to list in survivors.yaml", unexplained),
    ...section("Listed in survivors.yaml, but killed or gone", stale),
  ];
  return {
    report: report.join("\n"),
    isSound: [...ungraded, ...unexplained, ...stale].length === 0,
  };
}

export function listedSurvivors(id: string): string[] {
  return auditFolders(id)
    .flatMap((folder) => readAuditFile(path.join(folder, "survivors.yaml"), survivorsSchema))
    .flatMap(({ mutants }) => mutants);
}

function share(part: number, whole: number): string {
  return `${part}/${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

/** As YAML, so that lines can be moved to the file as they are. */
function section(heading: string, names: string[]): string[] {
  if (names.length === 0) return [];
  return [`  ✗ ${heading}:`, stringify(names, { lineWidth: 0 }).trimEnd().replace(/^/gm, "    ")];
}
