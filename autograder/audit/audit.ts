import path from "node:path";
import type { GameSetup } from "../../engine/sandbox/pack";
import type { Assignment } from "../assignments/assignment";
import { withGraders } from "../runner/node-grader";
import type { Result } from "../runner/result";
import { loadSubmission } from "../workspace/load-submission";
import { culpritOf, judgeClip, NO_CLIP } from "./clips";
import { applyEdits, loadPlan, type Edits } from "./plan";

const GROUPS = {
  mistake: "planted mistakes caught by the check that they name",
  clip: "of those with something to watch have a clip whose mark is on the culprit",
  variant: "correct variants accepted",
  variation: "harmless variations accepted",
  stub: "stub that passes no check",
  solution: "seeds on which the solution is excellent",
};

interface Trial {
  group: keyof typeof GROUPS;
  name: string;
  setup: GameSetup;
  seeds: number[];
  /** Says what is wrong with the verdict, if anything is. */
  judge: (result: Result) => string | undefined;
  /** The check whose clip is judged too, and what its mark must be on. */
  clip?: { checkId: string; culprit: string };
}

interface Outcome extends Pick<Trial, "group" | "name"> {
  wrong?: string;
  /** The failures on the first seed. */
  failures: string[];
}

/** Grades code whose right verdict is known. */
export async function audit(assignment: Assignment, seedCount: number): Promise<Outcome[]> {
  const { id, screen } = assignment.game;
  const outcomes = await withGraders(trialsOf(assignment, seedCount), async (trial, grader) => {
    const { group, name, setup, seeds, judge, clip } = trial;
    const outcome: Outcome = { group, name, failures: [] };
    const request = { assignment: id, setup, notes: [] };
    for (const seed of seeds) {
      const result = await grader.grade({ ...request, seed });
      if (seed === seeds[0]) outcome.failures = failuresOf(result);
      const wrong = judge(result);
      if (wrong) return [{ ...outcome, wrong: `seed ${seed}: ${wrong}` }];
    }
    if (!clip) return [outcome];
    const answer = await grader.clip({ ...request, seed: seeds[0] }, clip.checkId);
    if (answer.crashed) return [outcome];
    const flaw = judgeClip(answer, clip.culprit, screen);
    const wrong = flaw && `${clip.checkId}: ${flaw}`;
    return [outcome, { ...outcome, group: "clip" as const, wrong }];
  });
  return outcomes.flat();
}

function trialsOf(assignment: Assignment, seedCount: number): Trial[] {
  const plan = loadPlan(assignment.game.id);
  const { setup: solution } = loadSubmission(assignment, { solution: true });
  const seeds = Array.from({ length: seedCount }, (_, index) => index + 1);
  const share = (divisor: number): number[] => seeds.slice(0, Math.ceil(seedCount / divisor));
  const edited = (name: string, edits: Edits): Pick<Trial, "name" | "setup" | "seeds"> => ({
    name,
    setup: { ...solution, files: applyEdits(solution.files, name, edits) },
    seeds: share(50),
  });
  return [
    ...plan.mistakes.map(({ name, edits, caughtBy }): Trial => {
      const culprit = culpritOf(caughtBy, plan.clips);
      const clip = culprit === NO_CLIP ? undefined : { checkId: caughtBy, culprit };
      return { group: "mistake", ...edited(name, edits), judge: fails(caughtBy), clip };
    }),
    ...plan.variantFolders.map((dir): Trial => {
      const name = path.basename(dir);
      const { setup } = loadSubmission(assignment, { dir });
      const judge = passesAllBut(plan.variants[name]?.misses ?? []);
      return { group: "variant", name, setup, seeds: share(10), judge };
    }),
    ...plan.variations.map(({ name, edits, misses }): Trial => {
      return { group: "variation", ...edited(name, edits), judge: passesAllBut(misses) };
    }),
    {
      group: "stub",
      name: "the stub",
      setup: { ...solution, files: solution.pack.stubs },
      seeds: share(50),
      judge: passesNothing,
    },
    ...seeds.map((seed): Trial => {
      const judge = passesAllBut([]);
      return { group: "solution", name: "the solution", setup: solution, seeds: [seed], judge };
    }),
  ];
}

function fails(checkId: string): Trial["judge"] {
  return (result) => {
    const check = result.checks.find(({ id }) => id === checkId);
    if (check?.status === "failed") return undefined;
    return [`${checkId} is ${check?.status ?? "not a check"}`, ...failuresOf(result)].join("\n");
  };
}

function passesAllBut(misses: string[]): Trial["judge"] {
  return (result) => {
    const unmet = result.checks.filter(({ status }) => status !== "passed").map(({ id }) => id);
    const asMeant = unmet.toSorted().join() === misses.toSorted().join();
    if (asMeant && result.level !== "incomplete") return undefined;
    return [`it is ${result.level}, missing [${unmet.join(", ")}]`, ...failuresOf(result)].join(
      "\n",
    );
  };
}

function passesNothing({ checks }: Result): string | undefined {
  const passed = checks.filter(({ status }) => status === "passed").map(({ id }) => id);
  return passed.length > 0 ? `it passes ${passed.join(", ")}` : undefined;
}

function failuresOf({ checks }: Result): string[] {
  const failed = checks.filter(({ status }) => status === "failed");
  return failed.map(({ id, message }) => `${id}: ${message}`);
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
