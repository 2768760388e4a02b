import type { Site } from "../../engine/trace/site";
import { lineName, quote, times, type Clue } from "./clue";
import { Counts } from "./counts";
import type { FailedRun } from "./failed-run";
import { NEAR } from "./flow";
import type { History } from "./history";
import { clueOf } from "./lead-up";
import { neverReadClues } from "./never-read";
import { unchangingClues } from "./unchanging";
import { wordsIn } from "./wording";

const MIN_SHARED_WORDS = 3;
const SENDS = /^fire|^emit|^dispatch/;
const LISTENS = /^subscribe|^addEventListener|^on$/;

/** What never happened, in any check's play. This is how a missing line shows. */
export function neverClues(run: FailedRun, history: History): Clue[] {
  const { sites } = run.trace;
  const all = new Counts(run.plays);
  const clues: Clue[] = [
    ...sites.flatMap((site) => (site.kind === "test" ? oneSided(site, run, history) : [])),
    ...sites.flatMap((site) => (site.kind === "function" ? neverCalled(site, all, run) : [])),
    ...sites.flatMap((site) => (site.syntax === "SwitchCase" ? neverChosen(site, all, sites) : [])),
    ...neverReadClues(run, all),
    ...neverHeard(run, history),
    ...history.neverPicked.clues,
    ...unchangingClues(history),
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
    const clue: Clue = {
      signal: isExit ? "oneSidedExit" : "oneSided",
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

function neverCalled(site: Site, counts: Counts, run: FailedRun): Clue[] {
  const { sites } = run.trace;
  if (!site.name || site.owner || /Property$/.test(site.syntax) || counts.of(site) > 0) return [];
  const name = site.name.split(".").at(-1);
  if (!sites.some(({ owner }) => owner === site)) return [];
  const mentions = sites.filter((one) => one.name === name && /call|read/.test(one.kind));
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

/** The lines that speak of a case which never came up may be why it did not. */
function neverChosen(site: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  const { name, guard } = site;
  if (!name || !guard || counts.of(site) > 0 || counts.runsOf(guard.site) === 0) return [];
  const never = `${quote(guard.site)} was never ${quote({ text: name })}`;
  const calls = sites.filter(
    (one) => one.kind === "call" && one.operands?.some((operand) => operand?.text === name),
  );
  const isOnlyListenedFor = calls.length > 0 && calls.every((one) => LISTENS.test(one.name ?? ""));
  return [
    { signal: "neverChosen", place: site, reason: `This case never ran in any check: ${never}.` },
    ...calls.map((call): Clue => {
      const reason = `This ${counts.runsOf(call) > 0 ? "ran" : "never ran"}, and at ${lineName(site, call)} ${never}.`;
      return { signal: "aboutNeverChosen", place: call, reason };
    }),
    ...(isOnlyListenedFor ? sentTwice(site, counts, sites) : []),
  ];
}

/** Where a case waits for an event that no line sends: lines that send the same event as another. */
function sentTwice(waiting: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  const senders = sites.filter(({ kind, name = "" }) => kind === "call" && SENDS.test(name));
  return senders.flatMap((place): Clue[] => {
    const event = place.operands?.[0];
    const twin = senders.find(
      (one) => one.owner !== place.owner && one.operands?.[0]?.text === event?.text,
    );
    if (!event || !twin || counts.runsOf(place) === 0) return [];
    const wanted = quote({ text: waiting.name ?? "" });
    const reason = `This sends ${quote(event)}, and so does ${lineName(twin, place)}. Nothing sent ${wanted}, which ${lineName(waiting, place)} waits for.`;
    return [{ signal: "sentTwice", place, reason }];
  });
}

/** An event that was sent, where nothing had asked to hear it. */
function neverHeard({ setup }: FailedRun, { sites }: History): Clue[] {
  const calls = [...sites.values()]
    .map(({ last }) => last)
    .filter(({ site, callee }) => site.kind === "call" && !callee);
  const listening = calls.filter(({ site }) => LISTENS.test(site.name ?? ""));
  const elsewhere =
    Object.values(setup.pack.given)
      .join("\n")
      .match(/subscribe\([^)]*\)/g)
      ?.join() ?? "";
  if (listening.some(({ operands }) => typeof operands?.[0] !== "string")) return [];
  return calls.flatMap(({ site, operands, step }): Clue[] => {
    const [word] = operands ?? [];
    if (!SENDS.test(site.name ?? "") || typeof word !== "string") return [];
    if (listening.some((one) => one.operands?.[0] === word)) return [];
    if (elsewhere.includes(word) || setup.pack.kit.code.includes(word)) return [];
    return [
      {
        signal: "neverHeard",
        place: site,
        at: step,
        reason: `This sends the event ${word}, but nothing subscribed to it, so nobody hears it.`,
      },
    ];
  });
}
