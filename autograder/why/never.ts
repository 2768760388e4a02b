import { startsStep, type Site } from "../../engine/trace/site";
import { functionName } from "../../engine/trace/step";
import { lineName, quote, times, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import { NEAR } from "./flow";
import type { History } from "./history";
import { clueOf } from "./lead-up";
import { unchangingClues } from "./unchanging";
import type { WatchedPlay } from "./watch-checks";

/** How often sites ran in some plays. */
export class Counts {
  constructor(private readonly plays: readonly WatchedPlay[]) {}

  /** For a test, how often it came out as `outcome`. */
  of({ id }: Site, outcome = true): number {
    return this.plays.reduce((sum, { counts }) => sum + (counts[2 * id + +!outcome] ?? 0), 0);
  }

  runsOf(site: Site): number {
    return this.of(startsStep(site) ? site : (site.statement ?? site));
  }
}

/** What never happened, in any check's play. This is how a missing line shows. */
export function neverClues(run: FailedRun, history: History): Clue[] {
  const { sites } = run.trace;
  const all = new Counts(run.plays);
  const clues: Clue[] = [
    ...sites.flatMap((site) => (site.kind === "test" ? oneSided(site, run, history) : [])),
    ...sites.flatMap((site) => (site.kind === "function" ? neverCalled(site, all, sites) : [])),
    ...sites.flatMap((site) => (site.syntax === "SwitchCase" ? neverChosen(site, all, sites) : [])),
    ...neverRead(run, all),
    ...neverHeard(run, history),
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

function neverCalled(site: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  if (!site.name || site.owner || /Property$/.test(site.syntax) || counts.of(site) > 0) return [];
  const name = site.name.split(".").at(-1);
  if (!sites.some(({ owner }) => owner === site)) return [];
  const mentions = sites.filter((one) => one.name === name && /call|read/.test(one.kind));
  const reason = `${site.name} never ran in any check: no line that ran called it.`;
  if (mentions.length === 0) return [{ signal: "neverCalled", place: site, reason }];
  return mentions
    .filter((one) => one.kind === "read" && counts.runsOf(one) > 0)
    .map((one) => ({
      signal: "namedNotCalled",
      place: one,
      reason: `This names ${name}, but ${name} never ran in any check.`,
    }));
}

/** The lines that speak of a case which never came up may be why it did not. */
function neverChosen(site: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  const { name, guard } = site;
  if (!name || !guard || counts.of(site) > 0 || counts.runsOf(guard.site) === 0) return [];
  const never = `${quote(guard.site)} was never ${quote({ text: name })}`;
  const calls = sites.filter(
    (one) => one.kind === "call" && one.operands?.some((operand) => operand?.text === name),
  );
  return [
    { signal: "neverChosen", place: site, reason: `This case never ran in any check: ${never}.` },
    ...calls.map((call): Clue => {
      const reason = `This ${counts.runsOf(call) > 0 ? "ran" : "never ran"}, and at ${lineName(site, call)} ${never}.`;
      return { signal: "aboutNeverChosen", place: call, reason };
    }),
  ];
}

function neverRead({ trace: { sites }, setup }: FailedRun, counts: Counts): Clue[] {
  const ours =
    Object.values(setup.pack.compiled)
      .map(({ code }) => code)
      .join("\n") + setup.pack.kit.code;
  const theirs = Object.values(setup.files).join("\n");
  const uses = (text: string, name: string): number =>
    text.split(new RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`)).length - 1;
  const isRead = ({ variable, name = "", statement, isDeclaration }: Site): boolean => {
    if (variable && !variable.startsWith("export ")) {
      const isCalled = sites.some((one) => one.kind === "call" && !one.object && one.name === name);
      return (
        isCalled ||
        sites.some(
          (one) =>
            one.kind === "read" &&
            one.variable === variable &&
            (isDeclaration || one.statement !== statement),
        )
      );
    }
    const writes = sites.filter((one) => one.kind === "write" && one.name === name);
    return uses(theirs, name) > writes.length || uses(ours, name) > 0;
  };
  return sites.flatMap((site): Clue[] => {
    if (site.kind !== "write" || !site.name || counts.runsOf(site) === 0) return [];
    if (site.statement?.syntax === "ForStatement") return [];
    if (isRead(site))
      return isLastWord(site, sites)
        ? [
            {
              signal: "neverRead",
              place: site,
              reason: `This sets ${quote(site)}, but no line reads it afterwards.`,
            },
          ]
        : [];
    const isParameter =
      site.statement?.kind === "function" && site.variable !== undefined && site.isDeclaration;
    const twin = sites.find(
      (one) =>
        one.isDeclaration &&
        !one.owner &&
        one.name === site.name &&
        one.variable !== site.variable &&
        one.file === site.file,
    );
    let reason = `This sets ${quote(site)}, but no line ever reads it.`;
    if (isParameter)
      reason = `${functionName(site)} is given ${quote(site)}, but no line ever reads it.`;
    else if (twin)
      reason = `This sets a new ${quote(site)}, which no line reads. The one from line ${twin.line} stays as it was.`;
    const signal = isParameter
      ? "unusedParameter"
      : site.owner && site.statement?.kind !== "function"
        ? "neverRead"
        : "unusedSetting";
    return [{ signal, place: site, reason }];
  });
}

/** A write to a function's own variable, which ends with the function before anything reads it. */
function isLastWord(write: Site, sites: readonly Site[]): boolean {
  const { variable, owner, to } = write;
  if (!variable || !owner || write.isDeclaration) return false;
  const uses = sites.filter((one) => one.variable === variable);
  const isInLoop = sites.some(
    (one) =>
      /^(?:For|While|DoWhile)/.test(one.syntax) &&
      one.owner === owner &&
      one.from < to &&
      to <= one.to,
  );
  return (
    !isInLoop && uses.every((one) => one.owner === owner && (one.kind !== "read" || one.from < to))
  );
}

/** An event that was sent, where nothing had asked to hear it. */
function neverHeard({ setup }: FailedRun, { sites }: History): Clue[] {
  const calls = [...sites.values()]
    .map(({ last }) => last)
    .filter(({ site, callee }) => site.kind === "call" && !callee);
  const listening = calls.filter(({ site }) =>
    /^subscribe|^addEventListener|^on$/.test(site.name ?? ""),
  );
  const elsewhere =
    Object.values(setup.pack.given)
      .join("\n")
      .match(/subscribe\([^)]*\)/g)
      ?.join() ?? "";
  if (listening.some(({ operands }) => typeof operands?.[0] !== "string")) return [];
  return calls.flatMap(({ site, operands, step }): Clue[] => {
    const [word] = operands ?? [];
    if (!/^fire|^emit|^dispatch/.test(site.name ?? "") || typeof word !== "string") return [];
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
