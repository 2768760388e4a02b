import type { Location, Problem } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import type { Mark } from "../../engine/core/marks";
import { Machine } from "../../engine/sandbox/machine";
import type { GameSetup } from "../../engine/sandbox/pack";
import type { Site } from "../../engine/trace/site";
import type { TraceEvent } from "../../engine/trace/step";
import { Trace } from "../../engine/trace/trace";
import type { TracedCode } from "../../engine/trace/traced-code";
import { Tracer } from "../../engine/trace/tracer";
import type { WorkerTools } from "../runner/lab";
import type { CheckResult } from "../runner/result";
import { upToFailingCall } from "./focus";
import type { WatchedChecks, WatchedPlay } from "./watch-checks";
import { sightOf } from "./wording";

/** All that is known of one failure. Suspects are found from this alone. */
export interface FailedRun {
  setup: GameSetup;
  check: CheckResult;
  /** Every verdict, that one among them. */
  checks: CheckResult[];
  /** What stopped the code, if that is why the check failed. */
  crash?: Problem;
  /** The play that shows the failure, traced up to `tick`. */
  play?: WatchedPlay;
  trace: Trace;
  tick: number;
  /** Those of that tick, up to the call that failed. */
  events: TraceEvent[];
  frame?: Frame;
  marks: Mark[];
  plays: WatchedPlay[];
  /** The plays behind every check that did not pass, `play` among them. */
  failingPlays: WatchedPlay[];
}

/** Previews are slow, and most values that are shown come from the last ticks. */
const TICKS_WITH_PREVIEWS = 3;

export async function traceFailure(
  check: CheckResult,
  watched: WatchedChecks,
  { code, tools }: { code: TracedCode; tools: WorkerTools },
): Promise<FailedRun> {
  const { plays, causes } = watched;
  const { checks } = watched.result;
  const { evidence } = causes.get(check.id) ?? {};
  const play = playBehind(check, watched, code.sites);
  const failingPlays = checks.flatMap((one) =>
    one === check || one.status === "failed" || causes.get(one.id)?.play
      ? (playBehind(one, watched, code.sites) ?? [])
      : [],
  );
  const crash = faultIn(check, play);
  const marks = evidence?.marks ?? [];
  const known = { setup: code.setup, check, checks, crash, play, marks, plays, failingPlays };
  if (!play) return { ...known, trace: new Trace(code.sites), tick: 0, events: [] };

  const ticks = play.script.actions.filter((action) => !("call" in action)).length;
  const tick = evidence && !crash ? Math.min(evidence.causeTick ?? evidence.tick, ticks) : ticks;
  const kept = tools.machines?.get(code.setup.pack.kit.code);
  let frame: Frame | undefined;
  const { trace } = new Tracer(play.script, {
    machine: kept?.rewind() ? kept : await Machine.create(tools.wasm),
    code,
    lastTick: tick,
    previewFrom: tick - TICKS_WITH_PREVIEWS,
    heartbeat: tools.heartbeat,
    onFrame: (latest) => (frame = latest),
  });
  const all = trace.at(trace.lastTick).events;
  const events = crash ? all : upToFailingCall(all, sightOf(check));
  return { ...known, trace, tick: trace.lastTick, events, frame };
}

function faultIn({ message }: CheckResult, play?: WatchedPlay): Problem | undefined {
  const fault = play?.script.fault;
  return fault && message.includes(fault.message) ? fault : undefined;
}

/** A check with no evidence may have read a play that an earlier one started. */
function playBehind(
  check: CheckResult,
  { plays, causes, result }: WatchedChecks,
  sites: readonly Site[],
): WatchedPlay | undefined {
  const ids = result.checks.map(({ id }) => id);
  const soFar = plays.filter(({ checkId }) => ids.indexOf(checkId) <= ids.indexOf(check.id));
  const crashed = soFar.findLast((play) => faultIn(check, play));
  const slipped = soFar.findLast(({ forgiven }) =>
    forgiven.some(({ message }) => check.message.includes(message)),
  );
  const own = soFar.findLast(({ checkId }) => checkId === check.id);
  const looked = check.location ? sitesOn(check.location, sites) : [];
  const ranIt = soFar.findLast(({ counts }) => looked.some(({ id }) => counts[2 * id] > 0));
  return crashed ?? causes.get(check.id)?.play ?? slipped ?? own ?? ranIt ?? soFar.at(-1);
}

export function sitesOn({ file, line }: Location, sites: readonly Site[]): Site[] {
  return sites.filter((site) => site.file === file && site.line === line);
}
