import path from "node:path";
import type { GameSetup } from "../../engine/sandbox/pack";
import type { Assignment } from "../catalog/assignment";
import { withGraders } from "../runner/node-grader";
import { loadSubmission } from "../workspace/load-submission";
import { culpritOf, judgeClip, NO_CLIP } from "./clips";
import { accepts, catches, failureMessages, passesNothing, type Judge } from "./judges";
import { applyEdits, auditFolder, loadPlan, type Edited } from "./plan";

const GROUPS = {
  mistake: "planted mistakes cost just the checks that they break",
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
  judge: Judge;
  caughtBy?: string;
  /** The check whose clip is judged too, and what its mark must be on. */
  clip?: { checkId: string; culprit: string };
}

interface Outcome extends Pick<Trial, "group" | "name"> {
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
  const { screen } = assignment.game;
  const outcomes = await withGraders(trials, async (trial, grader) => {
    const { group, name, setup, seeds, judge, clip } = trial;
    const outcome: Outcome = { group, name, failures: [] };
    const request = { assignment, setup, notes: [] };
    for (const seed of seeds) {
      const result = await grader.grade({ ...request, seed });
      if (seed === seeds[0]) outcome.failures = failureMessages(result);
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
  const variant = (name: string): GameSetup => {
    const dir = path.join(auditFolder(assignment.game.id), "variants", name);
    return loadSubmission(assignment, { dir }).setup;
  };
  const edited = ({ name, base, edits }: Edited): Pick<Trial, "name" | "setup" | "seeds"> => {
    const setup = base ? variant(base) : solution;
    return {
      name,
      setup: { ...setup, files: applyEdits(setup.files, name, edits) },
      seeds: share(50),
    };
  };
  return [
    ...plan.mistakes.map((mistake): Trial => {
      const { caughtBy } = mistake;
      const culprit = culpritOf(caughtBy, plan.clips);
      const clip = culprit === NO_CLIP ? undefined : { checkId: caughtBy, culprit };
      return { group: "mistake", ...edited(mistake), judge: catches(mistake), caughtBy, clip };
    }),
    ...plan.variantFolders.map((dir): Trial => {
      const name = path.basename(dir);
      const judge = accepts(plan.variants[name]);
      return { group: "variant", name, setup: variant(name), seeds: share(10), judge };
    }),
    ...plan.variations.map((variation): Trial => {
      return { group: "variation", ...edited(variation), judge: accepts(variation) };
    }),
    {
      group: "stub",
      name: "the stub",
      setup: { ...solution, files: solution.pack.stubs },
      seeds: share(50),
      judge: passesNothing,
    },
    ...seeds.map((seed): Trial => {
      const judge = accepts();
      return { group: "solution", name: "the solution", setup: solution, seeds: [seed], judge };
    }),
  ];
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
