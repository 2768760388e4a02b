// What the page and the files or server behind it say to each other. Both come from one build.
import type { Recording } from "../../../engine/core/recording";
import type { RepositoryFacts } from "../../../engine/core/repository";
import type { Files, Pack } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../catalog/assignment";
import type { Result } from "../../runner/result";

export const SITE_FILE = "site.json";
/** The declarations of the kits, for the editor. */
export const TYPES_FILE = "types.json";
/** In each pack: a clip of the finished game. */
export const DEMO_FILE = "demo.json";

/** `site.json`: how one built site learns which of its uses it is being put to. */
export interface SiteInfo {
  /** Whether `api/` answers. Without it, work is kept in the browser. */
  server: boolean;
  /** Their folders are addresses inside the site. */
  assignments: Assignment[];
  /** The assignments whose finished game is at `solutions/<id>.json`. */
  playable: string[];
  /** Set by `play --web` and `replay --web`: the page shows this and nothing else. */
  show?: Show;
  /** What `api/identity` answers. No page sends it, so a later owner of the port cannot know it. */
  identity?: string;
}

export interface GameShow {
  type: "game";
  assignment: string;
  mute: boolean;
  seed?: number;
  replay?: Recording;
  /** Whether the command wants the recording of the game. */
  records: boolean;
  /** The words on the game's keys, where they are not the assignment's own. */
  controls?: string;
}

export interface ClipShow {
  type: "clip";
  assignment: string;
  mute: boolean;
  /** The clip, as the text of its file. */
  file: string;
}

export type Show = GameShow | ClipShow;

/** One person's version of a game. */
export interface CodeSnapshot {
  files: Files;
  /** Their own pictures and sounds in base64, by path inside `assets/`. */
  assets: Record<string, string>;
  /** Why others were not read, by file name. */
  refused?: Record<string, string>;
  notes: string[];
  /** Set for a finished game, so that playing it downloads no compiler. */
  compiled?: Pack["compiled"];
  /** Set where the code is a whole repository. */
  repository?: RepositoryFacts;
}

/** Code by path, and media in base64 by path inside `assets/`. Null removes a file. */
export interface Replacement {
  files: Record<string, string | null>;
  assets: Record<string, string | null>;
}

/** A change to a student's work. A copy is kept of whatever it overwrites or removes. */
export type WorkChange =
  /** Refused if the file is no longer `base`, the text that the student started from. */
  | { type: "save"; path: string; text: string; base: string | null }
  /** Copies are kept of the `unsaved` texts too, which the student is giving up. */
  | ({ type: "replace"; unsaved?: Files } & Replacement);

/** A file as it was before something took its place. */
export interface EarlierVersion {
  path: string;
  /** A text, or base64 for a path in `assets/`. */
  content: string;
  keptAt: string;
  /** Set for a text that was given up without being saved. */
  isUnsaved?: boolean;
}

export function restoring({ path, content }: EarlierVersion): Replacement {
  const [, asset] = /^assets\/(.+)/.exec(path) ?? [];
  return asset
    ? { files: {}, assets: { [asset]: content } }
    : { files: { [path]: content }, assets: {} };
}

export interface ChangeOutcome {
  conflict?: boolean;
  /** Where the copies are, if any were made. */
  keptIn?: string;
}

export type Progress = Pick<Result, "level" | "score" | "maxScore" | "grade" | "unsure">;
