// Signs of a timer or a score that is shown without digits, which the robot cannot read.
import { stats, type DrawCommand } from "arcade-workbench/checks";
import { ARROWS } from "../rules";
import type { Game } from "./game";
import { isBeatPicture, isVerdictPicture } from "./legend";
import { placeOf } from "./screen";

/** More than a key indicator has. */
const MIN_STATES = ARROWS.length + 2;

/** Describes each thing on the screen that went through many states in the game, and never back. */
export function gaugesIn(game: Game): string[] {
  const { sight, legend } = game;
  const isWidget = (one: DrawCommand): boolean =>
    one.kind === "text"
      ? !/\d/.test(one.text)
      : one.kind === "sprite" && !isBeatPicture(legend, one.image) && !isVerdictPicture(one.image);
  const screens = sight
    .stillsBetween(game.underWay, game.lastLive)
    .map((still) => sight.shownIn(still).filter(isWidget));
  const states = new Map<string, string[]>();
  for (const screen of screens) {
    const now = new Map<string, string>();
    const note = (name: string, state: string): void =>
      void now.set(name, `${now.get(name) ?? ""}${state};`);
    for (const one of screen) {
      const { x, y } = placeOf(one);
      const place = `(${Math.round(x)}, ${Math.round(y)})`;
      if (one.kind === "text") note(`the text at ${place}`, one.text);
      if (one.kind !== "sprite") continue;
      note(`the picture "${one.image}"`, `${Math.round(x)} ${Math.round(one.rotation)}`);
      note(`the picture at ${place}`, one.image);
    }
    for (const [name, state] of now) states.set(name, [...(states.get(name) ?? []), state]);
  }
  return [...states].flatMap(([name, all]) => {
    const changes = all.filter((state, at) => state !== all[at - 1]);
    const { length } = stats.distinct(changes);
    const isDigits = name.startsWith("the picture at");
    return all.length > screens.length / 2 &&
      length >= MIN_STATES &&
      (isDigits || length === changes.length)
      ? name
      : [];
  });
}
