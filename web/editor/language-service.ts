import ts from "typescript";
import type { TypeProblem } from "../../autograder/why/answer";
import { TypeChecker } from "../../autograder/why/type-errors";
import type { Files, GameSetup } from "../../engine/sandbox/pack";

interface Span {
  from: number;
  to: number;
}

export interface Explanation {
  signature: string;
  docs: string;
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  noEmit: true,
  allowJs: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  types: [],
  paths: { "arcade-workbench/*": ["/types/kits/*/index.d.ts"] },
};

/** TypeScript's view of a student's folder. Paths are those inside the folder. */
export class LanguageService {
  private readonly texts = new Map<string, { text: string; version: number }>();
  private roots: string[] = [];
  private edits = 0;
  private checker?: TypeChecker;
  private readonly service = ts.createLanguageService({
    getCompilationSettings: () => OPTIONS,
    getScriptFileNames: () => this.roots,
    getScriptVersion: (name) => String(this.texts.get(name)?.version),
    getScriptSnapshot: (name) => {
      const file = this.texts.get(name);
      return file && ts.ScriptSnapshot.fromString(file.text);
    },
    getCurrentDirectory: () => "/work",
    getDefaultLibFileName: () => "/lib/lib.es2023.d.ts",
    readFile: (name) => this.texts.get(name)?.text,
    fileExists: (name) => this.texts.has(name),
  });

  /** `libraries` are TypeScript's own `lib.*.d.ts`, by file name. */
  constructor(private readonly libraries: Files) {
    this.store("/lib/", libraries);
  }

  /** The declarations of the kits, and of the sandbox's globals. */
  useTypes(types: Files): void {
    this.store("/types/", types);
    const library = Object.values(this.libraries).join("\n");
    this.checker = new TypeChecker(ts, { ...types, "lib.d.ts": library });
  }

  useFiles(files: Files): void {
    const code = Object.keys(files).filter((path) => /\.[jt]s$/.test(path));
    for (const gone of this.roots.filter((name) => name.startsWith("/work/"))) {
      if (!Object.hasOwn(files, gone.slice("/work/".length))) this.texts.delete(gone);
    }
    this.store("/work/", files);
    this.roots = ["/types/globals.d.ts", ...code.map((path) => `/work/${path}`)];
  }

  errors(path: string): (Span & { message: string })[] {
    const name = `/work/${path}`;
    // After a syntax error, type errors are mostly its echoes.
    const syntax = this.service.getSyntacticDiagnostics(name);
    const found = syntax.length > 0 ? syntax : this.service.getSemanticDiagnostics(name);
    return found.map(({ start = 0, length = 0, messageText }) => ({
      from: start,
      to: start + length,
      message: ts.flattenDiagnosticMessageText(messageText, "\n").replaceAll('"/work/', '"./'),
    }));
  }

  /** The type errors that `arcade why` weighs, in its words. */
  plainErrors(setup: GameSetup): TypeProblem[] {
    return this.checker?.errorsIn(setup) ?? [];
  }

  completions(path: string, at: number): { label: string; kind: string; rank: string }[] {
    const { entries = [] } = this.service.getCompletionsAtPosition(`/work/${path}`, at, {}) ?? {};
    return entries.map(({ name, kind, sortText }) => ({ label: name, kind, rank: sortText }));
  }

  completionDetail(path: string, at: number, label: string): Explanation | undefined {
    const none = undefined;
    const name = `/work/${path}`;
    const detail = this.service.getCompletionEntryDetails(name, at, label, none, none, none, none);
    return detail && explain(detail);
  }

  hover(path: string, at: number): (Span & Explanation) | undefined {
    const info = this.service.getQuickInfoAtPosition(`/work/${path}`, at);
    if (!info) return undefined;
    const { start, length } = info.textSpan;
    return { from: start, to: start + length, ...explain(info) };
  }

  private store(folder: string, files: Files): void {
    for (const [path, text] of Object.entries(files)) {
      if (this.texts.get(folder + path)?.text === text) continue;
      this.texts.set(folder + path, { text, version: ++this.edits });
    }
  }
}

function explain(info: Pick<ts.QuickInfo, "displayParts" | "documentation" | "tags">): Explanation {
  const words = ts.displayPartsToString;
  const tags = (info.tags ?? []).map(({ name, text }) =>
    name === "param" ? words(text).replace(" ", ": ") : `${name} ${words(text)}`,
  );
  return {
    signature: words(info.displayParts).replace(/^\(alias\) |\nimport \w+$/g, ""),
    docs: [words(info.documentation), ...tags].filter(Boolean).map(unwrapped).join("\n"),
  };
}

/** A comment's line breaks suit its file, not a tooltip. Paragraphs, lists and examples keep theirs. */
function unwrapped(text: string): string {
  return text.includes("```") ? text : text.replace(/(?<=\S)\n(?=[^\s*-])/g, " ");
}
