import type { Site } from "../../engine/trace/site";
import { lineName, quote, times, type Clue } from "./clue";
import { Counts } from "./counts";
import type { FailedRun } from "./failed-run";
import { NEAR } from "./flow";
import type { History } from "./history";
import { gateOf } from "./gates";
import { clueOf } from "./lead-up";
import { isHandedOut } from "./line-kinds";
import { neverReadClues } from "./never-read";
import { stuckFlagClues, unchangingClues } from "./unchanging";
import { wordsIn } from "./wording";

const MIN_SHARED_WORDS = 3;

/** What never happened, in any check's play. This is how a missing line shows. */
export function neverClues(run: FailedRun, history: History): Clue[] {
  const { sites } = run.trace;
  const all = new Counts(run.plays);
  const clues: Clue[] = [
    ...sites.flatMap((site) => (site.kind === "test" ? oneSided(site, run, history) : [])),
    ...sites.flatMap((site) => (site.kind === "function" ? neverCalled(site, all, run) : [])),
    ...deadCodeClues(run, all),
    ...neverReadClues(run, all),
    ...history.neverPicked.clues,
    ...unchangingClues(history),
    ...stuckFlagClues(run, all),
  ];
  // After a crash, much never happened only because the game stopped.
  const fade = ({ signal }: Clue): number => (run.crash && signal !== "neverRead" ? 0.3 : 1);
  return clues.map((clue) => ({ ...clue, strength: (clue.strength ?? 1) * fade(clue) }));
}

function oneSided(site: Site, { plays, play, trace }: FailedRun, history: History): Clue[] {
  return [plays, play ? [play] : []].flatMap((some, isOnePlay): Clue[] => {
    const counts = new Counts(some);
    const [trues, falses] = [counts.of(site, true), counts.of(site, false)];
    if (trues > 0 === falses > 0) return [];
    const outcome = trues > 0;
    const skipped = trace.sites.find(
      ({ kind, guard }) => kind === "statement" && guard?.site === site && guard.when !== outcome,
    );
    const effect =
      skipped && skipped.line !== site.line ? `, so ${lineName(skipped, site)} never ran` : "";
    const where = isOnePlay ? "in this check's game" : "in all the checks";
    const reason = `${quote(site)} was never ${!outcome}${effect}. It was tested ${times(trues + falses)} ${where}.`;
    const at = history.sites.get(site)?.last.step;
    const strength = Math.min(1, Math.log10(1 + trues + falses) / 1.5);
    if (isOnePlay) return [{ signal: "oneSidedHere", place: site, reason, at, strength }];
    // A way out that is never taken is often just care.
    const isExit =
      skipped !== undefined && /^(?:return|continue|break);?$|^throw/.test(skipped.text);
    const isComparison = /^[<>=]|^!=/.test(site.operator ?? "");
    const clue: Clue = {
      signal: isExit ? "oneSidedExit" : isComparison ? "oneSided" : "oneSidedFlag",
      place: site,
      reason,
      at,
      strength,
    };
    if (isExit) return [clue];
    const feeders = history.flow
      .back([history.flow.lastRunAt(site)], NEAR)
      .filter(({ distance, letsRun }) => distance > 0 && !letsRun);
    return [
      clue,
      ...feeders.map((reached) => {
        const feeds = clueOf("feedsOneSided", reached, history, "");
        return { ...feeds, reason: `${feeds.reason} There, ${quote(site)} was never ${!outcome}.` };
      }),
    ];
  });
}

/** A finished game has few lines that no check runs. The more a condition shuts out, the worse. */
function deadCodeClues(run: FailedRun, counts: Counts): Clue[] {
  const { sites } = run.trace;
  const shutOut = new Map<Site, number>();
  for (const site of sites) {
    if (site.kind !== "statement" || counts.of(site) > 0 || isHandedOut(site, run)) continue;
    const gate = gateOf(site, sites, (one) => counts.runsOf(one) > 0);
    if (gate?.kind === "test") shutOut.set(gate, (shutOut.get(gate) ?? 0) + 1);
  }
  return [...shutOut].map(([place, lines]) => ({
    signal: "shutsOutCode",
    place,
    strength: Math.min(1, Math.log10(1 + lines)),
  }));
}

function neverCalled(site: Site, counts: Counts, run: FailedRun): Clue[] {
  const { sites } = run.trace;
  if (!site.name || site.owner || /Property$/.test(site.syntax) || counts.of(site) > 0) return [];
  const name = site.name.split(".").at(-1);
  const isAccessor = /^(?:\w+ )*[gs]et [#\w]+\(/.test(site.text);
  if (isAccessor || !sites.some(({ owner }) => owner === site)) return [];
  const mentions = sites.filter((one) => one.name === name && /call|read/.test(one.kind));
  // An override is for the kit to call, and a constructor goes by the name of its class.
  if (
    mentions.length === 0 &&
    (name === "constructor" || /\boverride\b/.test(site.text.split("(")[0]))
  )
    return [];
  const reason = `${site.name} never ran in any check: no line that ran called it.`;
  const strength = isAboutCheck(site, run) ? 1 : 0.6;
  if (mentions.length === 0) return [{ signal: "neverCalled", place: site, reason, strength }];
  return mentions
    .filter((one) => one.kind === "read" && counts.runsOf(one) > 0)
    .map((one) => ({
      signal: "namedNotCalled",
      place: one,
      reason: `This names ${name}, but ${name} never ran in any check.`,
    }));
}

/** By its name and its doc comment. An uncalled function about anything else may be a leftover. */
function isAboutCheck({ file, from, name }: Site, { setup, check }: FailedRun): boolean {
  const before = setup.files[file].slice(0, from);
  const comment = /\*\/[\s\w]*$/.test(before) ? before.slice(before.lastIndexOf("/*")) : "";
  const own = wordsIn(`${name} ${comment}`);
  const said = [...wordsIn(`${check.title} ${check.message}`)];
  return said.filter((word) => own.has(word)).length >= MIN_SHARED_WORDS;
}
