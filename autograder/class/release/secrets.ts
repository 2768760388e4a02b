import { UserError } from "../../../engine/core/fault";
import type { Assignment } from "../../catalog/assignment";
import { loadPack, loadTasks } from "../../catalog";
import type { Task } from "../../catalog/tasks";
import { listChecks } from "../../catalog/list-checks";
import { loadChecks } from "../../runner/load-checks";
import { readFromDisk } from "../../runner/read-from-disk";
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

/** What the cutter looks for. */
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
    tasks: loadTasks(assignment.game.id),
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

export function secretsOf({ cut, kept, tasks }: Split): Secrets {
  const isCut = ({ checks }: Task): boolean => checks.every((id) => cut.some((it) => it.id === id));
  return { cut, kept, cutTasks: tasks.filter(isCut), keptTasks: tasks.filter((it) => !isCut(it)) };
}

async function checksOf(assignment: Assignment): Promise<Check[]> {
  return listChecks(
    await loadChecks(assignment, readFromDisk),
    assignment,
    loadPack(assignment.game.id),
  );
}
