import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type TypeScript from "typescript";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";
import { Notices, NOTICES_FILE } from "./notices";

const LIBRARY = /^.*\/node_modules\/(?=.+\.d\.[cm]?ts$)/;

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

const OPTIONS: TypeScript.CompilerOptions = {
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
  noCheck: true,
  strict: true,
  rootDir: PACKAGE_ROOT,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  newLine: ts.NewLineKind.LineFeed,
  lib: ["lib.es2023.d.ts"],
  types: [],
};

/** Some modules' declarations with all that they import, which need nothing installed. */
interface Tree {
  /** In `dist/`. */
  folder: string;
  /** The folder of the sources that it mirrors. */
  root: string;
  entries: string[];
}

/** Writes `dist/types/` for students, and `dist/authoring-types/` for a course's checks and rigs. */
export function buildDeclarations(kits: string[]): void {
  const engine = path.join(PACKAGE_ROOT, "engine");
  const inKits = (names: string[], file: string): string[] =>
    names.map((kit) => path.join(engine, "kits", kit, file));
  const forStudents = inKits(kits, "index.ts");
  const forAuthors = [
    ...inKits([...kits, "stage"], "index.ts"),
    ...inKits(kits, "internals.ts").filter(existsSync),
    path.join(PACKAGE_ROOT, "autograder", "checks", "index.ts"),
  ];
  const program = ts.createProgram(forAuthors, OPTIONS);
  writeTree(program, { folder: "types", root: engine, entries: forStudents });
  writeTree(program, { folder: "authoring-types", root: PACKAGE_ROOT, entries: forAuthors });
}

function writeTree(program: TypeScript.Program, tree: Tree): void {
  const entries = tree.entries.map((entry) => program.getSourceFile(entry)!);
  const offered = namesOffered(program, entries);
  const transformers: TypeScript.CustomTransformers = {
    afterDeclarations: [() => (file) => (ts.isSourceFile(file) ? keepOnly(offered, file) : file)],
  };
  const declarationsOf = (file: string): string => {
    if (LIBRARY.test(file)) return readFileSync(file, "utf8");
    const source = program.getSourceFile(file)!;
    // The compiler drops these, and chai's types are global.
    let text = source.typeReferenceDirectives.map((it) => `import "${it.fileName}";\n`).join("");
    program.emit(source, (_, emitted) => (text += emitted), undefined, true, transformers);
    return text;
  };
  const placeOf = (file: string): string =>
    LIBRARY.test(file)
      ? builtFile(tree.folder, file.replace(LIBRARY, "libraries/"))
      : builtFile(tree.folder, path.relative(tree.root, file).replace(/\.ts$/, ".d.ts"));

  const notices = new Notices();
  const wanted = new Set(entries.map(({ fileName }) => fileName));
  for (const file of wanted) {
    const linked = withImports(declarationsOf(file), (specifier) => {
      const target = ts.resolveModuleName(specifier, file, OPTIONS, ts.sys).resolvedModule;
      if (!target)
        throw new Error(`The declarations of ${file} need "${specifier}", which is missing.`);
      wanted.add(target.resolvedFileName);
      return specifierOf(placeOf(target.resolvedFileName), placeOf(file));
    });
    notices.add(path.resolve(file));
    write(placeOf(file), linked);
  }
  write(builtFile(tree.folder, "globals.d.ts"), GLOBALS);
  const hasLibraries = [...wanted].some((file) => LIBRARY.test(file));
  if (hasLibraries) write(builtFile(tree.folder, NOTICES_FILE), notices.text());
}

function withImports(text: string, rewrite: (specifier: string) => string): string {
  // `ts.preProcessFile` would be shorter, but it misses `export * as name from`.
  const specifiers: TypeScript.StringLiteral[] = [];
  const visit = (node: TypeScript.Node): void => {
    const named = moduleNamedBy(node);
    if (named && ts.isStringLiteral(named)) specifiers.push(named);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("any.d.ts", text, ts.ScriptTarget.Latest));
  return specifiers.reduceRight((linked, { text: specifier, end }) => {
    const start = end - 1 - specifier.length;
    return linked.slice(0, start) + rewrite(specifier) + linked.slice(end - 1);
  }, text);
}

function moduleNamedBy(node: TypeScript.Node): TypeScript.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isExternalModuleReference(node)) return node.expression;
  const isImportedType = ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument);
  return isImportedType ? node.argument.literal : undefined;
}

/** With its ending, an import resolves under every setting that a user may have. */
function specifierOf(target: string, importer: string): string {
  const relative = path.relative(path.dirname(importer), target).split(path.sep).join("/");
  return relative.replace(/^(?!\.)/, "./").replace(/\.d\.([cm]?)ts$/, ".$1js");
}

/** Both names of each export, in namespaces too: the one that is imported, and the one declared. */
function namesOffered(program: TypeScript.Program, entries: TypeScript.SourceFile[]): Set<string> {
  const checker = program.getTypeChecker();
  const namesIn = (module: TypeScript.Symbol): string[] =>
    checker.getExportsOfModule(module).flatMap((it) => {
      const declared = it.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it;
      const inner = declared.flags & ts.SymbolFlags.ValueModule ? namesIn(declared) : [];
      return [it.name, declared.name, ...inner];
    });
  return new Set(entries.flatMap((entry) => namesIn(checker.getSymbolAtLocation(entry)!)));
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
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
