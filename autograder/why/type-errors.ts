import type TypeScript from "typescript";
import { isCode, type Files, type GameSetup } from "../../engine/sandbox/pack";
import type { TypeProblem } from "./answer";
import { plainTypeError } from "./plain-type-errors";

const MAX_TYPE_ERRORS = 20;
/** Strictness that tells of no slip: a missing annotation or initial value, and ways of importing. */
const PEDANTIC = new Set([
  1205, 1484, 2564, 4114, 7005, 7006, 7008, 7010, 7019, 7031, 7034, 7043, 7044, 18046,
]);

/** Checks a student's files, with declarations that it parses only once. */
export class TypeChecker {
  private readonly parsed = new Map<string, TypeScript.SourceFile>();

  /** `declarations` holds "lib.d.ts", "globals.d.ts" and each "kits/<kit>/index.d.ts". */
  constructor(
    private readonly ts: typeof TypeScript,
    private readonly declarations: Files,
  ) {}

  errorsIn({ files, pack }: GameSetup): TypeProblem[] {
    const { ts } = this;
    const texts = new Map<string, string>([
      ...Object.entries(this.declarations).map(([file, text]) => [`/types/${file}`, text] as const),
      ...Object.entries({ ...files, ...pack.given }).map(
        ([file, text]) => [`/game/${file}`, text] as const,
      ),
    ]);
    const own = Object.keys(files)
      .filter((file) => isCode(file) && !Object.hasOwn(pack.given, file))
      .sort();
    const program = ts.createProgram(
      ["/types/lib.d.ts", "/types/globals.d.ts", ...own.map((file) => `/game/${file}`)],
      {
        target: ts.ScriptTarget.ES2023,
        module: ts.ModuleKind.ESNext,
        moduleResolution: ts.ModuleResolutionKind.Bundler,
        ...{ strict: true, noEmit: true, noLib: true, allowJs: true, skipLibCheck: true },
        allowImportingTsExtensions: true,
        types: [],
        paths: { "arcade-workbench/*": ["/types/kits/*/index.d.ts"] },
      },
      {
        getSourceFile: (name) => this.parse(name, texts.get(name)),
        fileExists: (name) => texts.has(name),
        readFile: (name) => texts.get(name),
        getDefaultLibFileName: () => "/types/lib.d.ts",
        getCurrentDirectory: () => "/game",
        getCanonicalFileName: (name) => name,
        useCaseSensitiveFileNames: () => true,
        getNewLine: () => "\n",
        writeFile: () => {},
      },
    );
    const errors = own.flatMap((file) => {
      const source = program.getSourceFile(`/game/${file}`);
      // After a syntax error, type errors are mostly its echoes.
      if (!source || program.getSyntacticDiagnostics(source).length > 0) return [];
      const found = program
        .getSemanticDiagnostics(source)
        .filter(({ code }) => !PEDANTIC.has(code));
      return found.map(({ code, start = 0, length = 0, messageText }) => {
        const [text] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
        const subject = source.text.slice(start, start + length).replace(/\s+/g, " ");
        const message = plainTypeError(code, text.replaceAll('"/game/', '"./'), subject);
        return { file, line: source.getLineAndCharacterOfPosition(start).line + 1, message };
      });
    });
    return [...new Map(errors.map((one) => [JSON.stringify(one), one])).values()].slice(
      0,
      MAX_TYPE_ERRORS,
    );
  }

  private parse(name: string, text: string | undefined): TypeScript.SourceFile | undefined {
    const { ts } = this;
    if (text === undefined) return undefined;
    const options = {
      languageVersion: ts.ScriptTarget.ES2023,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    };
    const source = this.parsed.get(name) ?? ts.createSourceFile(name, text, options);
    if (name.startsWith("/types/")) this.parsed.set(name, source);
    return source;
  }
}
