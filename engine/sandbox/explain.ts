import { describeProblem, type Location, type Problem } from "../core/fault";
import type { Codebase } from "./codebase";
import { MAX_STEPS_AT_ONCE, MEMORY_MB, SLOW_LOOP_SECONDS, STEPS_PER_TICK } from "./limits";
import type { Span } from "./outline";
import { RIG_FOLDER } from "./pack";
import { plainMessage, type Thrown } from "./plain-errors";
import { slowRegularExpression, timeout } from "./timeouts";

export type Limit = "steps" | "slowness" | "seconds" | "memory" | "stack";

interface Call extends Location {
  name: string;
  column: number;
}

const MAX_MESSAGE_LENGTH = 600;
const IN_REGULAR_EXPRESSION = /^ +at (exec|\[Symbol\.\w+\]) \(native\)/;

/** What stands before a module's code, on the same line, when it is run. */
export const MODULE_PREFIX = "(function (require, exports) {";

/** Turns what the sandbox threw, or the limit that it met, into a sentence and a line. */
export function explain(codebase: Codebase, thrown: Thrown, limit?: Limit): Problem {
  const problem = locateAndWord(codebase, thrown, limit);
  if (limit && thrown.message === "interrupted" && IN_REGULAR_EXPRESSION.test(thrown.stack)) {
    return slowRegularExpression(locateAndWord(codebase, thrown).location);
  }
  if (limit === "seconds") return timeout(problem);
  if (limit || thrown.name !== "Unsupported") return problem;
  const unsure = `The code uses something that this workbench lacks. ${describeProblem(problem)}`;
  return { ...problem, unsure };
}

/** The innermost call of a stack that is in the student's files, or else in a given one. */
export function nearestCall(codebase: Codebase, stack: string): Call | undefined {
  const calls = parseStack(stack, codebase);
  return (
    calls.find(({ file }) => codebase.isStudents(file)) ??
    calls.find(({ file }) => !file.startsWith(RIG_FOLDER))
  );
}

function locateAndWord(codebase: Codebase, thrown: Thrown, limit?: Limit): Problem {
  const call = nearestCall(codebase, thrown.stack);
  if (!call) return { message: limit ? limitMessage(limit) : shortened(plainMessage(thrown)) };

  const location = { file: call.file, line: call.line };
  if (limit) {
    if (limit !== "stack") location.line = nearestLoop(codebase, call) ?? call.line;
    return { message: limitMessage(limit, call.name), location };
  }
  const lineText = (MODULE_PREFIX + codebase.file(call.file).code).split("\n")[call.line - 1] ?? "";
  const arisesHere = thrown.stack.split("\n")[0].includes(`${call.file}:${call.line}:`);
  const before = arisesHere ? lineText.slice(0, call.column - 1) : "";
  return { message: shortened(plainMessage(thrown, { codebase, location, before })), location };
}

function limitMessage(limit: Limit, functionName = ""): string {
  const where = /^[A-Za-z]/.test(functionName) ? ` in ${functionName}` : "";
  const steps = (amount: number): string => `${amount.toLocaleString("en-US")} steps`;
  switch (limit) {
    case "steps":
      return (
        `The code${where} seems to be in an endless loop (the limit is ${steps(MAX_STEPS_AT_ONCE)} ` +
        "at a time). Check that each loop changes something that will end it."
      );
    case "seconds":
      return (
        `The code${where} seems to be in an endless loop (it ran for ${SLOW_LOOP_SECONDS} seconds ` +
        "without a break). Check that each loop changes something that will end it."
      );
    case "slowness":
      return (
        `The code${where} is too slow: it takes over ${steps(STEPS_PER_TICK)} tick after tick. ` +
        "Look for a very long loop, or a list that only ever grows."
      );
    case "memory":
      return (
        `The code${where} ran out of memory (the limit is ${MEMORY_MB} MB). ` +
        "Look for an endless loop that adds to a list or a string."
      );
    case "stack":
      return (
        `The recursion${where} never ends: a function keeps calling itself, directly or through ` +
        "another, hundreds of calls deep."
      );
  }
}

function parseStack(stack: string, codebase: Codebase): Call[] {
  const { compiled } = codebase.setup.pack;
  return [...stack.matchAll(/^ +at (?:(.*?) \()?(.+?):(\d+):(\d+)\)?$/gm)]
    .map(([, name = "", file, line, column]) => ({ name, file, line: +line, column: +column }))
    .filter(({ file }) => codebase.studentPaths.includes(file) || Object.hasOwn(compiled, file));
}

/**
 * An interrupted function reports its last call, or its first line, and not where it is. So this
 * takes the outermost of its loops around that line, or else its next one.
 */
function nearestLoop(codebase: Codebase, { file, line }: Call): number | undefined {
  const { functions, loops } = codebase.file(file);
  const holds = ([first, last]: Span, wanted: number): boolean => first <= wanted && wanted <= last;
  const body: Span = functions.findLast((span) => holds(span, line)) ?? [1, Infinity];
  const inside = loops.filter(([first]) => holds(body, first));
  return (inside.find((span) => holds(span, line)) ?? inside.find(([first]) => first > line))?.[0];
}

function shortened(message: string): string {
  return message.length > MAX_MESSAGE_LENGTH
    ? `${message.slice(0, MAX_MESSAGE_LENGTH)}...`
    : message;
}
