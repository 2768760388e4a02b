import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type TypeScript from "typescript";
import { builtFile, PACKAGE_ROOT } from "../workspace/installation";

/** All that the sandbox adds to JavaScript itself. With these, no editor offers `document`. */
const GLOBALS = `/** Prints beside the game, and in the output of the checks. */
declare const console: Record<
  "log" | "info" | "warn" | "error" | "debug" | "dir" | "table" | "trace" | "assert",
  (...values: unknown[]) => void
>;
/** The milliseconds since the game began, counted in ticks. */
declare const performance: { now(): number };
declare function setTimeout(callback: () => void, ms?: number): number;
declare function setInterval(callback: () => void, ms?: number): number;
declare function clearTimeout(id: number | undefined): void;
declare function clearInterval(id: number | undefined): void;
`;

// An `import` would first scan all of TypeScript for its exports.
const ts = createRequire(import.meta.url)("typescript") as typeof TypeScript;

/** Writes `dist/types/`: `globals.d.ts`, `kits/<kit>/index.d.ts`, and what those import. */
export function buildDeclarations(kits: string[]): void {
  const engine = path.join(PACKAGE_ROOT, "engine");
  const entries = kits.map((kit) => `kits/${kit}/index`);
  const program = ts.createProgram(
    entries.map((entry) => path.join(engine, `${entry}.ts`)),
    {
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      noCheck: true,
      strict: true,
      rootDir: engine,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      newLine: ts.NewLineKind.LineFeed,
      lib: ["lib.es2023.d.ts"],
      types: [],
    },
  );
  const sourceOf = (name: string): TypeScript.SourceFile | undefined =>
    program.getSourceFile(path.join(engine, `${name}.ts`));
  const offered = namesOffered(
    program,
    entries.flatMap((entry) => sourceOf(entry) ?? []),
  );
  const transformers: TypeScript.CustomTransformers = {
    afterDeclarations: [() => (file) => (ts.isSourceFile(file) ? keepOnly(offered, file) : file)],
  };

  const wanted = new Set(entries);
  for (const name of wanted) {
    const source = sourceOf(name);
    if (!source) throw new Error(`A kit's declarations need engine/${name}.ts, which is missing.`);
    const writeLinked: TypeScript.WriteFileCallback = (_, text) => {
      // With their endings, imports resolve under every setting that a student may have.
      const linked = text.replace(/(?<=from "|import\(")\.[^"]*/g, (specifier) => {
        const target = path.posix.join(path.posix.dirname(name), specifier);
        const index = sourceOf(target) ? "" : "/index";
        wanted.add(target + index);
        return `${specifier}${index}.js`;
      });
      write(`${name}.d.ts`, linked);
    };
    program.emit(source, writeLinked, undefined, true, transformers);
  }
  write("globals.d.ts", GLOBALS);
}

/** Both names of each export: the one that students import, and the one it is declared under. */
function namesOffered(program: TypeScript.Program, entries: TypeScript.SourceFile[]): Set<string> {
  const checker = program.getTypeChecker();
  const symbols = entries
    .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(entry)!))
    .flatMap((it) => (it.flags & ts.SymbolFlags.Alias ? [it, checker.getAliasedSymbol(it)] : it));
  return new Set(symbols.map(({ name }) => name));
}

/** Drops the functions and constants that a kit's files only share: an editor would offer them. */
function keepOnly(offered: Set<string>, file: TypeScript.SourceFile): TypeScript.SourceFile {
  const isInType = (name: string): boolean => new RegExp(`\\btypeof ${name}\\b`).test(file.text);
  const isNeeded = ({ name }: TypeScript.NamedDeclaration): boolean =>
    name !== undefined && ts.isIdentifier(name) && (offered.has(name.text) || isInType(name.text));
  const statements = file.statements.flatMap((it): TypeScript.Statement[] => {
    if (ts.isExportDeclaration(it) && it.exportClause && ts.isNamedExports(it.exportClause)) {
      if (it.isTypeOnly || !it.moduleSpecifier) return [it];
      const names = it.exportClause.elements.filter((one) => one.isTypeOnly || isNeeded(one));
      const clause = ts.factory.createNamedExports(names);
      const kept = ts.factory.createExportDeclaration(undefined, false, clause, it.moduleSpecifier);
      return names.length > 0 ? [kept] : [];
    }
    if (!ts.isFunctionDeclaration(it) && !ts.isVariableStatement(it)) return [it];
    const isExported = it.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
    const declared = ts.isVariableStatement(it) ? [...it.declarationList.declarations] : [it];
    return !isExported || declared.some(isNeeded) ? [it] : [];
  });
  return ts.factory.updateSourceFile(file, statements);
}

function write(file: string, text: string): void {
  mkdirSync(path.dirname(builtFile("types", file)), { recursive: true });
  writeFileSync(builtFile("types", file), text);
}
