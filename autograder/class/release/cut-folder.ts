import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import { RIG_FOLDER, type Pack } from "../../../engine/sandbox/pack";
import { CHECKS_FILE, HINTS_FILE } from "../../catalog/assignment";
import type { BuiltChecks } from "../../catalog/check-modules";
import { isStyleCheck } from "../../style/checks";
import { filesBelow } from "../../workspace/installation";
import { cutChecks } from "./cut-checks";
import { Script } from "./script";
import type { Secrets, Split } from "./secrets";

/** Cuts the secrets out of an assignment's built checks and hints. Returns the code that is left. */
export function cutFolder(folder: string, secrets: Secrets): string {
  // The Style part is the tool's own, so it is skipped and not cut.
  const missing = new Set(secrets.cut.filter((check) => !isStyleCheck(check)));
  const built = JSON.parse(readFileSync(path.join(folder, CHECKS_FILE), "utf8")) as BuiltChecks;
  for (const [name, module] of Object.entries(built.modules)) {
    const cutting = cutChecks(module.code, secrets);
    if (cutting?.leaks.length) throw cannotCut(`${name} would still say "${cutting.leaks[0]}"`);
    for (const check of cutting?.found ?? []) missing.delete(check);
    // A comment may tell of a hidden check.
    module.code = new Script(cutting?.text ?? module.code).text();
  }
  for (const { id } of missing) {
    throw cannotCut(
      `"${id}" is made in a loop with checks that stay, and has no title or id of its own in the code`,
    );
  }
  const isKept = (id: string): boolean => !secrets.cut.some((check) => check.id === id);
  const tasks = secrets.keptTasks.map((task) => ({ ...task, checks: task.checks.filter(isKept) }));
  writeFileSync(path.join(folder, HINTS_FILE), JSON.stringify(tasks));
  writeFileSync(path.join(folder, CHECKS_FILE), JSON.stringify(built));
  return Object.values(built.modules)
    .map(({ code }) => code)
    .join("\n");
}

export function cannotCut(cause: string): UserError {
  return new UserError(
    `The hidden checks cannot be cut out safely, so nothing was written: ${cause}. ` +
      'Take that check out of "hidden", or hide its whole part.',
  );
}

/** Tells the pack how many checks it lacks, and drops the rigs that no check names any more. */
export function trimPack(packs: string, { assignment, cut }: Split, checkCode: string): void {
  const file = path.join(packs, assignment.game.id, "pack.json");
  const pack = JSON.parse(readFileSync(file, "utf8")) as Pack;
  const rigs = Object.keys(pack.compiled).filter((name) => name.startsWith(RIG_FOLDER));
  const isNamedIn = (code: string, rig: string): boolean =>
    new RegExp(`["'\`/]${path.posix.parse(rig).name}(\\.[jt]s)?["'\`]`).test(code);
  const used = new Set(rigs.filter((rig) => isNamedIn(checkCode, rig)));
  for (const user of used) {
    for (const rig of rigs) if (isNamedIn(pack.compiled[user].code, rig)) used.add(rig);
  }
  for (const rig of rigs) if (!used.has(rig)) delete pack.compiled[rig];
  writeFileSync(file, JSON.stringify({ ...pack, hiddenChecks: cut.length }));

  const layoutFile = path.join(packs, assignment.game.id, "layout.json");
  const { layout } = JSON.parse(readFileSync(layoutFile, "utf8")) as Pick<Pack, "layout">;
  for (const scope of layout?.engine.affects ?? []) {
    scope.checks = scope.checks.filter((id) => !cut.some((check) => check.id === id));
  }
  writeFileSync(layoutFile, JSON.stringify({ layout }));
}

/** Drops each example that shows a hidden check from the folder's manuals and handouts. */
export function cutExamples(folder: string, { assignment, cut }: Split): void {
  const shows = (example: string): boolean =>
    cut.some(
      ({ id, title }) =>
        example.includes(`✗ ${title}\n`) || example.includes(`${assignment.game.id} ${id}\n`),
    );
  for (const name of filesBelow(folder).filter((it) => it.endsWith(".md"))) {
    const file = path.join(folder, name);
    const text = readFileSync(file, "utf8").replace(/^```[^]*?^```/gm, (example) =>
      shows(example) ? "(This course leaves the example out.)" : example,
    );
    writeFileSync(file, text);
  }
}
