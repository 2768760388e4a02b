import { UserError, type Location } from "../../../engine/core/fault";
import type { Assignment } from "../../catalog/assignment";
import { loadPack, loadTasks } from "../../catalog";
import type { Task } from "../../catalog/tasks";
import { callsBehind } from "../../catalog/check-modules";
import { listChecks } from "../../catalog/list-checks";
import { loadChecks } from "../../runner/load-checks";
import { readFromDisk } from "../../runner/read-from-disk";
import type { Result } from "../../runner/result";
import type { Check } from "../../runner/scorecard";
import { applySettings, isHidden } from "../../class/settings/apply";
import type { AssignmentSettings } from "../../class/settings/schema";
import type { Definition } from "./cut-checks";

type LocatedCheck = Check & Definition;

/** What a release does with one assignment's checks. */
export interface Split {
  assignment: Assignment;
  /** With the skipped ones. */
  kept: LocatedCheck[];
  cut: LocatedCheck[];
  /** The ids of those that are cut only because they need a hidden one. */
  dependants: string[];
  tasks: Task[];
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
    // Without what it needs, a check could blame the wrong thing.
    const isOpen = !hidden.has(check.id) && !assignment.skip.includes(check.id);
    if (isOpen && check.needs?.some((id) => hidden.has(id))) {
      hidden.add(check.id);
      split.dependants.push(check.id);
    }
    split[hidden.has(check.id) ? "cut" : "kept"].push(check);
  }
  if (
    hides &&
    split.kept.every(({ id, needsProgress }) => needsProgress || assignment.skip.includes(id))
  ) {
    throw new UserError(
      `With these settings, students would have no check of ${assignment.game.id} to work to. ` +
        "Hide fewer: a check that needs a hidden one is cut out with it.",
    );
  }
  return split;
}

/** The checks, each with the lines that defined it. */
export async function checksOf(assignment: Assignment): Promise<LocatedCheck[]> {
  const modules = await loadChecks(assignment, readFromDisk);
  const calls = new Map<string, Location[]>();
  Error.stackTraceLimit = Infinity;
  const checks = listChecks(
    modules,
    { ...assignment, skip: [] },
    loadPack(assignment.game.id),
    ({ id }) => calls.set(id, callsBehind(new Error())),
  );
  return checks.map((check) => ({ ...check, calls: calls.get(check.id)! }));
}
