import path from "node:path";
import type { GameSetup } from "../../engine/sandbox/pack";
import { entryOf, packagedCatalog } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import { loadSubmission } from "../submission/load-submission";
import { culpritOf, NO_CLIP } from "./clips";
import { accepts, catches, passesNothing, type Judge } from "./judges";
import { fits } from "./patterns";
import { applyEdits, auditFolders, loadPlan, variantFolder } from "./plan";
import type { AuditPlan, Edited } from "./plan";

/** Code whose right verdict is known. */
export interface Trial {
  group: "mistake" | "variant" | "variation" | "stub" | "solution";
  name: string;
  assignment: Assignment;
  setup: GameSetup;
  seeds: number[];
  judge: Judge;
  caughtBy?: string;
  /** The check whose clip is judged too, and what its mark must be on. */
  clip?: { checkId: string; culprit: string };
}

export function trialsOf(assignment: Assignment, seedCount: number): Trial[] {
  const { id } = assignment.game;
  const { setup: solution } = loadSubmission(assignment, { solution: true });
  const seeds = Array.from({ length: seedCount }, (_, index) => index + 1);
  const share = (divisor: number): number[] => seeds.slice(0, Math.ceil(seedCount / divisor));
  const baseOf = ({ base }: Pick<Edited, "base">): GameSetup =>
    base ? loadSubmission(assignment, { dir: variantFolder(id, base) }).setup : solution;
  const edited = (code: Edited): Pick<Trial, "name" | "setup" | "seeds"> => {
    const { name, edits } = code;
    const setup = baseOf(code);
    return {
      name,
      setup: { ...setup, files: applyEdits(setup.files, name, edits) },
      seeds: share(50),
    };
  };

  const planned = auditFolders(id).flatMap((folder, at, all) => {
    const isCovered = at < all.length - 1;
    const whole = withoutSkipped(loadPlan(id, folder), assignment);
    const plan = isCovered ? withoutStale(whole, baseOf) : whole;
    const trials: Omit<Trial, "assignment">[] = [
      ...plan.mistakes.map((mistake) => {
        const { caughtBy } = mistake;
        const culprit = culpritOf(caughtBy, plan.clips);
        const clip = culprit === NO_CLIP ? undefined : { checkId: caughtBy, culprit };
        return {
          group: "mistake" as const,
          ...edited(mistake),
          judge: catches(mistake),
          caughtBy,
          clip,
        };
      }),
      ...plan.variantFolders.map((dir) => {
        const name = path.basename(dir);
        const judge = accepts(plan.variants[name]);
        return {
          group: "variant" as const,
          name,
          setup: baseOf({ base: name }),
          seeds: share(10),
          judge,
        };
      }),
      ...plan.variations.map((one) => ({
        group: "variation" as const,
        ...edited(one),
        judge: accepts(one),
      })),
    ];
    const judged = isCovered ? withOurChecksOnly(assignment) : assignment;
    return trials.map((trial) => ({ ...trial, assignment: judged }));
  });
  const stubs = { ...solution, files: solution.pack.stubs };
  return [
    ...planned,
    {
      group: "stub",
      name: "the stub",
      assignment,
      setup: stubs,
      seeds: share(50),
      judge: passesNothing,
    },
    ...seeds.map((seed): Trial => {
      const name = "the solution";
      return {
        group: "solution",
        name,
        assignment,
        setup: solution,
        seeds: [seed],
        judge: accepts(),
      };
    }),
  ];
}

/** Our plan cannot know what a course's own checks make of its code. */
function withOurChecksOnly(assignment: Assignment): Assignment {
  const { id } = assignment.game;
  const ours = packagedCatalog().entries.find((entry) => entry.assignment.game.id === id)!;
  const added = entryOf(id).checkIds.filter((check) => !ours.checkIds.includes(check));
  return { ...assignment, skip: [...assignment.skip, ...added] };
}

/** Less what it expects of skipped checks, and of letters, which they would have counted toward. */
function withoutSkipped(plan: AuditPlan, { game, skip }: Assignment): AuditPlan {
  if (skip.length === 0) return plan;
  const left = entryOf(game.id).checkIds.filter((id) => !skip.includes(id));
  const names = (ids: string[], pattern: string): boolean => ids.some((id) => fits(id, pattern));
  const kept = (patterns: string[]): string[] =>
    patterns.filter((pattern) => names(left, pattern) || !names(skip, pattern));
  const anyLetter = { gradeAtLeast: undefined, gradeAtMost: undefined };
  const variants = Object.entries(plan.variants).map(([name, it]) => [
    name,
    { misses: kept(it.misses) },
  ]);
  return {
    ...plan,
    mistakes: plan.mistakes
      .filter(({ caughtBy }) => !skip.includes(caughtBy))
      .map((it) => ({ ...it, ...anyLetter, breaks: kept(it.breaks) })),
    variations: plan.variations.map((it) => ({ ...it, ...anyLetter, misses: kept(it.misses) })),
    variants: Object.fromEntries(variants) as AuditPlan["variants"],
  };
}

/** Less our edits to lines of the solution that a course has rewritten. */
function withoutStale(plan: AuditPlan, baseOf: (code: Edited) => GameSetup): AuditPlan {
  const applies = (code: Edited): boolean => {
    const { files } = baseOf(code);
    try {
      return Boolean(applyEdits(files, code.name, code.edits));
    } catch {
      return false;
    }
  };
  return {
    ...plan,
    mistakes: plan.mistakes.filter(applies),
    variations: plan.variations.filter(applies),
  };
}
