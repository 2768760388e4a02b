import type { Site } from "../../engine/trace/site";
import { functionName } from "../../engine/trace/step";
import { times, type Clue } from "./clue";
import { Counts } from "./counts";
import { sitesOn, type FailedRun } from "./failed-run";
import type { History } from "./history";
import { sliceClues } from "./lead-up";

/** The function that the check says to look at, and those that it calls. */
export function lookClues(run: FailedRun, history: History, lines: Site[]): Clue[] {
  const { check, crash, trace } = run;
  if (!check.location || crash?.location) return [];
  const { file } = check.location;
  const there = sitesOn(check.location, trace.sites);
  const looked = there.find(({ kind }) => kind === "function");
  const clues = lines.flatMap((place): Clue[] =>
    place.file === file ? [{ signal: "inLookedFile", place }] : [],
  );
  if (!looked)
    return [
      ...clues,
      ...there.slice(0, 1).map((place): Clue => ({ signal: "namedByCheck", place })),
    ];

  const depths = new Map([[functionName(looked), 0]]);
  const names = [...new Set(lines.map(functionName))];
  for (const [name, depth] of depths) {
    for (const call of trace.sites.filter(
      (one) => one.kind === "call" && functionName(one) === name,
    )) {
      const isOwn = !call.object || call.object.text === "this";
      const ran = history.sites.get(call)?.last.callee?.site;
      const callees = ran
        ? [functionName(ran)]
        : names.filter((one) => isOwn && one.split(".").at(-1) === call.name);
      for (const callee of callees) if (!depths.has(callee)) depths.set(callee, depth + 1);
    }
  }
  const body = trace.sites.filter((site) => functionName(site) === functionName(looked));
  const under = lines.filter((place) => depths.has(functionName(place)));
  const inside = under.filter((place) => functionName(place) === functionName(looked));
  // A function that hands most of its work to others says little of where the slip is.
  const strength = Math.sqrt(inside.length / under.length);
  clues.push(...under.map((place): Clue => ({ signal: "underLooked", place })));
  clues.push(...inside.map((place): Clue => ({ signal: "inLooked", place, strength })));
  const starts = body.map((site) => history.flow.lastRunAt(site));
  const feeders = sliceClues("feedsLooked", starts, history, "");
  clues.push(...feeders.filter(({ strength }) => strength !== 1));
  return [...clues, ...idleClues(looked, run, history)];
}

/** The function that the check is about has not been written yet. */
function idleClues(looked: Site, run: FailedRun, { sites }: History): Clue[] {
  const { file, from, to } = looked;
  const body = run.trace.sites.filter(
    (one) => one.file === file && one.from > from && one.to <= to,
  );
  const runs = new Counts(run.plays).of(looked);
  const acts = ({ kind, object, isDeclaration }: Site): boolean =>
    kind === "call" ||
    kind === "return" ||
    (kind === "write" && (object !== undefined || !isDeclaration));
  const isHandedOut = run.setup.pack.stubs[file]?.includes(run.setup.files[file].slice(from, to));
  const hasNoOwnCode = isHandedOut && !body.some((one) => sites.get(one)?.last.callee);
  if (runs === 0 || (body.some(acts) && !hasNoOwnCode)) return [];
  const lack = body.some(acts)
    ? "it is still as it was handed out"
    : "it has no line that changes, draws or calls anything";
  const reason = `${looked.name} ran ${times(runs)}, but ${lack}.`;
  return [{ signal: "idle", place: looked, reason, at: sites.get(looked)?.last.step }];
}
