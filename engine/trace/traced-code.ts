import { transform } from "sucrase";
import { Codebase, type LinkedModule } from "../sandbox/codebase";
import type { GameSetup } from "../sandbox/pack";
import { instrument } from "./instrument";
import { COUNTS, ENTER, LEAVE, STEP, TESTED, VALUE, type Probes } from "./probes";
import type { Site } from "./site";

const RECORDER = "#trace";

type Detail = Parameters<Probes["apply"]>[0];

/** A student's files with their sites found, from which instrumented codebases are made. */
export class TracedCode {
  readonly sites: Site[] = [];
  private readonly probes = new Map<string, Probes>();
  /** Kept, since a stepper records the play again while its user waits for the next step. */
  private readonly codes = new Map<string, string>();
  private readonly plain: Codebase;

  constructor(readonly setup: GameSetup) {
    this.plain = new Codebase(setup);
    for (const path of this.plain.studentPaths.toSorted()) {
      const known = this.sites.length;
      try {
        this.probes.set(path, instrument(path, setup.files[path], this.sites));
      } catch {
        // A syntax error is reported by whatever links the file.
        this.sites.length = known;
      }
    }
  }

  /** Its sessions' `drainTrace` gives two counts a site: its runs, or a test's trues and falses. */
  counting(): Codebase {
    const start = `require('${RECORDER}').startCounting(${2 * this.sites.length})`;
    return this.codebase("counts", `const ${COUNTS} = ${start}; let ${TESTED};`);
  }

  /** Its sessions' `drainTrace` gives the records that a `Trace` takes. */
  recording(previewFrom = Infinity): Codebase {
    const names = `value: ${VALUE}, step: ${STEP}, enter: ${ENTER}, leave: ${LEAVE}`;
    const start = `require('${RECORDER}').startRecording(${previewFrom})`;
    return this.codebase("values", `const { ${names} } = ${start};`);
  }

  private codebase(detail: Detail, header: string): Codebase {
    return new InstrumentedCodebase(this.plain, (path) => {
      const code = this.instrumented(path, detail);
      return code === undefined ? undefined : `"use strict";${header}${code}`;
    });
  }

  private instrumented(path: string, detail: Detail): string | undefined {
    const probes = this.probes.get(path);
    const key = `${detail} ${path}`;
    if (probes && !this.codes.has(key)) {
      const source = probes.apply(detail).replace(/^#!.*/, "");
      this.codes.set(key, transform(source, { transforms: ["typescript", "imports"] }).code);
    }
    return this.codes.get(key);
  }
}

class InstrumentedCodebase extends Codebase {
  private readonly codes = new Map<string, string | undefined>();
  private readonly instrumented = new Map<string, LinkedModule[]>();

  constructor(
    private readonly plain: Codebase,
    private readonly codeOf: (path: string) => string | undefined,
  ) {
    super(plain.setup);
  }

  override compilation(path: string): ReturnType<Codebase["compilation"]> {
    return this.plain.compilation(path);
  }

  override file(path: string): ReturnType<Codebase["file"]> {
    const file = super.file(path);
    if (!this.codes.has(path)) this.codes.set(path, this.codeOf(path));
    return { ...file, code: this.codes.get(path) ?? file.code };
  }

  override link(entry: string): readonly LinkedModule[] {
    const modules =
      this.instrumented.get(entry) ??
      super.link(entry).map((one) => ({ ...one, links: { ...one.links, [RECORDER]: RECORDER } }));
    this.instrumented.set(entry, modules);
    return modules;
  }
}
