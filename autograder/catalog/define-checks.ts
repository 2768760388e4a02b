import { messageOf } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";
import type { CheckSpec, Grading } from "../checks/grading";
import { styleChecks } from "../style/checks";
import type { Assignment } from "./assignment";
import { locationOf, type CheckModules } from "./check-modules";
import { CourseMistake } from "./mistake";

export interface DefinedCheck extends CheckSpec {
  part: string;
  title: string;
  body: () => unknown;
}

const PART_IF_NONE = "Checks";
const SPEC_KEYS = ["id", "rule", "look", "points", "needs", "needsProgress"];

/** Has the assignment's files define their checks, and runs none. A skipped check blocks nothing. */
export function defineChecks(
  modules: CheckModules,
  { style, skip }: Pick<Assignment, "style" | "skip">,
  { lab, expect }: Pick<Grading, "lab" | "expect">,
  onDefine?: (spec: CheckSpec) => void,
): DefinedCheck[] {
  const checks: DefinedCheck[] = [];
  const styled: DefinedCheck[] = [];
  let isOver = false;
  function gradingInto(list: DefinedCheck[]): Grading {
    let part = PART_IF_NONE;
    return {
      lab,
      expect,
      describe: (title, body) => {
        const outer = part;
        part = title;
        requireNoPromise(body());
        part = outer;
      },
      it: (title, spec, body) => {
        const flaw = isOver
          ? "A check cannot be defined inside another. Move it out."
          : (flawInCall(title, spec, body) ?? flawInIds(spec, list, styled));
        if (flaw) throw new Error(flaw);
        list.push({ ...spec, part, title, body });
        onDefine?.(spec);
      },
    };
  }

  // Style runs last, but takes its ids first, so that a clash is found in the file that makes it.
  if (style) styleChecks(gradingInto(styled));
  for (const name of modules.built.definers) {
    try {
      const define = modules.exportsOf(name).default;
      if (typeof define !== "function") {
        throw new Error("Its default export must be a function, which takes the Grading.");
      }
      requireNoPromise(define(gradingInto(checks)));
    } catch (error) {
      throw mistakeFrom(error, name);
    }
  }
  isOver = true;
  const exists = (id: string): boolean => !skip.includes(id);
  return [...checks, ...styled]
    .filter(({ id }) => exists(id))
    .map((check) => ({ ...check, needs: check.needs?.filter(exists) }));
}

/** For what was thrown while `file` ran. */
export function mistakeFrom(error: unknown, file: string): CourseMistake {
  const place = locationOf(error);
  const isOurs = error instanceof Error && error.name === "Error";
  const cause = isOurs ? messageOf(error) : `${messageOf(error)}. Mend that line.`;
  return new CourseMistake(place?.file ?? file, place?.line, cause);
}

/** Nothing waits for a promise, so its assertions would never count, and the check would pass. */
export function requireNoPromise(outcome: unknown): void {
  if (!(outcome instanceof Promise)) return;
  outcome.catch(() => {});
  throw new Error('Checks cannot be async, and need not be. Take out "async" and "await".');
}

/** Nothing has checked the types of a course's files. */
function flawInCall(title: unknown, spec: CheckSpec, body: unknown): string | undefined {
  if (
    typeof title !== "string" ||
    !spec ||
    typeof spec !== "object" ||
    typeof body !== "function"
  ) {
    return 'Write a check as it("its title", { id, rule }, () => { ... }).';
  }
  const unknown = Object.keys(spec).find((key) => !SPEC_KEYS.includes(key));
  if (unknown) {
    const advice = didYouMean(unknown, SPEC_KEYS) || ` Choose from: ${SPEC_KEYS.join(", ")}.`;
    return `A check has no "${unknown}".${advice}`;
  }
  const { id, rule, points = 1, needs = [] } = spec;
  if (typeof id !== "string" || !/^\w[\w.-]*$/.test(id)) {
    return 'Give this check an id of letters, digits and hyphens, such as "ball-bounces".';
  }
  if (typeof rule !== "string") return `Give "${id}" a rule: the handout's, in a sentence.`;
  if (!Number.isFinite(points) || points < 0) return `Make the points of "${id}" 0 or more.`;
  return Array.isArray(needs) ? undefined : `Make the needs of "${id}" a list of ids.`;
}

function flawInIds(
  { id, needs = [] }: CheckSpec,
  earlier: DefinedCheck[],
  styled: DefinedCheck[],
): string | undefined {
  const twin = [...earlier, ...styled].find((check) => check.id === id);
  if (twin) return `The id "${id}" is taken, by "${twin.title}". Give this check another.`;
  const ids = earlier.map((check) => check.id);
  const unknown = needs.find((need) => !ids.includes(need));
  if (unknown === undefined) return undefined;
  const advice = didYouMean(String(unknown), ids) || " Define that one first.";
  return `"${id}" needs "${unknown}", which is no earlier check.${advice}`;
}
