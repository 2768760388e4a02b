import type { Site } from "../../engine/trace/site";
import { lineName, quote, type Clue } from "./clue";
import { Counts } from "./counts";
import type { FailedRun } from "./failed-run";
import type { History } from "./history";

const sends = ({ kind, name = "" }: Site): boolean =>
  kind === "call" && /^fire|^emit|^dispatch/.test(name);
const listens = ({ kind, name = "" }: Site): boolean =>
  kind === "call" && /^subscribe|^addEventListener|^on$/.test(name);

/** Events that went astray between the line that sends them and the case that waits for them. */
export function eventClues(run: FailedRun, history: History): Clue[] {
  const { sites } = run.trace;
  const counts = new Counts(run.plays);
  const cases = run.crash ? [] : sites.filter(({ syntax }) => syntax === "SwitchCase");
  return [
    ...cases.flatMap((site) => neverChosen(site, counts, sites)),
    ...cases.flatMap((site) => notListenedFor(site, counts, sites)),
    ...neverHeard(run, history),
    ...sentWithout(run, history),
  ];
}

/** Where a case waits for an event that its file never asks for: the lines that ask for others. */
function notListenedFor(waiting: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  const inFile = sites.filter(({ file }) => file === waiting.file);
  const listeners = inFile.filter(listens);
  const { name } = waiting;
  if (!name || counts.of(waiting) > 0 || listeners.some(({ text }) => text.includes(name)))
    return [];
  const isNeeded = (place: Site): boolean => {
    const event = place.operands?.[0]?.text;
    return (
      inFile.some((one) => one.syntax === "SwitchCase" && one.name === event) &&
      !listeners.some((one) => one !== place && one.operands?.[0]?.text === event)
    );
  };
  const idle = listeners.filter((one) => !isNeeded(one));
  const reason = `Line ${waiting.line} waits for ${quote({ text: name })}, but no line of this file subscribes to it.`;
  // With none that is idle, a line is missing from among them.
  return (idle.length > 0 ? idle : listeners.slice(-1)).map((place) => ({
    signal: "notListenedFor",
    place,
    reason,
  }));
}

/** The lines that sent an event, where the kit warned of what was asked of that event. */
function sentWithout({ trace }: FailedRun, { sites }: History): Clue[] {
  const warnings = trace.printed.filter(({ text }) => text.startsWith("Warning: "));
  return [...sites.values()].flatMap(({ last: { site, operands = [], step } }): Clue[] => {
    const [word] = operands;
    if (!sends(site) || typeof word !== "string") return [];
    const names = [word, word.toUpperCase()];
    const warning = warnings.find(({ text }) => names.some((name) => text.includes(` ${name} `)));
    const reason = `This sends ${word}. ${warning?.text}`;
    return warning ? [{ signal: "sentWithout", place: site, reason, at: step }] : [];
  });
}

/** The lines that speak of a case which never came up may be why it did not. */
function neverChosen(site: Site, counts: Counts, sites: readonly Site[]): Clue[] {
  const { name, guard } = site;
  if (!name || !guard || counts.of(site) > 0 || counts.runsOf(guard.site) === 0) return [];
  const never = `${quote(guard.site)} was never ${quote({ text: name })}`;
  const calls = sites.filter(
    (one) => one.kind === "call" && one.operands?.some((operand) => operand?.text === name),
  );
  const isOnlyListenedFor = calls.length > 0 && calls.every(listens);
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
  const senders = sites.filter(sends);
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
  const listening = calls.filter(({ site }) => listens(site));
  const elsewhere =
    Object.values(setup.pack.given)
      .join("\n")
      .match(/subscribe\([^)]*\)/g)
      ?.join() ?? "";
  if (listening.some(({ operands }) => typeof operands?.[0] !== "string")) return [];
  return calls.flatMap(({ site, operands, step }): Clue[] => {
    const [word] = operands ?? [];
    if (!sends(site) || typeof word !== "string") return [];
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
