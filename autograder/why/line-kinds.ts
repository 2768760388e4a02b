import { placeOf, type Site } from "../../engine/trace/site";
import type { Clue } from "./clue";
import { sitesOn, type FailedRun } from "./failed-run";
import type { History } from "./history";
import type { Signal } from "./weights";

/** An operator or a literal: a place where another could have stood. */
const CHOICE =
  / (?:[-+*/%<>]=?|[=!]==?|&&|\|\||\?) |\b\d+\b|[!(]-?(?=\b(?:true|false))|!\w|\+\+|--|\b(?:true|false|min|max|floor|ceil|round)\b/g;
const MAX_CHOICES = 5;

/** The first site of each line that has one. */
export function linesIn({ trace: { sites } }: FailedRun): Site[] {
  return [...new Map(sites.toReversed().map((site) => [placeOf(site), site])).values()].reverse();
}

/** The line without its indentation or its comment. */
export function codeOn({ file, line }: Site, { setup }: FailedRun): string {
  const lines = setup.files[file].split("\n");
  return (lines[line - 1] ?? "").replace(/\/\/.*/, "").trim();
}

export function isHandedOut(place: Site, run: FailedRun): boolean {
  const [stub = "", code] = [run.setup.pack.stubs[place.file], codeOn(place, run)];
  return stub.split("\n").some((line) => line.trim() === code);
}

/** Some kinds of line leave more room for a slip than others. None of this is a reason by itself. */
export function kindClues(place: Site, run: FailedRun, history: History): Clue[] {
  const { sites: all } = run.trace;
  const code = codeOn(place, run);
  const sites = sitesOn(place, all);
  const isParameter = ({ isDeclaration, object }: Site): boolean =>
    isDeclaration === true && !object;
  const isOwnCall = (call: Site): boolean =>
    call.kind === "call" &&
    (call.object?.text ?? "this") === "this" &&
    all.some((one) => one.kind === "function" && one.name?.split(".").at(-1) === call.name);
  const handsOnNumber = (call: Site): boolean =>
    history.sites.get(call)?.last.operands?.some((value) => typeof value === "number") ?? false;
  const choices = Math.min(MAX_CHOICES, code.match(CHOICE)?.length ?? 0);
  const kinds: Partial<Record<Signal, boolean>> = {
    bare:
      (place.kind === "function" &&
        sites.every((one) => one.kind === "function" || isParameter(one))) ||
      /^(?:break|return|continue);$|^(?:switch|throw|case|default)\b/.test(code),
    handedOut: isHandedOut(place, run),
    condition: sites.some(({ isWhole }) => isWhole),
    comparison: sites.some(({ kind, operator }) => kind === "test" && operator),
    onlyCalls:
      choices === 0 &&
      place.syntax === "ExpressionStatement" &&
      sites.some((one) => one.isDiscarded && isOwnCall(one) && !handsOnNumber(one)),
    loopOverItems: /^For(?:Of|In)/.test(place.syntax),
    setting: (!place.owner && place.kind !== "function") || /Property$/.test(place.syntax),
    repeated: sites.some((site) => isRepeated(site, all)),
  };
  return [
    { signal: "choices", place, strength: Math.log(1 + choices) / Math.log(1 + MAX_CHOICES) },
    ...Object.entries(kinds).flatMap(([signal, holds]) =>
      holds ? { signal: signal as Signal, place } : [],
    ),
  ];
}

/** Its function has the very same statement once more, as after copying and pasting. */
function isRepeated(site: Site, all: readonly Site[]): boolean {
  const { syntax, owner, text } = site;
  return (
    syntax === "ExpressionStatement" &&
    all.some(
      (one) => one !== site && one.owner === owner && one.text === text && one.syntax === syntax,
    )
  );
}
