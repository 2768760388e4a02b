import type { MediaIndex } from "../core/media";
import type { Fingerprint } from "../core/media-index";
import type { RepositoryFacts } from "../core/repository";
import type { CompiledFile } from "./compile";
import type { Layout } from "./layout";

/** Text files by their path inside the assignment's folder, with forward slashes. */
export type Files = Record<string, string>;

/** A rig is our own code that runs in the sandbox to stage a check. Its path starts with this. */
export const RIG_FOLDER = "#rigs/";

/** All of an assignment that the sandbox needs, made by the build. */
export interface Pack {
  kit: {
    /** What student code imports, such as "arcade-workbench/pygame". */
    specifier: string;
    exports: string[];
    /** An expression whose value is the kit's `Boot` function. */
    code: string;
  };
  /** The file that starts the game. */
  entry: string;
  /** The files under `given/`. */
  given: Files;
  /** The student's files as they are handed out. */
  stubs: Files;
  /** The given files and the rigs, compiled ahead. */
  compiled: Record<string, CompiledFile>;
  media: MediaIndex;
  /** Of each given asset, by its path inside `assets/`. */
  fingerprints: Record<string, Fingerprint>;
  /** Strings that must be spelt just so. A near miss in student code earns a "did you mean". */
  vocabulary: string[];
  /** Set where the assignment can also be handed in as a whole repository. */
  layout?: Layout;
  /** Set in a release for students: how many of the assignment's checks were cut out of it. */
  hiddenChecks?: number;
}

/** One student's game: the assignment, with their files and what they have to draw and play. */
export interface GameSetup {
  pack: Pack;
  files: Files;
  media: MediaIndex;
  /** Set where the work is a whole repository, in the pack's `layout`. */
  repository?: RepositoryFacts;
  /** Reasons not to trust a lost point: in one of those checks, or in any if they are left out. */
  unsureIfUnmet?: { reason: string; checks?: string[] }[];
}

export function isCode(path: string): boolean {
  return /\.[jt]s$/.test(path) && !path.endsWith(".d.ts");
}

/** Code or a shader. */
export function isSource(path: string): boolean {
  return isCode(path) || /\.([fv]shader|glsl)$/.test(path);
}
