import type { Site } from "../../engine/trace/site";
import { functionName } from "../../engine/trace/step";
import { quote, type Clue } from "./clue";
import type { Counts } from "./counts";
import type { FailedRun } from "./failed-run";

/** Values that were stored, and that nothing reads. */
export function neverReadClues({ trace: { sites }, setup }: FailedRun, counts: Counts): Clue[] {
  const { compiled, kit } = setup.pack;
  const ours = namesIn([kit.code, ...Object.values(compiled).map(({ code }) => code)]);
  const theirs = namesIn(Object.values(setup.files));
  const isMentioned = (name: string, writes: number): boolean =>
    !theirs.has(name) || ours.has(name) || (theirs.get(name) ?? 0) > writes;

  function isRead({ variable, name = "", statement, isDeclaration }: Site): boolean {
    if (!variable || variable.startsWith("export ")) {
      return isMentioned(
        name,
        sites.filter((one) => one.kind === "write" && one.name === name).length,
      );
    }
    return sites.some((one) =>
      one.kind === "call"
        ? !one.object && one.name === name
        : one.kind === "read" &&
          one.variable === variable &&
          (isDeclaration || one.statement !== statement),
    );
  }

  return sites.flatMap((site): Clue[] => {
    const { name, kind, syntax, owner } = site;
    const clue = (reason: string): Clue[] => [{ signal: "neverRead", place: site, reason }];
    if (!name || counts.runsOf(site) === 0) return [];
    if (syntax === "ObjectProperty" && owner && !isMentioned(name, 1)) {
      return clue(`This stores "${name}", but no other line has that name.`);
    }
    if (kind !== "write" || site.statement?.syntax === "ForStatement") return [];
    if (!isRead(site)) return [unread(site, sites)];
    return isLastWrite(site, sites)
      ? clue(`This sets ${quote(site)}, but no line reads it afterwards.`)
      : [];
  });
}

function unread(place: Site, sites: readonly Site[]): Clue {
  const { name, variable, file, owner, statement, isDeclaration } = place;
  const isInHeader = statement?.kind === "function";
  if (isInHeader && variable && isDeclaration) {
    const reason = `${functionName(place)} is given ${quote(place)}, but no line ever reads it.`;
    return { signal: "unusedParameter", place, reason };
  }
  const hidden = sites.find(
    (one) =>
      one.isDeclaration &&
      !one.owner &&
      one.file === file &&
      one.name === name &&
      one.variable !== variable,
  );
  const reason = hidden
    ? `This sets a new ${quote(place)}, which no line reads. The one from line ${hidden.line} stays as it was.`
    : `This sets ${quote(place)}, but no line ever reads it.`;
  return { signal: owner && !isInHeader ? "neverRead" : "unusedSetting", place, reason };
}

/** A write to a function's own variable, which ends with the function before anything reads it. */
function isLastWrite(write: Site, sites: readonly Site[]): boolean {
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

/** How often each name stands in the texts. */
function namesIn(texts: string[]): Map<string, number> {
  const names = new Map<string, number>();
  for (const name of texts.join("\n").match(/[#\w$]+/g) ?? [])
    names.set(name, (names.get(name) ?? 0) + 1);
  return names;
}
