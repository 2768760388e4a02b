import { printable } from "../../engine/core/text";
import { findAssignment } from "../catalog";
import type { Result } from "../runner/result";
import type { GradeRequest } from "../runner/run-checks";
import { failuresOf } from "../runner/verdicts";
import { commandLine } from "./command-line";
import { isUntouched } from "./grading";
import type { CodeOptions } from "./options";
import { printoutOf } from "./printout";
import { outputStyle } from "./report";
import { canStepThrough, explainResult } from "./why-answer";
import { paragraphs, printedLines, suspectLines, typeErrorLines } from "./why-report";

interface Context {
  options: CodeOptions;
  /** Other assignments' results were printed too. */
  isOneOfSeveral: boolean;
  signal?: AbortSignal;
}

const MAX_PRINTED_LINES = 10;

/** Prints what takes longer than the verdicts: printed lines, type errors and the top suspect. */
export async function printAfterVerdicts(
  request: GradeRequest,
  graded: Result,
  { options, isOneOfSeveral, signal = new AbortController().signal }: Context,
): Promise<void> {
  const isSoundSolution = options.solution && !graded.output && failuresOf(graded).length === 0;
  if (isSoundSolution || (isOneOfSeveral && isUntouched(request))) return;
  const explanation = await explainResult(request, { graded, signal });
  const { answer } = explanation;
  const style = outputStyle();
  const shown = answer.suspects.slice(0, 1);
  const command = printable(commandLine(["why", answer.assignment, answer.check ?? ""], options));
  const text = paragraphs([
    printedLines(printoutOf(explanation, MAX_PRINTED_LINES), style),
    typeErrorLines(answer, shown, style),
    shown.flatMap((suspect) => [
      style.paint("bold", "The likeliest line:"),
      ...suspectLines(suspect, "  ", style),
      ...(canStepThrough(explanation) ? [`    Look closer: ${style.paint("cyan", command)}`] : []),
    ]),
  ]);
  const title = style.paint("bold", `In ${findAssignment(answer.assignment).game.title}`);
  if (text) console.log(isOneOfSeveral ? `\n${title}\n\n${text}` : `\n${text}`);
}
