import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { DateTime } from "luxon";
import { messageOf } from "../../../engine/core/fault";
import { entryOf, packFile, type CatalogEntry } from "../../catalog";
import { CHECKS_FILE, HINTS_FILE, PACK_FILE } from "../../catalog/assignment";
import { buildAssignment, writeFiles } from "../../catalog/build-assignment";
import { layersOf } from "../../catalog/read-layers";
import { DEMO_FILE } from "../site/protocol";
import { isStyleCheck } from "../../style/checks";
import { filesBelow } from "../../system/installation";
import { cannotCut } from "./cut-checks";
import { cutLayers } from "./cut-layers";
import type { Split } from "./split";

/** Fewer letters than this may well stand in other code by chance. */
const MIN_TELLING_LENGTH = 12;

/** Writes an assignment's built folder as students get it, and returns its place in their catalog. */
export async function writeForStudents(
  folder: string,
  split: Split,
  due?: DateTime,
): Promise<CatalogEntry> {
  const { assignment, cut } = split;
  const entry = entryOf(assignment.game.id);
  const own = { ...assignment, folder: `${pathToFileURL(folder).href}/` };
  let { checkIds } = entry;
  if (cut.length === 0) cpSync(packFile(own.game.id), folder, { recursive: true });
  else {
    checkIds = await buildWithoutHidden(folder, split, entry.sources);
    own.skip = [...own.skip, ...cut.filter(isStyleCheck).map(({ id }) => id)];
    own.letters = undefined;
  }
  if (due) {
    const deadline = `Due ${due.setLocale("en").toFormat("ccc d LLL yyyy, HH:mm")} (${due.zoneName}).`;
    own.summary = `${deadline} ${own.summary}`;
    const handout = path.join(folder, "README.md");
    writeFileSync(
      handout,
      readFileSync(handout, "utf8").replace(/^(#.*\s+)?/, `$1**${deadline}**\n\n`),
    );
  }
  return { ...entry, assignment: own, checkIds };
}

async function buildWithoutHidden(
  folder: string,
  split: Split,
  sources: string[],
): Promise<string[]> {
  const { id } = split.assignment.game;
  const { files, checkIds } = await buildAssignment(cutLayers(layersOf(id, sources), split)).catch(
    (error: unknown) =>
      Promise.reject(cannotCut(`the rest of ${id} does not build (${messageOf(error)})`)),
  );
  const built = `${files[CHECKS_FILE]}${files[HINTS_FILE]}`;
  const leak = secretWords(split).find((words) => built.includes(words));
  if (leak) throw cannotCut(`the other checks of ${id} would still say "${leak}"`);
  const pack = {
    ...(JSON.parse(String(files[PACK_FILE])) as object),
    hiddenChecks: split.cut.length,
  };
  writeFiles(folder, { ...files, [PACK_FILE]: JSON.stringify(pack) });
  if (existsSync(packFile(id, DEMO_FILE)))
    cpSync(packFile(id, DEMO_FILE), path.join(folder, DEMO_FILE));
  return checkIds;
}

/** The longest plain stretch of each hidden title and rule, unless something in view says it too. */
function secretWords({ cut, kept, tasks }: Split): string[] {
  const open = [
    ...kept.flatMap(({ title, rule }) => [title, rule]),
    ...tasks
      .filter(({ checks }) => kept.some(({ id }) => checks.includes(id)))
      .flatMap(({ title, hints }) => [title, ...hints]),
  ];
  return cut
    .filter((check) => !isStyleCheck(check))
    .flatMap(({ title, rule }) => [title, rule])
    .map((text) =>
      text
        .split(/[^\w .,-]/)
        .reduce((longest, piece) => (piece.length > longest.length ? piece : longest)),
    )
    .filter(
      (words) => words.length >= MIN_TELLING_LENGTH && !open.some((text) => text.includes(words)),
    );
}

/** Drops each example that shows a hidden check from the folder's manuals and handouts. */
export function cutExamples(folder: string, { cut }: Split): void {
  const shows = (example: string): boolean => {
    const words = example.split(/[^\w-]+/);
    // An id that is a plain word, such as "moves", may stand in any example by chance.
    const isNamed = (id: string): boolean => id.includes("-") && words.includes(id);
    return cut.some(({ id, title }) => example.includes(`✗ ${title}`) || isNamed(id));
  };
  for (const name of filesBelow(folder).filter((it) => it.endsWith(".md"))) {
    const file = path.join(folder, name);
    const text = readFileSync(file, "utf8").replace(/^```[^]*?^```/gm, (example) =>
      shows(example) ? "(This course leaves the example out.)" : example,
    );
    writeFileSync(file, text);
  }
}
