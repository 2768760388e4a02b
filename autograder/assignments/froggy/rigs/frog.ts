// Runs one Frog at a time, with no Scene and no Road.
import { drawSprite, inspect, Slip } from "#stage";
import { HEIGHT, WIDTH, type Direction } from "#student/froggy/given/constants";
import { Frog } from "#student/froggy/Frog";
import { image, Rect, runGame } from "arcade-workbench/pygame";
import { pictureName } from "./pictures";

const backdrop = image.load("backdrop");
let frog: Frog;
let drawsItself = false;
let updates = true;
let shelf: string[] | undefined;

export function create(x: number, y: number): void {
  frog = new Frog(x, y);
}

/** Keeps a constructor that ignores x and y from costing the checks of the other methods. */
export function moveTo(x: number, y: number): void {
  if (frog.rect instanceof Rect) frog.rect.topLeft = [x, y];
}

export function jump(direction: Direction): object {
  method("jump").call(frog, direction);
  return state();
}

/** Until this is called the rig draws the frog, so that update can be judged before display. */
export function useDisplay(): void {
  drawsItself = true;
}

export function useUpdate(wanted: boolean): void {
  updates = wanted;
}

export function state(): object {
  const { rect, direction, jumpDistance } = frog;
  return {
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
  const isPlain =
    Object(sprites) === sprites && !Array.isArray(sprites) && !(sprites instanceof Map);
  if (!isPlain) return { instead: inspect(sprites, 0) };
  return {
    keys: Object.keys(sprites),
    held: keys.map((key) => ({
      picture: pictureName(sprites[key]),
      shown: inspect(sprites[key], 0),
    })),
  };
}

function method<Name extends "jump" | "update" | "display">(
  name: Name,
): (...values: unknown[]) => void {
  if (typeof frog[name] === "function") return frog[name] as (...values: unknown[]) => void;
  throw new Slip(`The Frog class has no method called ${name}. Check its spelling.`);
}

function drawStandIn(id: number, picture: string | null, x: number, y: number): void {
  if (!picture) return;
  drawSprite({
    id,
    image: picture,
    animation: "",
    x,
    y,
    width: 48,
    height: 48,
    rotation: 0,
    alpha: 1,
  });
}

runGame(
  {
    handleEvent() {},
    update() {
      if (updates) method("update").call(frog);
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
