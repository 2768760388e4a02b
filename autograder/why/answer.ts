import type { Location } from "../../engine/core/fault";
import type { Files } from "../../engine/sandbox/pack";
import { placeOf } from "../../engine/trace/site";
import type { Position, PrintedLine } from "../../engine/trace/step";
import { shortened } from "../../engine/trace/values";
import type { Evidenced, Investigation } from "./investigate";
import { WEIGHTS, type Signal } from "./weights";

export interface Suspect extends Location {
  code: string;
  reason: string;
  values: Record<string, string>;
}

export interface TypeProblem extends Location {
  message: string;
}

/** What `arcade why --json` prints. The same input gives the same bytes. */
export interface Answer {
  format: 1;
  assignment: string;
  /** Null when no check fails. */
  check: string | null;
  /** Null when the check passes, or the code never ran. */
  tick: number | null;
  suspects: Suspect[];
  printed: Omit<PrintedLine, "index">[];
  typeErrors: TypeProblem[];
}

const MAX_SUSPECTS = 5;
const MAX_CODE_LENGTH = 200;
/** A line that scores this much less than the best is not worth a student's time. */
const MAX_SHORTFALL = 9;
/** These say where a line stands in the run. A reason that says what is odd about it goes first. */
const BACKGROUND = /^(?:ran|notInThisPlay|neverRan|inShader|feedsFrame)$/;
const ON_THE_WAY = /^(?:feeds|decides|passes)/;

export function answerOf(
  investigation: Investigation,
  files: Files,
  typeErrors: TypeProblem[],
): Answer {
  const { result, check, tick, printed } = investigation;
  return {
    format: 1,
    assignment: result.assignment,
    check: check?.id ?? null,
    tick: tick ?? null,
    suspects: suspectsOf(investigation, files, typeErrors).map(({ suspect }) => suspect),
    printed: printed.map(({ tick, text, file, line }) => ({ tick, text, file, line })),
    typeErrors,
  };
}

/** Each with the step that shows it, where its line ran. */
export function suspectsOf(
  investigation: Investigation,
  files: Files,
  typeErrors: TypeProblem[],
): { suspect: Suspect; at?: Position }[] {
  const scored = cluesByLine(investigation, typeErrors)
    .filter(
      (clues) => Object.hasOwn(files, clues[0].place.file) && clues.some(({ reason }) => reason),
    )
    .map((clues) => ({ clues, score: clues.reduce((sum, clue) => sum + weightOf(clue), 0) }))
    .sort((first, second) => second.score - first.score);
  const likeliest = scored.filter(({ score }) => scored[0].score - score <= MAX_SHORTFALL);
  // The line that stopped is always shown, since its reason has the error and the callers.
  const crash = scored.find(({ clues }) => clues.some(({ signal }) => signal === "crash"));
  const shown = new Set([likeliest.slice(0, MAX_SUSPECTS - 1), crash ?? [], likeliest].flat());
  return [...shown].slice(0, MAX_SUSPECTS).map(({ clues }) => {
    const told = clues
      .filter(({ reason }) => reason)
      .sort((first, second) => worth(second) - worth(first));
    const { place, reason = "" } = told[0];
    const { values = {}, at } = told.find((clue) => clue.at) ?? {};
    const code = shortened(
      files[place.file].split("\n")[place.line - 1]?.trim() ?? "",
      MAX_CODE_LENGTH,
    );
    return { suspect: { ...place, code, reason, values }, at };
  });
}

/** For each line, its strongest clue of each signal. */
export function cluesByLine(
  { clues, isInText }: Pick<Investigation, "clues" | "isInText">,
  typeErrors: TypeProblem[],
): Evidenced[][] {
  const ran = new Set(
    clues.flatMap(({ signal, place }) => (signal === "ran" ? placeOf(place) : [])),
  );
  const typed = typeErrors.map(({ file, line, message }): Evidenced => {
    const signal = ran.has(placeOf({ file, line })) ? "typeError" : "typeErrorElsewhere";
    return { signal, place: { file, line }, reason: message, values: {} };
  });
  const lines = new Map<string, Map<Signal, Evidenced>>();
  for (const clue of isInText || clues.length === 0 ? clues : [...clues, ...typed]) {
    const line = lines.get(placeOf(clue.place)) ?? new Map<Signal, Evidenced>();
    const known = line.get(clue.signal);
    if (!known || (clue.strength ?? 1) > (known.strength ?? 1)) line.set(clue.signal, clue);
    lines.set(placeOf(clue.place), line);
  }
  return [...lines.values()].map((line) => [...line.values()]);
}

/** How well a clue's reason tells why its line is a suspect. */
function worth(clue: Evidenced): number {
  const { signal } = clue;
  if (signal === "crash") return Number.MAX_VALUE;
  return (
    Math.abs(weightOf(clue)) * (BACKGROUND.test(signal) ? 0.05 : ON_THE_WAY.test(signal) ? 0.5 : 1)
  );
}

function weightOf({ signal, strength = 1 }: Evidenced): number {
  return WEIGHTS[signal] * strength;
}
