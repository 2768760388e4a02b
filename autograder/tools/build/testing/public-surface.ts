// Reads what the built package offers, as lists of names under headings.
import { createRequire } from "node:module";
import type TypeScript from "typescript";
import { allAssignments, loadPack, loadTasks } from "../../../catalog";
import { arcade } from "../../../testing/command";
import { builtFile } from "../../../system/installation";

export type Names = Record<string, string[]>;

/** Each kit's exports, and under "kit.Name" the members that a student's editor shows. */
export function kitNames(): Names {
  const ts = createRequire(import.meta.url)("typescript") as typeof TypeScript;
  const indexOf = (kit: string) => builtFile("types", "kits", kit, "index.d.ts");
  const kits = [...new Set(allAssignments().map(({ kit }) => kit))];
  const program = ts.createProgram(kits.map(indexOf), { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const names: Names = {};
  for (const kit of kits) {
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(indexOf(kit))!)!,
    );
    names[kit] = exported.map(({ name }) => name);
    for (const alias of exported) {
      const symbol = checker.getAliasedSymbol(alias);
      const isConstant = symbol.flags & ts.SymbolFlags.Variable;
      const members = [
        ...(isConstant ? (checker.getTypeOfSymbol(symbol).symbol?.members?.values() ?? []) : []),
        ...(symbol.members?.values() ?? []),
        ...(symbol.exports?.values() ?? []),
      ].filter(({ name, declarations: [first] = [] }) => {
        const isPrivate = first && ts.getCombinedModifierFlags(first) & ts.ModifierFlags.Private;
        return first && !isPrivate && !/^(__|#)/.test(name);
      });
      if (members.length > 0) names[`${kit}.${symbol.name}`] = members.map(({ name }) => name);
    }
  }
  return names;
}

/** Each command's flags, from its own help. */
export async function commandNames(): Promise<Names> {
  const flagsIn = (help: string) =>
    (help.split("\nGlobal Options:")[0].match(/(?<=^ {2}|^ {2}-\w, )--?[\w-]+/gm) ?? []).filter(
      (it) => !/^-+h(elp)?$/.test(it),
    );
  const { stdout } = await arcade(["--help"]);
  const commands = /^Commands:\n([^]*?)\n\n/m.exec(stdout)![1].match(/(?<=^ {2})(?!help)\w+/gm)!;
  const names: Names = { arcade: flagsIn(stdout) };
  for (const name of commands) names[name] = flagsIn((await arcade(["help", name])).stdout);
  return names;
}

/** The student's files, the given files with their exports, and the check ids. */
export async function assignmentNames(): Promise<Names> {
  const names: Names = {};
  for (const assignment of allAssignments()) {
    const { id } = assignment.game;
    const { stubs, given, compiled } = loadPack(id);
    names[`${id} files`] = Object.keys({ ...stubs, ...given });
    for (const file of Object.keys(given).filter((it) => compiled[it]?.exports.length)) {
      names[`${id} ${file}`] = compiled[file].exports;
    }
    names[`${id} checks`] = loadTasks(assignment.game.id).flatMap(({ checks }) => checks);
  }
  return names;
}
