import { UserError } from "../../../engine/core/fault";
import type { Assignment } from "../../assignments/assignment";
import { loadTasks, type Task } from "../../assignments/tasks";
import type { Grading } from "../../runner/grading";
import type { Result } from "../../runner/result";
import type { Check } from "../../runner/scorecard";
import { applySettings, isHidden } from "../settings/apply";
import type { AssignmentSettings } from "../settings/schema";

/** What a release does with one assignment's checks. */
export interface Split {
  assignment: Assignment;
  kept: Check[];
  cut: Check[];
  /** The ids of those that are cut only because they need a hidden one. */
  dependants: string[];
  tasks: Task[];
}

/** What the cutter looks for, over all assignments. */
export interface Secrets {
  cut: Check[];
  kept: Check[];
  /** The tasks none of whose checks is left. */
  cutTasks: Task[];
  keptTasks: Task[];
}

export async function splitChecks(
  assignment: Assignment,
  settings: AssignmentSettings,
  stubResult: Result,
): Promise<Split> {
  const hides = settings.hidden.length > 0 && !settings.published;
  const verdicts = hides ? applySettings(stubResult, settings).checks : [];
  const hidden = new Set(verdicts.filter((it) => isHidden(it, settings)).map(({ id }) => id));
  const split: Split = {
    assignment,
    kept: [],
    cut: [],
    dependants: [],
    tasks: await loadTasks(assignment),
  };
  for (const check of await checksOf(assignment)) {
    // Run without what it needs, a check could blame the wrong thing.
    if (!hidden.has(check.id) && check.needs?.some((id) => hidden.has(id))) {
      hidden.add(check.id);
      split.dependants.push(check.id);
    }
    split[hidden.has(check.id) ? "cut" : "kept"].push(check);
  }
  if (hides && split.kept.every(({ needsProgress }) => needsProgress)) {
    throw new UserError(
      `With these settings, students would have no check of ${assignment.game.id} to work to. ` +
        "Hide fewer: a check that needs a hidden one is cut out with it.",
    );
  }
  return split;
}

export function secretsOf(splits: Split[]): Secrets {
  for (const { assignment, cut } of splits) {
    for (const { id, title } of cut) {
      const other = splits.find(({ kept }) =>
        kept.some((it) => it.id === id && it.title === title),
      );
      if (!other) continue;
      throw new UserError(
        `"${id}" cannot be cut out of ${assignment.game.id}, because ${other.assignment.game.id} has the same ` +
          "check. Hide it in every assignment, or in none.",
      );
    }
  }
  const tasksWhere = (isCut: boolean): Task[] =>
    splits.flatMap(({ tasks, cut }) =>
      tasks.filter(({ checks }) => checks.every((id) => cut.some((it) => it.id === id)) === isCut),
    );
  return {
    cut: splits.flatMap(({ cut }) => cut),
    kept: splits.flatMap(({ kept }) => kept),
    cutTasks: tasksWhere(true),
    keptTasks: tasksWhere(false),
  };
}

/** Defines the checks, and runs none. */
async function checksOf(assignment: Assignment): Promise<Check[]> {
  const checks: Check[] = [];
  let part = "";
  const listing: Pick<Grading, "describe" | "it"> & { lab: object } = {
    describe: (title, body) => {
      part = title;
      body();
    },
    it: (title, spec) => void checks.push({ ...spec, part, title }),
    lab: { once: (work: unknown) => work, work: { media: {} } },
  };
  (await assignment.loadChecks()).defineChecks(listing as Grading);
  return checks;
}
