// Runs one Frog at a time, with no Scene and no Road.
import { drawSprite, inspect, StudentMistake } from "#stage";
import { HEIGHT, ROAD_WIDTH, WIDTH, type Direction } from "#student/froggy/given/constants";
import { Frog } from "#student/froggy/Frog";
import { image, Rect, runGame } from "arcade-workbench/pygame";
import { pictureName } from "./pictures";

/** What a check wants the frog to be like. */
interface Pose {
  x?: number;
  y?: number;
  direction?: Direction;
  jumpDistance?: number;
}

const backdrop = image.load("backdrop");
let frog: Frog;
let drawsItself = false;
let updates = true;
let poseAfterUpdate: Pose | undefined;
let shelf: string[] | undefined;

export function create(x: number, y: number): void {
  frog = new Frog(x, y);
}

/** Mends what one method left wrong, so that it does not cost the checks of the others. */
export function pose({ x, y, direction, jumpDistance }: Pose): object {
  if (!(
    frog.rect instanceof Rect &&
    frog.rect.width === ROAD_WIDTH &&
    frog.rect.height === ROAD_WIDTH
  )) {
    mend("rect", new Rect(0, 0, ROAD_WIDTH, ROAD_WIDTH));
  }
  if (x !== undefined && y !== undefined && frog.rect instanceof Rect) frog.rect.topLeft = [x, y];
  mend("direction", direction);
  mend("jumpDistance", jumpDistance);
  return state();
}

export function tryJump(direction: Direction): object {
  despiteErrors(() => jump(direction));
  return state();
}

/** For one tick, update may do anything, even throw: the frog is put in this pose after it. */
export function overruleUpdate(wanted: Pose): void {
  poseAfterUpdate = wanted;
}

export function mendSprites(pictures: Record<string, string>): void {
  if (!hasPictures()) return;
  for (const [key, picture] of Object.entries(pictures)) {
    if (pictureName(frog.sprites[key]) !== picture)
      Reflect.set(frog.sprites, key, image.load(picture));
  }
}

export function jump(direction: Direction): object {
  method("jump").call(frog, direction);
  return state();
}

/** Otherwise the rig draws the frog, so that update can be judged before display. */
export function useDisplay(wanted: boolean): void {
  drawsItself = wanted;
}

export function useUpdate(wanted: boolean): void {
  updates = wanted;
}

export function state(): object {
  const { rect, direction, jumpDistance } = frog;
  return {
    hasPictures: hasPictures(),
    rect:
      rect instanceof Rect
        ? { x: rect.x, y: rect.y, width: rect.width, height: rect.height }
        : inspect(rect, 1),
    direction: inspect(direction, 1),
    jumpDistance: Number.isFinite(jumpDistance) ? jumpDistance : inspect(jumpDistance, 1),
  };
}

/** Tells what `sprites` holds under these keys, and from now on draws those pictures in a row. */
export function showSprites(keys: string[]): object {
  shelf = keys;
  const { sprites } = frog;
  if (!isPlainObject(sprites)) return { instead: inspect(sprites, 0) };
  return {
    keys: Object.keys(sprites),
    held: keys.map((key) => ({
      picture: pictureName(sprites[key]),
      shown: inspect(sprites[key], 0),
    })),
  };
}

function hasPictures(): boolean {
  return isPlainObject(frog.sprites) && Object.keys(frog.sprites).length > 0;
}

function isPlainObject(value: unknown): boolean {
  return Object(value) === value && !Array.isArray(value) && !(value instanceof Map);
}

/** A property with only a getter stays as it is. */
function mend<Name extends keyof Frog>(name: Name, value: Frog[Name] | undefined): void {
  if (value !== undefined && frog[name] !== value) Reflect.set(frog, name, value);
}

function despiteErrors(work: () => void): void {
  try {
    work();
  } catch {
    // The check of that method reports it.
  }
}

function method<Name extends "jump" | "update" | "display">(
  name: Name,
): (...values: unknown[]) => void {
  if (typeof frog[name] === "function") return frog[name] as (...values: unknown[]) => void;
  throw new StudentMistake(`The Frog class has no method called ${name}. Check its spelling.`);
}

function drawStandIn(id: number, picture: string | null, x: number, y: number): void {
  if (!picture) return;
  drawSprite({
    id,
    image: picture,
    animation: "",
    x,
    y,
    width: ROAD_WIDTH,
    height: ROAD_WIDTH,
    rotation: 0,
    alpha: 1,
  });
}

runGame(
  {
    handleEvent() {},
    update() {
      if (!updates) return;
      if (!poseAfterUpdate) return method("update").call(frog);
      despiteErrors(() => method("update").call(frog));
      pose(poseAfterUpdate);
      poseAfterUpdate = undefined;
    },
    display(screen) {
      screen.blit(backdrop, [0, 0]);
      if (shelf) {
        shelf.forEach((key, at) =>
          drawStandIn(at + 100, pictureName(frog.sprites?.[key]), 120 + at * 96, 240),
        );
      } else if (drawsItself) {
        method("display").call(frog, screen);
      } else if (frog.rect instanceof Rect) {
        const facing = ["backward", "left", "right"].includes(frog.direction)
          ? frog.direction
          : "forward";
        const action = frog.jumpDistance > 0 ? "jump" : "rest";
        drawStandIn(100, `frog_${action}_${facing}`, frog.rect.x, frog.rect.y);
      }
    },
  },
  [WIDTH, HEIGHT],
);
