import { inspect } from "./inspect";
import { StudentMistake } from "./student-mistake";

export type Exports = Record<string, unknown>;
export type ModuleBody = (require: (specifier: string) => Exports, exports: Exports) => void;

interface Module {
  body: ModuleBody;
  /** The module that each of this one's import specifiers names. */
  links: Record<string, string>;
}

/** Runs each linked file once, when it is first imported. */
export class Modules {
  private readonly defined = new Map<string, Module>();
  private readonly loaded: Map<string, Exports>;

  constructor(builtIn: Record<string, Exports>) {
    // The bundler makes each export a getter, which would cost a call at every use.
    const plain = (exports: Exports): Exports => Object.freeze({ ...exports });
    this.loaded = new Map(Object.entries(builtIn).map(([name, all]) => [name, plain(all)]));
  }

  define(name: string, module: Module): void {
    this.defined.set(name, module);
  }

  load(name: string): Exports {
    const known = this.loaded.get(name);
    if (known) return known;
    const { body, links } = this.defined.get(name) as Module;
    const exports: Exports = {};
    this.loaded.set(name, exports);
    body((specifier) => {
      if (Object.hasOwn(links, specifier)) return this.load(links[specifier]);
      throw new StudentMistake(
        `${inspect(specifier)} cannot be loaded here. A game can import only its kit and ` +
          "the files in its own folder, with an import line at the top of the file.",
      );
    }, exports);
    return exports;
  }
}
