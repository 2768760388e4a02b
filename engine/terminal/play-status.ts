import type { GameInfo } from "../core/game";
import type { Playback } from "../core/playback";
import type { GameKeys } from "./game-keys";
import type { KeyHint, Status } from "./status-bar";

interface PlayState {
  game: GameInfo;
  playback: Playback;
  keys: GameKeys;
  muted: boolean;
  readingLog: boolean;
  lastLog?: string;
}

const QUIT: KeyHint = ["q", "quit"];
const LOG: KeyHint = ["Tab", "log"];
const BACK: KeyHint = [",", "back"];
const BOXES: KeyHint = ["b", "boxes"];
const IN_LOG: KeyHint[] = [["Tab", "game"], QUIT, ["Up/Down/PgUp/PgDn", "scroll"]];

/** What the status bar says while a game is played. */
export function playStatus(state: PlayState): Status {
  const { game, playback, muted, readingLog, lastLog } = state;
  const { notice, text, hints } = describe(state);
  const notices = [playback.isReplay && "REPLAY", notice, muted && "MUTED"];
  const [first, ...rest] = hints;
  const inGame = lastLog === undefined ? [first, QUIT, ...rest, LOG] : [LOG, QUIT, first, ...rest];
  return {
    title: game.title,
    notices: notices.filter((word) => typeof word === "string"),
    text,
    lastLog,
    hints: readingLog ? IN_LOG : inGame,
  };
}

function describe(state: PlayState): { notice?: string; text: string; hints: KeyHint[] } {
  const { playback, muted } = state;
  const place = `tick ${playback.frame?.tick ?? 0}, seed ${playback.seed}`;
  const restart: KeyHint = ["r", "restart"];
  const mute: KeyHint = ["m", muted ? "unmute" : "mute"];
  const step: KeyHint = [".", "step"];
  if (playback.question) {
    const text = `Press ${playback.question === "quit" ? "q" : "r"} again. Any of the game's keys plays on.`;
    return { notice: `${playback.question.toUpperCase()}?`, text, hints: [["p", "play"], restart] };
  }
  switch (playback.state) {
    case "starting":
      return { text: "Starting...", hints: [restart] };
    case "failed":
      return { notice: "STOPPED", text: place, hints: [["r", "retry"], BACK, BOXES] };
    case "ended":
      return { notice: "ENDED", text: place, hints: [["r", "watch again"], BACK, BOXES] };
    case "paused":
      return {
        notice: "PAUSED",
        text: place,
        hints: [["p", "play"], step, BACK, restart, BOXES, mute],
      };
    case "playing": {
      const hints: KeyHint[] = [["p", "pause"], restart, mute, BOXES, step, BACK];
      if (playback.isReplay) return { text: place, hints };
      if (!playback.isInPast) return { text: controls(state), hints };
      return { notice: "THE PAST", text: "Keys do nothing until it has caught up", hints };
    }
  }
}

function controls({ game, keys }: PlayState): string {
  if (!keys.latches) return game.controls;
  if (keys.held.length === 0) return `${game.controls}; a tap keeps going`;
  return `Holding ${keys.held.join(" and ")}: tap the opposite key to stop`;
}
