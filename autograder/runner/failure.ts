import { describeProblem, type Location, type Problem } from "../../engine/core/fault";
import type { Codebase } from "../../engine/sandbox/codebase";
import { likelyMistakes } from "../../engine/sandbox/likely-mistakes";
import type { CheckSpec, Finding } from "../checks/grading";

const MAX_LIKELY_MISTAKES = 2;

/** A broken rule: what happened, the rule, and where to look. */
export function explainFinding(finding: Finding, spec: CheckSpec, codebase: Codebase): Problem {
  const { saw, location: exact } = typeof finding === "string" ? { saw: finding } : finding;
  const location = exact ?? locate(spec.look, codebase);
  const mistakes = location && !exact ? likelyMistakesIn(location.file, codebase) : "";
  const name = exact || codebase.pathOf(spec.look ?? "") === location?.file ? undefined : spec.look;
  return withPlace([saw, spec.rule, mistakes], location, name);
}

/** Code that could not run. */
export function explainFault(problem: Problem, spec: CheckSpec, codebase: Codebase): Problem {
  const { message, location } = problem;
  if (location) return withPlace([message, likelyMistakesIn(location.file, codebase)], location);
  // A rig found a wrong value, and cannot tell which line made it.
  return { message: explainFinding(message, { ...spec, rule: "" }, codebase).message };
}

function withPlace(lines: (string | undefined)[], location?: Location, name?: string): Problem {
  const place = location && `${location.file}:${location.line}`;
  const pointer = place && `Look at ${name ? `${name} (${place})` : place}`;
  const message = [...lines, pointer].filter(Boolean).join("\n");
  return location ? { message, location } : { message };
}

function likelyMistakesIn(file: string, codebase: Codebase): string {
  const mistakes = likelyMistakes(codebase).filter(({ location }) => location?.file === file);
  return mistakes.slice(0, MAX_LIKELY_MISTAKES).map(describeProblem).join("\n");
}

/** A method that is missing falls back to its class. */
function locate(look: string | undefined, codebase: Codebase): Location | undefined {
  if (!look) return undefined;
  const file = codebase.pathOf(look);
  if (codebase.isStudents(file)) return { file, line: 1 };
  const handedOut = ([path]: [string, unknown]): number => +(path in codebase.setup.pack.stubs);
  const files = codebase
    .soundFiles()
    .filter(([path]) => codebase.isStudents(path))
    .sort((first, second) => handedOut(second) - handedOut(first));
  for (const name of [look, look.split(".")[0]]) {
    const found = files.find(([, { declared }]) => Object.hasOwn(declared, name));
    if (found) return { file: found[0], line: found[1].declared[name] };
  }
  return undefined;
}
