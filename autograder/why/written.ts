import type { Location } from "../../engine/core/fault";
import { Codebase } from "../../engine/sandbox/codebase";
import { likelyMistakes } from "../../engine/sandbox/likely-mistakes";
import type { Clue } from "./clue";
import { sitesOn, type FailedRun } from "./failed-run";
import { Counts } from "./counts";

/** What the kit warned of, and lines that ran and do not do what they look like. */
export function writtenClues(run: FailedRun): Clue[] {
  const { setup, trace } = run;
  const doubts = likelyMistakes(new Codebase(setup)).flatMap(({ message, location }): Clue[] =>
    location && !isAboutShownText(message, location, run)
      ? [{ signal: "doubt", place: location, reason: message }]
      : [],
  );
  const warnings = trace.printed.flatMap(({ text, file, line, tick, index = 0 }): Clue[] => {
    if (!file || !line || !text.startsWith("Warning: ")) return [];
    return [{ signal: "warning", place: { file, line }, reason: text, at: { tick, index } }];
  });
  const forgiven = (run.play?.forgiven ?? []).flatMap(({ message, location }): Clue[] =>
    location
      ? [
          {
            signal: run.check.message.includes(message) ? "reported" : "forgiven",
            place: location,
            reason: message,
          },
        ]
      : [],
  );
  return [...doubts, ...warnings, ...forgiven, ...outsideItsCondition(run)];
}

/** Words for the player, such as "Game Over", need not match any name in the code. */
function isAboutShownText(message: string, place: Location, { trace }: FailedRun): boolean {
  return sitesOn(place, trace.sites).some(
    ({ kind, name = "", operands }) =>
      kind === "call" && /text/i.test(name) && message.startsWith(`"${operands?.[0]?.constant}"`),
  );
}

/** A line that stands as if under an `if` or a loop, and is not. */
function outsideItsCondition({ setup, trace: { sites }, plays }: FailedRun): Clue[] {
  const counts = new Counts(plays);
  const statements = sites.filter(({ kind }) => kind === "statement");
  return statements.flatMap((head): Clue[] => {
    if (!/^(?:If|For|While)/.test(head.syntax)) return [];
    const source = setup.files[head.file];
    const indent = (line: number): number => source.split("\n")[line - 1].search(/\S/);
    const next = statements.find(({ file, from }) => file === head.file && from >= head.to);
    if (!next || next.owner !== head.owner || source[head.to - 1] === "}" || counts.of(next) === 0)
      return [];
    const isEmpty =
      /\)\s*;$/.test(source.slice(head.from, head.to)) &&
      !statements.some(
        ({ file, from }) => file === head.file && from > head.from && from < head.to,
      );
    const isUnder =
      indent(head.endLine) > indent(head.line) && indent(next.line) >= indent(head.endLine);
    if (!isEmpty && !isUnder) return [];
    const reason = `Line ${next.line} is indented as if it belonged to this, but it runs whatever this decides.`;
    return [{ signal: "misleadingIndent", place: head, reason }];
  });
}
