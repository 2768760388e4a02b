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

/** Writes `dist/types/`: `globals.d.ts`, `kits/<kit>/index.d.ts`, and what those import. */
export function buildDeclarations(kits: string[]): void {
  // An `import` would first scan all of TypeScript for its exports.
  const ts = createRequire(import.meta.url)("typescript") as typeof TypeScript;
  const engine = path.join(PACKAGE_ROOT, "engine");
  const entries = kits.map((kit) => `kits/${kit}/index`);
  const program = ts.createProgram(
    entries.map((entry) => path.join(engine, `${entry}.ts`)),
    {
      declaration: true,
      emitDeclarationOnly: true,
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

  const wanted = new Set(entries);
  for (const name of wanted) {
    const source = sourceOf(name);
    if (!source) throw new Error(`A kit's declarations need engine/${name}.ts, which is missing.`);
    program.emit(source, (_, text) => {
      // With their endings, imports resolve under every setting that a student may have.
      const linked = text.replace(/(?<=from "|import\(")\.[^"]*/g, (specifier) => {
        const target = path.posix.join(path.posix.dirname(name), specifier);
        const index = sourceOf(target) ? "" : "/index";
        wanted.add(target + index);
        return `${specifier}${index}.js`;
      });
      write(`${name}.d.ts`, linked);
    });
  }
  write("globals.d.ts", GLOBALS);
}

function write(file: string, text: string): void {
  mkdirSync(path.dirname(builtFile("types", file)), { recursive: true });
  writeFileSync(builtFile("types", file), text);
}
