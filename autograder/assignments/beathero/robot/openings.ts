// How to get from the start screen into the game.
import { stats, type DrawCommand } from "arcade-workbench/checks";
import { isArrow } from "../rules";
import type { Game } from "./game";
import { textsAmong } from "./screen";

const MAX_NAMED_KEYS = 4;
/** A digit or a letter that stands alone, but for the words "a" and "I". */
const NAMED_KEY =
  /(?<![\p{L}\d+.:'’-])(?!a |I )([a-z\d])(?![\p{L}\d'’]|[.:]\d)|\b(enter|return)\b/giu;

/** The keys that a screen seems to offer, as in "Press 1 for easy" or "[H] Hard". */
export function keysNamedOn(screen: DrawCommand[]): string[] {
  const named = textsAmong(screen).flatMap(({ text }) =>
    [...text.matchAll(NAMED_KEY)].map(([, key]) => key?.toLowerCase() ?? "enter"),
  );
  return stats.distinct(named).slice(0, MAX_NAMED_KEYS);
}

export function keysOfStartScreen({ sight, start }: Game): string[] {
  return keysNamedOn(sight.shownBetween(0, start - 1));
}

/** What to try where Space alone led to no game. `waited` has looked at both screens. */
export function otherOpenings(waited: Game): string[][] {
  const first = stats.distinct([...keysOfStartScreen(waited), "enter"]);
  const second = stats.distinct([
    ...keysNamedOn(waited.sight.shownBetween(waited.start, Infinity)),
    "enter",
    "up",
  ]);
  return [
    ["space", "space"],
    ...first.flatMap((key) => [[key], [key, "space"]]),
    ...second.map((key) => ["space", key]),
    ["space", "space", "space"],
    ...second.map((key) => ["space", key, "space"]),
  ];
}

/** The keys that may move in a menu, if arrow keys changed the start screen of this game. */
export function menuKeysIn(game: Game): string[] {
  const screenAt = (tick: number): string => JSON.stringify(game.frameAt(tick)?.commands);
  const changes = game.play.inputs.flatMap((input) => {
    const isTried = input.type === "keydown" && isArrow(input.key) && input.tick < game.start;
    return isTried && screenAt(input.tick) !== screenAt(input.tick - 1) ? input.key : [];
  });
  return changes.length > 0 ? ["down", "right", "up"] : [];
}
