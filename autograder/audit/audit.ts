import { entryOf } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import type { Grader } from "../runner/grader";
import { GraderFault } from "../runner/grader-fault";
import { withGraders } from "../runner/node-grader";
import { isStyleCheck } from "../style/checks";
import { judgeClip } from "./clips";
import { auditHandout } from "./handout";
import { failureMessages } from "./judges";
import { auditFolders, loadPlan } from "./plan";
import { trialsOf, type Trial } from "./trials";

const GROUPS = {
  mistake: "planted mistakes cost just the checks that they break",
  clip: "clips of those mistakes have their red mark on the culprit",
  variant: "correct variants accepted",
  variation: "harmless variations accepted",
  stub: "stub that passes no check",
  solution: "seeds on which the solution is excellent",
  handout: "handout that gives the numbers of given/constants.ts",
};

interface Outcome {
  group: keyof typeof GROUPS;
  name: string;
  wrong?: string;
  /** The failures on the first seed. */
  failures: string[];
}

/** Grades code whose right verdict is known: all of it, or that whose name or check matches. */
export async function audit(
  assignment: Assignment,
  seedCount: number,
  match = /(?:)/,
): Promise<Outcome[]> {
  const trials = trialsOf(assignment, seedCount).filter(
    ({ name, caughtBy = name }) => match.test(name) || match.test(caughtBy),
  );
  // If a course has broken the solution, every edit to it would only say so again.
  const first = trials.filter(({ group }) => assignment.course && group === "solution").slice(0, 1);
  const outcomes = await withGraders(first, outcomesOf);
  const rest = trials.filter((trial) => !first.includes(trial));
  if (outcomes.flat().every(({ wrong }) => !wrong))
    outcomes.push(...(await withGraders(rest, outcomesOf)));
  const name = "the handout";
  const stale = match.test(name) ? await auditHandout(assignment.game.id) : undefined;
  const wrong = stale?.join("\n") || undefined;
  const handout: Outcome[] = stale ? [{ group: "handout", name, wrong, failures: [] }] : [];
  return [...outcomes.flat(), ...handout];
}

async function outcomesOf(trial: Trial, grader: Grader): Promise<Outcome[]> {
  const { group, name, assignment, setup, seeds, judge, clip } = trial;
  const outcome: Outcome = { group, name, failures: [] };
  const request = { assignment, setup, notes: [] };
  for (const seed of seeds) {
    let wrong: string | undefined;
    try {
      const result = await grader.grade({ ...request, seed });
      if (seed === seeds[0]) outcome.failures = failureMessages(result);
      wrong = judge(result);
    } catch (error) {
      if (!(error instanceof GraderFault)) throw error;
      wrong = error.message;
    }
    if (wrong) return [{ ...outcome, wrong: `seed ${seed}: ${wrong}` }];
  }
  if (!clip) return [outcome];
  const answer = await grader.clip({ ...request, seed: seeds[0] }, clip.checkId);
  if (answer.crashed) return [outcome];
  const flaw = judgeClip(answer, clip.culprit, assignment.game.screen);
  return [outcome, { ...outcome, group: "clip", wrong: flaw && `${clip.checkId}: ${flaw}` }];
}

/** Nothing shows that these can fail. That is no wrong verdict, so it only earns a remark. */
export function remarkOnUntried({ game, skip }: Assignment): string | undefined {
  const mistakes = auditFolders(game.id).flatMap((folder) => loadPlan(game.id, folder).mistakes);
  const untried = entryOf(game.id).checkIds.filter(
    (id) =>
      !skip.includes(id) && !isStyleCheck({ id }) && !mistakes.some((it) => it.caughtBy === id),
  );
  if (untried.length === 0) return undefined;
  return `  ! No mistake in audit.yaml is caughtBy these, so plant one for each: ${untried.join(", ")}`;
}

export function formatAudit({ game }: Assignment, outcomes: Outcome[], verbose: boolean): string {
  const indented = (text: string): string => text.replace(/^/gm, "      ");
  const lines = [game.title];
  for (const [group, label] of Object.entries(GROUPS)) {
    const members = outcomes.filter((outcome) => outcome.group === group);
    const right = members.filter(({ wrong }) => wrong === undefined);
    const sign = right.length === members.length ? "✓" : "✗";
    if (members.length > 0) lines.push(`  ${sign} ${right.length}/${members.length} ${label}`);
    for (const { name, wrong, failures } of members) {
      if (wrong !== undefined) lines.push(`    ✗ ${name}`, indented(wrong));
      else if (verbose && group === "mistake") lines.push(`    ${name}`, ...failures.map(indented));
    }
  }
  return lines.join("\n");
}
