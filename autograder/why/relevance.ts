import { placeOf, startsStep, type Site } from "../../engine/trace/site";
import { functionName } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import type { CheckResult } from "../runner/result";
import { onTick, quote, RECENT_TICKS, type Clue } from "./clue";
import { Counts } from "./counts";
import type { FailedRun } from "./failed-run";
import { gateClues } from "./gates";
import type { History } from "./history";
import { deedOf } from "./lead-up";
import { codeOn, kindClues, linesIn } from "./line-kinds";
import { lookClues } from "./look";
import { likenesses, sightOf, wordsIn } from "./wording";

/** How much each line has to do with the failed check, whether or not anything is odd about it. */
export function relevanceClues(run: FailedRun, history: History): Clue[] {
  const lines = linesIn(run);
  const topical = [...wordingClues(run, lines), ...lookClues(run, history, lines)];
  const timing = lines.flatMap((site) => timingClues(site, run, history));
  return [
    ...topical,
    ...timing,
    ...settingClues(run, [...topical, ...timing]),
    ...lines.flatMap((site) => kindClues(site, run, history)),
    ...tieClues(run, history),
    ...gateClues(run, history, topical),
  ];
}

function wordingClues(run: FailedRun, lines: Site[]): Clue[] {
  const { check } = run;
  const texts = lines.map((site) => codeOn(site, run));
  const names = [...new Set(lines.map(functionName))];
  // A crash has nothing to do with the rule of the check that met it.
  const rule = run.crash ? sightOf(check) : ruleOf(check);
  const [toSight, toRule] = [likenesses(sightOf(check), texts), likenesses(rule, texts)];
  const toName = likenesses(
    rule,
    names.map((name) => name.replace(/.*\./, "")),
  );
  const bodies = names.map((name) =>
    texts.filter((_, at) => functionName(lines[at]) === name).join(" "),
  );
  const toBody = likenesses(rule, bodies);
  const others = run.checks.filter((one) => one.status === "failed" && one.id !== check.id);
  const toOthers = likenesses(others.map(ruleOf).join(" "), texts);
  const toPassed = likenesses(onlyInPassedTitles(run), texts);
  return lines.flatMap((place, at): Clue[] => [
    { signal: "wordsOfSight", place, strength: toSight[at] },
    { signal: "wordsOfRule", place, strength: toRule[at] },
    { signal: "wordsOfOtherFailures", place, strength: toOthers[at] },
    { signal: "wordsOfPassed", place, strength: toPassed[at] },
    { signal: "functionName", place, strength: toName[names.indexOf(functionName(place))] },
    { signal: "functionWords", place, strength: toBody[names.indexOf(functionName(place))] },
  ]);
}

function ruleOf({ id, title, message }: CheckResult): string {
  return `${id} ${title} ${message.split("\nLook at ")[0]}`;
}

/** The words of what is known to work. */
function onlyInPassedTitles({ checks }: FailedRun): string {
  const titlesOf = (hasPassed: boolean): string =>
    checks
      .filter(({ status }) => (status === "passed") === hasPassed)
      .map(({ id, title }) => `${id} ${title}`)
      .join(" ");
  const unmet = wordsIn(titlesOf(false));
  return titlesOf(true)
    .split(/[ -]/)
    .filter((word) => ![...wordsIn(word)].some((stem) => unmet.has(stem)))
    .join(" ");
}

function timingClues(
  site: Site,
  { tick, plays, failingPlays, play }: FailedRun,
  history: History,
): Clue[] {
  const starter = startsStep(site) ? site : (site.statement ?? site);
  const { last, count = 0 } = history.sites.get(starter) ?? {};
  const ranIn = plays.filter((one) => new Counts([one]).runsOf(site) > 0);
  const failing = new Set(failingPlays);
  const inFailing = ranIn.filter((one) => failing.has(one)).length;
  const place = site;
  const clues: Clue[] = [];
  if (ranIn.length === 0)
    return [{ signal: "neverRan", place, reason: "This line never ran in any check." }];
  if (inFailing > 0)
    clues.push({
      signal: "inFailingPlays",
      place,
      strength: inFailing / Math.sqrt(failing.size * ranIn.length),
    });
  if (!last || !play)
    return [
      ...clues,
      {
        signal: "notInThisPlay",
        place,
        reason: "This line did not run before the failure in this check's game.",
      },
    ];
  const { step: at } = last;
  const reason = `${deedOf(site, history) ?? "This last ran"} ${onTick(at.tick)}${at.tick === tick ? ", when the check failed" : ""}.`;
  clues.push({ signal: "ran", place, reason, at });
  if (inFailing === ranIn.length && failing.size < plays.length) {
    clues.push({
      signal: "onlyInFailing",
      place,
      at,
      reason: `Only the games of failing checks run this line. ${reason}`,
    });
  }
  const recency = Math.max(0, 1 - (tick - at.tick) / RECENT_TICKS);
  const rarity = Math.max(0, 1 - Math.log(count) / Math.log(tick + 2));
  return [
    ...clues,
    { signal: "recent", place, strength: recency },
    { signal: "rare", place, strength: site.owner ? rarity : 0 },
    { signal: "recentAndRare", place, strength: recency * rarity },
  ];
}

/** A constant or a field gets its value once, far from the failure. It matters where it is read. */
function settingClues({ trace: { sites } }: FailedRun, known: Clue[]): Clue[] {
  const passedOn = /^(?:underLooked|wordsOfRule|inFailingPlays|recentAndRare)$/;
  const relevance = new Map<string, number>();
  for (const { place, signal, strength = 1 } of known.filter(({ signal }) =>
    passedOn.test(signal),
  )) {
    relevance.set(
      placeOf(place),
      (relevance.get(placeOf(place)) ?? 0) + strength / (signal === "underLooked" ? 6 : 3),
    );
  }
  return sites.flatMap((site): Clue[] => {
    if (site.kind !== "write" || !site.isDeclaration || (site.owner && !site.object)) return [];
    const isReader = ({ kind, variable, name, file }: Site): boolean =>
      kind === "read" &&
      (site.variable ? variable === site.variable : name === site.name && file === site.file);
    const readers = sites.filter(isReader).map((reader) => relevance.get(placeOf(reader)) ?? 0);
    return [
      { signal: "readWhereItMatters", place: site, strength: Math.min(1, Math.max(0, ...readers)) },
    ];
  });
}

/** A comparison whose two sides were equal is where `<` and `<=` differ. */
function tieClues({ tick }: FailedRun, { sites }: History): Clue[] {
  return [...sites].flatMap(([site, { lastTie }]): Clue[] => {
    if (!lastTie) return [];
    const { operands, step, value } = lastTie;
    const reason = `Both sides of ${quote(site)} were exactly ${show(operands?.[0])} ${onTick(step.tick)}, which made it ${value}.`;
    return [
      {
        signal: tick - step.tick <= RECENT_TICKS ? "recentTie" : "tie",
        place: site,
        reason,
        at: step,
      },
    ];
  });
}
