import { StudentFault, type Location, type Problem } from "../core/fault";
import { closest, didYouMean } from "../core/suggest";
import { compile, type Compilation, type CompiledFile } from "./compile";
import { engineModule, pathInLayout, type Layout } from "./layout";
import type { Import } from "./outline";
import { isCode, RIG_FOLDER, type GameSetup } from "./pack";

export interface LinkedModule {
  path: string;
  code: string;
  /** The module that each import specifier names. */
  links: Record<string, string>;
}

/** A student's files together with the assignment's, compiled as they are needed. */
export class Codebase {
  private readonly compiled: Map<string, Compilation>;
  private readonly linked = new Map<string, LinkedModule[]>();
  private readonly paths: string[];
  /** Set where the files are a whole repository. */
  private readonly layout?: Layout;

  constructor(readonly setup: GameSetup) {
    this.compiled = new Map(Object.entries(setup.pack.compiled));
    this.paths = [...this.compiled.keys(), ...this.studentPaths];
    this.layout = setup.repository && setup.pack.layout;
  }

  /** Where this submission has the file that the assignment's own layout has at `ours`. */
  pathOf(ours: string): string {
    return this.layout ? pathInLayout(this.layout, ours) : ours;
  }

  /** The student's code files. */
  get studentPaths(): string[] {
    return Object.keys(this.setup.files).filter((path) => this.isStudents(path) && isCode(path));
  }

  isStudents(path: string): boolean {
    return Object.hasOwn(this.setup.files, path) && !Object.hasOwn(this.setup.pack.compiled, path);
  }

  /** The compiled file. Throws the student's fault if it has a syntax error. */
  file(path: string): CompiledFile {
    const compilation = this.compilation(path);
    if ("problem" in compilation) throw new StudentFault(compilation.problem);
    return compilation;
  }

  /** Every file that compiles, the rigs aside. */
  soundFiles(): [path: string, file: CompiledFile][] {
    return this.paths.flatMap((path) => {
      const compilation = this.compilation(path);
      return "problem" in compilation || path.startsWith(RIG_FOLDER) ? [] : [[path, compilation]];
    });
  }

  /** `entry` and all that it imports, and no more: a fault in any other file does not matter. */
  link(entry: string): readonly LinkedModule[] {
    const known = this.linked.get(entry);
    if (known) return known;
    const modules = new Map<string, LinkedModule>();
    const add = (path: string): void => {
      if (modules.has(path) || !this.paths.includes(path)) return;
      const file = this.file(path);
      const links: Record<string, string> = {};
      modules.set(path, { path, code: file.code, links });
      for (const imported of file.imports.filter((one) => isLoaded(one, file))) {
        const location = { file: path, line: imported.line };
        const stem = joinPath(path, imported.specifier).replace(/\.[jt]s$/, "");
        const standIn = this.layout && engineModule(this.layout, stem, imported.names);
        if (standIn) modules.set(standIn.path, standIn);
        const target = standIn?.path ?? this.resolve(imported.specifier, location);
        // A repository's own build only logs a missing export, and its game runs all the same.
        if (!this.layout || !this.isStudents(path)) {
          for (const name of imported.names) this.requireExport(target, name, location);
        }
        links[imported.specifier] = target;
        add(target);
      }
    };
    if (!this.paths.includes(entry)) throw new Error(`There is no file ${entry} to start from.`);
    add(entry);
    const linked = [...modules.values()];
    this.linked.set(entry, linked);
    return linked;
  }

  /** Imports in the student's files that are not allowed, and harmless only because unused. */
  idleForbiddenImports(): Problem[] {
    if (this.layout) return [];
    return this.soundFiles().flatMap(([path, file]) =>
      file.imports
        .filter((one) => !isLoaded(one, file) && !one.specifier.startsWith("."))
        .filter((one) => one.specifier !== this.setup.pack.kit.specifier)
        .map(({ specifier, line }) => ({
          message: `${this.notAllowed(specifier)} Nothing uses it, so it was ignored: delete it.`,
          location: { file: path, line },
        })),
    );
  }

  /** Has a file count as one that cannot be compiled. */
  refuse(path: string, problem: Problem): void {
    this.compiled.set(path, { problem });
  }

  compilation(path: string): Compilation {
    let compilation = this.compiled.get(path);
    if (compilation) return compilation;
    compilation = (this.layout ? compileInRepository : compile)(path, this.setup.files[path]);
    this.compiled.set(path, compilation);
    return compilation;
  }

  private resolve(specifier: string, location: Location): string {
    if (specifier === this.setup.pack.kit.specifier) return specifier;
    const fromRig = location.file.startsWith(RIG_FOLDER);
    const staged = fromRig ? /^#student\/[^/]+\/(.+)/.exec(specifier)?.[1] : undefined;
    if (fromRig && !staged && specifier.startsWith("#")) return specifier;
    if (!staged && this.layout && /^[^.]|\.json$/.test(specifier)) {
      throw new StudentFault(cannotImport(specifier, location));
    }
    if (!staged && !specifier.startsWith(".")) {
      throw new StudentFault({ message: this.notAllowed(specifier), location });
    }
    const named = staged ? this.pathOf(staged) : joinPath(location.file, specifier);
    const stem = named.replace(/\.[jt]s$/, "");
    const reachable = this.paths.filter((path) => fromRig || !path.startsWith(RIG_FOLDER));
    for (const wanted of [`${stem}.ts`, `${stem}.js`, `${stem}/index.ts`]) {
      // Letter case is forgiven, as it is on the disks that most students use.
      const found = reachable.includes(wanted)
        ? wanted
        : reachable.find((path) => path.toLowerCase() === wanted.toLowerCase());
      if (found) return found;
    }
    const baseName = (path: string): string => path.replace(/.*\/|\.[jt]s$/g, "");
    const near = closest(baseName(stem), reachable.map(baseName));
    const meant = reachable.find((path) => baseName(path) === near);
    const advice = meant ? ` Did you mean "${specifierFor(location.file, meant)}"?` : "";
    throw new StudentFault({
      message: `There is no file "${specifier}" to import.${advice}`,
      location,
    });
  }

  private notAllowed(specifier: string): string {
    const kit = this.setup.pack.kit.specifier;
    return (
      `Importing "${specifier}" is not allowed. A game can import only "${kit}" and the files in ` +
      'its own folder, whose names start with "./".'
    );
  }

  private requireExport(target: string, name: string, importedAt: Location): void {
    if (target.startsWith("#") && !target.startsWith(RIG_FOLDER)) return;
    const { kit } = this.setup.pack;
    const file = target === kit.specifier ? undefined : this.file(target);
    const exports = file?.exports ?? kit.exports;
    if (exports.includes(name) || exports.includes("*")) return;
    if (file && this.isStudents(target)) {
      const importIsRight = Object.hasOwn(file.declared, name) || !this.isStudents(importedAt.file);
      if (importIsRight) throw new StudentFault(missingExport(target, file, name));
    }
    const message =
      name === "default"
        ? `"${target}" has no default export. Put the name in braces: import { ${exports[0] ?? "name"} } from ...`
        : `"${target}" has nothing called "${name}" to import.${didYouMean(name, exports)}`;
    throw new StudentFault({ message, location: importedAt });
  }
}

/** A repository's own build can import packages and JSON files. */
function cannotImport(specifier: string, location: Location): Problem {
  const message = `"${specifier}" cannot be imported here. The code may be right all the same.`;
  const unsure = `${location.file} imports "${specifier}", which this workbench cannot load.`;
  return { message, location, unsure };
}

/** A repository's own build lets through some of what ours refuses, such as a repeated import. */
function compileInRepository(path: string, source: string): Compilation {
  const seen = new Set<string>();
  const once = source.replace(
    /^[ \t]*import (.+) from ["'][^"']+["'];?/gm,
    (line, names: string) => (seen.size < seen.add(names).size ? line : ""),
  );
  const compilation = compile(path, once);
  if (!("problem" in compilation)) return compilation;
  if (!/namespace|already been declared/.test(compilation.problem.message)) return compilation;
  const unsure = `${path} does not compile here, but may with the repository's own build.`;
  return { problem: { ...compilation.problem, unsure } };
}

function missingExport(path: string, file: CompiledFile, name: string): Problem {
  const at = (line = 1): Location => ({ file: path, line });
  if (name === "default") {
    const message = `${path} must have a default export. Write "export default" before its class.`;
    return { message, location: at(Object.values(file.declared)[0]) };
  }
  if (Object.hasOwn(file.declared, name)) {
    const mend = file.exports.includes("default")
      ? 'Write "export" before it, without "default".'
      : 'Write "export" before it.';
    const message = `${name} is not exported, so other files cannot use it. ${mend}`;
    return { message, location: at(file.declared[name]) };
  }
  const near = closest(name, Object.keys(file.declared));
  const advice = near ? ` It has "${near}": the spelling and the capitals must match.` : "";
  const message = `${path} must export something called ${name}.${advice}`;
  return { message, location: at(near ? file.declared[near] : 1) };
}

/** TypeScript drops an import that is unused or brings in only types. */
function isLoaded({ specifier }: Import, { code }: CompiledFile): boolean {
  return code.includes(`require('${specifier}')`);
}

function joinPath(fromFile: string, relative: string): string {
  const parts = fromFile.split("/").slice(0, -1);
  for (const part of relative.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** How the file `from` would import the file `to`. */
export function specifierFor(from: string, to: string): string {
  const [here, there] = [from.split("/").slice(0, -1), to.replace(/\.[jt]s$/, "").split("/")];
  while (here.length > 0 && here[0] === there[0]) {
    here.shift();
    there.shift();
  }
  return ("../".repeat(here.length) || "./") + there.join("/");
}
