import { describeProblem, type Location, type Problem } from "../../engine/core/fault";
import type { Codebase } from "../../engine/sandbox/codebase";
import { likelyMistakes } from "../../engine/sandbox/likely-mistakes";
import type { CheckSpec, Finding } from "../checks/grading";

const MAX_LIKELY_MISTAKES = 2;

/** A broken rule: what happened, the rule, and where to look. */
export function explainFinding(finding: Finding, spec: CheckSpec, codebase: Codebase): Problem {
  const { saw, location: exact } = typeof finding === "string" ? { saw: finding } : finding;
  const location = exact ?? locate(spec.look, codebase);
  const mistakes =
    location && !exact
      ? likelyMistakesIn(location.file, codebase, linesOf(location, spec, codebase))
      : "";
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

type Lines = [from: number, before: number];

/** One that is outside `lines` may still be the cause, as a constructor's is of a method's failure. */
function likelyMistakesIn(
  file: string,
  codebase: Codebase,
  [from, before]: Lines = [1, Infinity],
): string {
  const mistakes = likelyMistakes(codebase).filter(({ location }) => location?.file === file);
  const isNear = ({ location }: Problem): boolean =>
    location!.line >= from && location!.line < before;
  return [
    ...mistakes.filter(isNear).map(describeProblem),
    ...mistakes
      .filter((it) => !isNear(it))
      .map((it) => `Perhaps unrelated: ${describeProblem(it)}`),
  ]
    .slice(0, MAX_LIKELY_MISTAKES)
    .join("\n");
}

/** From what `look` names up to the next declaration that is no part of it. */
function linesOf({ file, line }: Location, { look = "" }: CheckSpec, codebase: Codebase): Lines {
  const declared = codebase.soundFiles().find(([path]) => path === file)?.[1].declared ?? {};
  if (!Object.hasOwn(declared, look)) return [1, Infinity];
  const later = Object.entries(declared).filter(
    ([name, at]) => at > line && !name.startsWith(`${look}.`),
  );
  return [line, Math.min(...later.map(([, at]) => at))];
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
