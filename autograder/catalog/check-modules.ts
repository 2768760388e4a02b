// Runs an assignment's built checks. They are trusted code, and run outside the sandbox.
import type { Location } from "../../engine/core/fault";
import * as api from "../checks/api";

export const API_SPECIFIER = "arcade-workbench/checks";

/** `checks.json`. Each module goes by the name of its file. */
export interface BuiltChecks {
  /** `code` is the body of a CommonJS module, with every line where it was in the source. */
  modules: Record<string, { code: string; links: Record<string, string> }>;
  /** The modules whose default export defines checks, in the order that they run. */
  definers: string[];
  demo?: string;
}

type Exports = Record<string, unknown>;
type ModuleBody = (exports: Exports, require: (specifier: string) => Exports) => void;

const SOURCE_URL = "assignment:///";

export class CheckModules {
  private readonly loaded = new Map<string, Exports>();

  private constructor(
    readonly built: BuiltChecks,
    private readonly apiExports: Exports,
    private readonly bodies = new Map<string, ModuleBody>(),
  ) {}

  static async of(built: BuiltChecks): Promise<CheckModules> {
    const usesGlsl = Object.values(built.modules).some(({ code }) => code.includes("glsl"));
    const glsl = usesGlsl ? await import("../checks/namespaces/glsl") : undefined;
    return new CheckModules(built, { ...api, glsl });
  }

  /** The same modules, of which none has run yet. */
  afresh(): CheckModules {
    return new CheckModules(this.built, this.apiExports, this.bodies);
  }

  exportsOf(name: string): Exports {
    const known = name === API_SPECIFIER ? this.apiExports : this.loaded.get(name);
    if (known) return known;
    const { code, links } = this.built.modules[name];
    const source = `(function (exports, require) {${code}\n})\n//# sourceURL=${SOURCE_URL}${encodeURI(name)}`;
    const body = this.bodies.get(name) ?? (globalThis.eval(source) as ModuleBody);
    this.bodies.set(name, body);
    const exports: Exports = {};
    this.loaded.set(name, exports);
    body(exports, (specifier) => this.exportsOf(links[specifier]));
    return exports;
  }
}

/** The line of an assignment's own files that was running when this was thrown. */
export function locationOf(error: unknown): Location | undefined {
  return callsBehind(error).at(0);
}

/** Each line of an assignment's own files that led to this error, the innermost first. */
export function callsBehind(error: unknown): Location[] {
  const stack = (error instanceof Error && error.stack) || "";
  const calls = stack.matchAll(new RegExp(`${SOURCE_URL}(\\S+?):(\\d+)`, "g"));
  return [...calls].map(([, file, line]) => ({ file: decodeURI(file), line: Number(line) }));
}
