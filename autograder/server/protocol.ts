// What the page and the files or server behind it say to each other. Both come from one build.
import type { Recording } from "../../engine/core/recording";
import type { Files } from "../../engine/sandbox/pack";

export const SITE_FILE = "site.json";

/** `site.json`: how one built site learns which of its uses it is being put to. */
export interface SiteInfo {
  /** Whether `api/` answers. Without it, work is kept in the browser. */
  server: boolean;
  /** The assignments whose finished game is at `solutions/<id>.json`. */
  playable: string[];
  /** Set by `play --web` and `replay --web`: the page shows this and nothing else. */
  show?: Show;
}

export interface GameShow {
  type: "game";
  assignment: string;
  mute: boolean;
  seed?: number;
  replay?: Recording;
  /** Whether the command wants the recording of the game. */
  records: boolean;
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
  notes: string[];
}
