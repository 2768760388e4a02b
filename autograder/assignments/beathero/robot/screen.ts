import {
  centreOf,
  stats,
  type DrawCommand,
  type Point,
  type TextCommand,
} from "arcade-workbench/checks";
import { isBeatPicture, isVerdictPicture, type Legend } from "./legend";

/** Within this, a text may have changed its words. Within the other, it may have been shaken. */
const [SAME_PLACE, SHAKEN] = [10, 40];
const MAX_QUOTED = { texts: 6, characters: 40 };

/** Where what lies on top begins. A student's own picture may have holes, so only ours count. */
export function indexOfBackdrop(commands: DrawCommand[], { own }: Legend): number {
  const isBackdrop = (one: DrawCommand): boolean =>
    one.kind === "rect" ||
    (one.kind === "sprite" &&
      one.x === 0 &&
      one.y === 0 &&
      /^background\d$/.test(one.image) &&
      !own.includes(one.image));
  return Math.max(0, commands.findLastIndex(isBackdrop));
}

export function placeOf(command: DrawCommand): Point {
  return command.kind === "text" ? command : centreOf(command);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** A picture's name, a text's words without its numbers, or a colour. */
export function nameOf(command: DrawCommand): string {
  if (command.kind === "text") return command.text.replace(/[-\d.]+/g, "");
  return command.kind === "sprite" ? command.image : `${"color" in command && command.color}`;
}

/** Whether a command is more than a change or a small move of something in the frame before. */
export function hasAppeared(one: DrawCommand, now: DrawCommand[], before: DrawCommand[]): boolean {
  const grewWithin = (reach: number, isKin: (other: DrawCommand) => boolean): boolean => {
    const isAlike = (other: DrawCommand): boolean =>
      other.kind === one.kind && distance(placeOf(other), placeOf(one)) <= reach && isKin(other);
    return now.filter(isAlike).length > before.filter(isAlike).length;
  };
  const name = nameOf(one);
  return (
    grewWithin(SAME_PLACE, () => true) && grewWithin(SHAKEN, (other) => nameOf(other) === name)
  );
}

/** The words of a screen and its pictures over some width, leaving out numbers and beats. */
export function gistOf(commands: DrawCommand[], legend: Legend, width: number = 0): string[] {
  const counts = (one: DrawCommand): boolean =>
    one.kind !== "sprite" ||
    (one.width > width && !isBeatPicture(legend, one.image) && !isVerdictPicture(one.image));
  return stats.distinct(commands.filter(counts).map(nameOf));
}

export function textsAmong(commands: DrawCommand[]): TextCommand[] {
  return commands.filter((one) => one.kind === "text");
}

/** The texts on a screen, for a message. */
export function quoteTexts(commands: DrawCommand[]): string {
  const texts = stats.distinct(textsAmong(commands).map(quote)).filter((text) => text !== '""');
  if (texts.length === 0) return "no text at all";
  return (
    texts.slice(0, MAX_QUOTED.texts).join(", ") +
    (texts.length > MAX_QUOTED.texts ? " and more" : "")
  );
}

export function quote({ text }: TextCommand): string {
  const line = text.replace(/\s+/g, " ").trim();
  const { characters } = MAX_QUOTED;
  return `"${line.length > characters ? `${line.slice(0, characters)}...` : line}"`;
}
