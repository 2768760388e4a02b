import { UserError, type Location } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import type { Mark } from "../../engine/core/marks";
import { isCode } from "../../engine/sandbox/pack";
import type { Script } from "../../engine/trace/script";
import { placeOf } from "../../engine/trace/site";
import type { Position, PrintedLine } from "../../engine/trace/step";
import { TracedCode } from "../../engine/trace/traced-code";
import { shortened, valuesOf } from "../../engine/trace/values";
import { unknownCheck } from "../runner/check-names";
import type { CheckResult, Result } from "../runner/result";
import type { GradeRequest } from "../runner/run-checks";
import { failuresOf } from "../runner/verdicts";
import { STYLE_PART } from "../style/checks";
import { axisClues } from "./axes";
import type { Clue } from "./clue";
import { eventClues } from "./events";
import { traceFailure, type FailedRun } from "./failed-run";
import { History } from "./history";
import { leadUpClues, oddJustBefore } from "./lead-up";
import { neverClues } from "./never";
import { quotedValueClues } from "./quoted-values";
import { relevanceClues } from "./relevance";
import { shaderClues } from "./shader-clues";
import { twinClues } from "./twins";
import { watchChecks, type WatchTools } from "./watch-checks";
import { sightOf } from "./wording";
import { writtenClues } from "./written";

/** A clue as plain data, with the values of its run. */
export interface Evidenced extends Clue {
  values: Record<string, string>;
}

/** What a Worker finds out. `answerOf` makes suspects of it. */
export interface Investigation {
  result: Result;
  /** The check that was asked about, or else the first failure, if there is one. */
  check?: CheckResult;
  /** The failing play and its tick, for a `Tracer`. */
  script?: Script;
  tick?: number;
  /** The fault is in how a line is written, as a syntax error is, and no run is needed to find it. */
  isInText?: boolean;
  clues: Evidenced[];
  printed: PrintedLine[];
  /** The first lines that any check's play printed. */
  firstPrinted?: PrintedLine[];
  /** The last frame up to `tick`, and what the check marked on it. */
  frame?: Frame;
  marks?: Mark[];
}

const MAX_PRINTED_LINES = 10;
const MAX_VALUES = 5;

/** Runs the checks, traces the play behind one failure, and gathers the clues in it. */
export async function investigate(
  request: GradeRequest,
  tools: WatchTools,
  checkId?: string,
): Promise<Investigation> {
  const code = new TracedCode(request.setup);
  const watched = await watchChecks(request, tools, code);
  const { result, firstPrinted } = watched;
  const check = checkId === undefined ? failuresOf(result).at(0) : named(checkId, result);
  if (!check || check.status === "passed")
    return { result, check, clues: [], printed: [], firstPrinted };
  const { location, part } = check;
  const isInShader = location && !isCode(location.file) && watched.causes.get(check.id)?.crashed;
  if (location && (isInShader || part === STYLE_PART)) {
    return { result, check, printed: [], firstPrinted, ...onlyClue(location, sightOf(check)) };
  }
  return {
    result,
    firstPrinted,
    ...findingsIn(await traceFailure(check, watched, { code, tools })),
  };
}

function onlyClue(place: Location, reason: string): Pick<Investigation, "clues" | "isInText"> {
  return { isInText: true, clues: [{ signal: "crash", place, reason, values: {} }] };
}

/** A blocked check is explained by the failure that it waits for. */
function named(id: string, result: Result): CheckResult {
  const { checks } = result;
  const check = checks.find((one) => one.id === id);
  if (!check)
    throw unknownCheck(
      id,
      checks.map((one) => one.id),
    );
  if (check.status !== "blocked") return check;
  const failures = failuresOf(result);
  const cause = failures.find(({ title }) => check.message.endsWith(title)) ?? failures.at(0);
  if (!cause) throw new UserError(check.message);
  return cause;
}

export function findingsIn(run: FailedRun): Omit<Investigation, "result"> {
  const { check, trace, tick, play, crash } = run;
  const found = { check, printed: trace.printed.slice(-MAX_PRINTED_LINES) };
  if (crash?.location && !trace.keptTicks.some((one) => trace.sizeOf(one) > 0)) {
    return { ...found, ...onlyClue(crash.location, crash.message) };
  }
  const history = new History(run);
  const clues = [
    ...leadUpClues(run, history),
    ...quotedValueClues(run, history),
    ...history.odd.clues,
    ...oddJustBefore(run, history.odd.firstClues),
    ...writtenClues(run),
    ...twinClues(run),
    ...axisClues(run),
    ...eventClues(run, history),
    ...neverClues(run, history),
    ...relevanceClues(run, history),
    ...shaderClues(run),
  ].filter(({ strength }) => strength !== 0);
  // A tick is unpacked again whenever another has been looked at in between.
  const byTick = clues.toSorted((first, second) => (first.at?.tick ?? 0) - (second.at?.tick ?? 0));
  const evidenced = byTick.map(({ place: { file, line }, at, ...clue }) => ({
    ...clue,
    place: { file, line },
    at: at && { tick: at.tick, index: at.index },
    values: at ? valuesOn({ file, line }, at, run) : {},
  }));
  return {
    ...found,
    script: play?.script,
    tick,
    frame: run.frame,
    marks: run.marks,
    clues: evidenced,
  };
}

function valuesOn(
  place: Location,
  { tick, index }: Position,
  { trace }: FailedRun,
): Record<string, string> {
  const { steps } = trace.at(tick);
  // In `if (a) b;` the two are steps of their own.
  const onLine = (at: number): boolean =>
    steps[at] !== undefined &&
    steps[at].site.line === place.line &&
    steps[at].site.id !== steps[index].site.id;
  const near = [index - 1, index, index + 1].filter((at) => at === index || onLine(at));
  const events = near
    .flatMap((at) => steps[at]?.events ?? [])
    .filter(({ site }) => placeOf(site) === placeOf(place));
  const values = valuesOf({ events });
  const isTelling = ({ shown }: { shown: string }): boolean => !/^an? (?!array)/.test(shown);
  const kept = values
    .filter((one) => isTelling(one) && (one.isWritten || one.name.length <= 48))
    .slice(-MAX_VALUES);
  const isAlsoRead = (name: string): boolean =>
    kept.some((one) => one.name === name && !one.isWritten);
  return Object.fromEntries(
    kept.map(({ name, shown, isWritten }) => [
      isWritten && isAlsoRead(name) ? `${name} afterwards` : shortened(name),
      shown,
    ]),
  );
}
