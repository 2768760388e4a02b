import { closest } from "../../core/suggest";
import {
  describeWith,
  forgive,
  inspect,
  remembering,
  requireNumber,
  StudentMistake,
} from "../stage";
import { requireChoice, requirePair } from "./arguments";
import { noteChange } from "./phase";
import { findPicture, firstPicture, type Picture } from "./pictures";
import type { Position } from "./screen";

/** A picture that can be moved, turned and drawn. Add keys of your own, and leave `id` alone. */
export interface GameElement {
  readonly id: number;
}

/** What the kit knows about an element. `x` and `y` are its centre. */
interface Body extends Picture {
  x: number;
  y: number;
  angle: number;
}

const PLACES = ["left", "right", "top", "bottom", "center"] as const;

/** Found by id, so that a copy such as `{ ...element, speed: 2 }` is the same element. */
const bodies: (Body | undefined)[] = [undefined];

describeWith((thing) => {
  const id: unknown = Object.getOwnPropertyDescriptor(thing, "id")?.value;
  const body = typeof id === "number" && bodies[id];
  if (!body) return undefined;
  const [x, y, angle] = [body.x, body.y, body.angle].map(
    (number) => Math.round(number * 100) / 100,
  );
  return [`"${body.image}" at [${x}, ${y}]${angle ? ` turned ${angle}` : ""}`, thing];
});

export function bodyOf(element: GameElement, caller: string): Body {
  const id: unknown = element?.id;
  const body = typeof id === "number" && bodies[id];
  if (body) return body;
  const advice =
    element === undefined || element === null
      ? " Look for an empty list, or a search that found nothing."
      : "";
  throw new StudentMistake(
    `${caller} needs an element made by createElement, ` +
      `but it was given ${inspect(element, 1)}.${advice}`,
  );
}

/**
 * Makes an element. It shows only on the ticks on which `drawElement` draws it, so there is
 * nothing to delete: just stop drawing it.
 * @param image the name of a picture, such as "arrow-orange"
 * @param center where its centre goes, as [x, y]
 * @returns an object with an `id`, to which you may add your own keys
 * @example const beat = { ...createElement("arrow-orange", [375, 120]), speed: 2 };
 */
export function createElement(
  image: string,
  center: Position = [0, 0],
): GameElement & Record<string, unknown> {
  noteChange("createElement");
  const [x, y] = requirePair(center, "createElement's center");
  return { id: bodies.push({ ...firstPicture(image), x, y, angle: 0 }) - 1 };
}

/**
 * Puts an element somewhere else.
 * @param element the element to move
 * @param center where its centre goes, as [x, y]
 */
export function moveToPosition(element: GameElement, center: Position): void {
  noteChange("moveToPosition");
  const body = bodyOf(element, "moveToPosition");
  const place = requirePair(center, "moveToPosition's center");
  body.x = place[0];
  body.y = place[1];
}

/**
 * Moves an element on from where it is.
 * @param element the element to move
 * @param offset how many pixels to go, as [right, down]: [0, 2] is two pixels down
 */
export function moveByOffset(element: GameElement, offset: Position): void {
  noteChange("moveByOffset");
  const body = bodyOf(element, "moveByOffset");
  const step = requirePair(offset, "moveByOffset's offset");
  body.x += step[0];
  body.y += step[1];
}

/**
 * Turns an element about its centre, on top of any turns that it has already made.
 * @param element the element to turn
 * @param degrees how far to turn clockwise; a negative number turns the other way
 */
export function rotateBy(element: GameElement, degrees: number): void {
  noteChange("rotateBy");
  const body = bodyOf(element, "rotateBy");
  const angle = body.angle + requireNumber(degrees, "rotateBy's degrees");
  body.angle = ((angle % 360) + 360) % 360;
}

/**
 * Tells how far an element has turned in all.
 * @param element the element to ask about
 * @returns degrees clockwise, from 0 up to but not including 360
 */
export function getRotationAngle(element: GameElement): number {
  return bodyOf(element, "getRotationAngle").angle;
}

/**
 * Tells where an element's centre is.
 * @param element the element to ask about
 * @param which "center"
 * @returns its centre, as [x, y]
 */
export function getPosition(element: GameElement, which: "center"): [x: number, y: number];
/**
 * Tells where one of an element's edges is.
 * @param element the element to ask about
 * @param which "left" or "right" for an x, "top" or "bottom" for a y
 * @returns the place of that edge, in pixels
 */
export function getPosition(
  element: GameElement,
  which: "left" | "right" | "top" | "bottom",
): number;
export function getPosition(element: GameElement, which: string): number | Position {
  const body = bodyOf(element, "getPosition");
  switch (which) {
    case "center":
      return [body.x, body.y];
    case "bottom":
      return body.y + halfSpan(body.height, body.width, body.angle);
    case "top":
      return body.y - halfSpan(body.height, body.width, body.angle);
    case "left":
      return body.x - halfSpan(body.width, body.height, body.angle);
    case "right":
      return body.x + halfSpan(body.width, body.height, body.angle);
    default:
      return getPosition(element, meantPlace(which) as "center");
  }
}

/** A misspelt place is reported and understood. With no place like it, the game cannot go on. */
const meantPlace = remembering((which): string => {
  const check = (): string => requireChoice(which, PLACES, "getPosition's second argument");
  const meant = typeof which === "string" ? closest(which, PLACES) : undefined;
  return meant ? forgive("position", check, meant) : check();
});

/** Half the room that a turned box takes along one axis. Quarter turns are exact. */
function halfSpan(along: number, athwart: number, angle: number): number {
  if (angle % 90 === 0) return (angle % 180 === 0 ? along : athwart) / 2;
  const radians = (angle * Math.PI) / 180;
  return (Math.abs(along * Math.cos(radians)) + Math.abs(athwart * Math.sin(radians))) / 2;
}

/**
 * Gives an element another picture. Its centre and its angle stay as they are.
 * @param element the element to change
 * @param image the name of a picture, such as "hit"
 */
export function changeImage(element: GameElement, image: string): void {
  noteChange("changeImage");
  Object.assign(bodyOf(element, "changeImage"), findPicture(image));
}

/**
 * Tells which picture an element has.
 * @param element the element to ask about
 * @returns the picture's name, in lower case and without ".png"
 */
export function getImage(element: GameElement): string {
  return bodyOf(element, "getImage").image;
}
