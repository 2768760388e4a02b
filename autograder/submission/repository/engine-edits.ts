import type { Layout } from "../../../engine/sandbox/layout";
import type { GameSetup } from "../../../engine/sandbox/pack";
import type { Entry } from "../entries";
import { textOf } from "../likeness";
import { readEngineFile } from "./fingerprints";

interface EngineEdits {
  settings: Record<string, number>;
  notes: string[];
  unsureIfUnmet: NonNullable<GameSetup["unsureIfUnmet"]>;
}

const MAX_NAMED = 3;

/** What the student changed in their copy of the engine. A file that is missing is no change. */
export function findEngineEdits(entries: Entry[], { engine, fingerprints }: Layout): EngineEdits {
  const settings = { ...engine.settings };
  const edits: { path: string; checks?: string[] }[] = [];
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  for (const [file, digest] of Object.entries(fingerprints.engine)) {
    const entry = byPath.get(engine.folder + file);
    const checks = engine.affects.find((one) => new RegExp(one.file).test(file))?.checks;
    if (!entry || checks?.length === 0) continue;
    const theirs = readEngineFile(file, textOf(entry), engine);
    for (const [name, value] of Object.entries(theirs.settings)) {
      if (value > 0 && value !== engine.settings[name]) settings[name] = value;
    }
    if (theirs.digest !== digest) edits.push({ path: entry.path, checks });
  }

  // A reason names every edit that could be behind its check. The last is for all other checks.
  const scopes = [...new Set([...edits.flatMap(({ checks }) => checks ?? []), undefined])];
  const unsureIfUnmet = scopes.flatMap((id) => {
    const causes = edits.filter(({ checks }) => !checks || (id && checks.includes(id)));
    if (causes.length === 0) return [];
    const reason = `${changed(causes)} A check may have failed for want of that change.`;
    return [{ reason, ...(id && { checks: [id] }) }];
  });
  return { settings, notes: edits.length > 0 ? [changed(edits)] : [], unsureIfUnmet };
}

function changed(edits: { path: string }[]): string {
  const named = edits.slice(0, MAX_NAMED).map(({ path }) => path);
  const more = edits.length > MAX_NAMED ? ` and ${edits.length - MAX_NAMED} more` : "";
  return (
    `The engine was changed in ${named.join(", ")}${more}, ` +
    "and a repository's own copy of the engine is never run."
  );
}
