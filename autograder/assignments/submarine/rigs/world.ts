// The running HW2Scene, with the members that the handout names laid open.
import { watchScenes } from "#internals/wolfie";
import { StudentMistake, Unsupported } from "#stage";
import HW2Scene from "#student/submarine/scenes/HW2Scene";
import type { AnimatedSprite, Graphic, Label, Scene, Timer, Vec2 } from "arcade-workbench/wolfie";

export interface World extends Scene {
  player: AnimatedSprite;
  mines: AnimatedSprite[];
  bubbles: Graphic[];
  lasers: Graphic[];
  worldPadding: Vec2;
  mineSpawnTimer: Timer;
  bubbleSpawnTimer: Timer;
  gameOverTimer?: Timer;
  /** The HUD in our layout. */
  hud?: { health: { fill: Label }; air: { fill: Label }; cells: Label[] };
  /** The HUD in the original layout. */
  healthBar?: Label;
  healthBarBg?: Label;
  airBar?: Label;
  airBarBg?: Label;
  chrgBarLabels?: Label[];
}

type Method = (...values: unknown[]) => unknown;
type Methods = Record<string, Method | undefined>;

let latest: World | undefined;
let age = 0;
let namesAreFree = false;
const actions: ((world: World, age: number) => void)[] = [];
const switchedOff = new Map<string, Method | undefined>();
const doNothing = (): number => 0;

watchScenes((scene) => {
  if (!(scene instanceof HW2Scene)) return;
  const current = scene as unknown as World;
  if (current !== latest) {
    [latest, age] = [current, 0];
    // A method that was written as an arrow function belongs to the instance.
    for (const name of switchedOff.keys()) replace(current, name);
  }
  age++;
  for (const action of actions) action(current, age);
});

/** The original handout lets a student rename anything, so a missing name is no mistake there. */
export function allowRenaming(): void {
  namesAreFree = true;
}

/** The error for something that the checks need and cannot find. */
export function missing(what: string): Error {
  return namesAreFree
    ? new Unsupported(`The checks need ${what}, and found none.`)
    : new StudentMistake(
        `The checks need ${what}, and found none. Keep the name that the handout gives.`,
      );
}

/** The latest game, even if it is over. */
export function world(): World {
  if (latest) return latest;
  throw new StudentMistake("Play must start the HW2Scene class that scenes/HW2Scene.ts exports.");
}

/** A field of the scene. */
export function member<Name extends keyof World>(name: Name): NonNullable<World[Name]> {
  const value = world()[name];
  if (value === undefined || value === null) throw missing(`a field of HW2Scene called ${name}`);
  return value;
}

/** Runs `action` on each tick of every game, just before it is drawn. `age` starts at 1. */
export function onEveryTick(action: (world: World, age: number) => void): void {
  actions.push(action);
}

/** Keeps the game from running these methods of the scene. `callScene` still can. */
export function switchOff(names: string[]): void {
  for (const name of names) {
    switchedOff.set(name, undefined);
    replace(HW2Scene.prototype, name);
  }
}

/** From now on the game goes on from an error in these methods, which other checks judge. */
export function ignoreErrorsIn(names: string[], prototype: object = HW2Scene.prototype): void {
  const methods = prototype as Methods;
  for (const name of names) {
    const method = methods[name];
    if (!method) continue;
    methods[name] = function (...values): unknown {
      try {
        return method.apply(this, values);
      } catch {
        return 0;
      }
    };
  }
}

function replace(owner: object, name: string): void {
  const methods = owner as Methods;
  if (typeof methods[name] !== "function" || methods[name] === doNothing) return;
  switchedOff.set(name, methods[name]);
  methods[name] = doNothing;
}

export function callScene(name: string, ...values: unknown[]): unknown {
  const method = switchedOff.get(name) ?? (world() as unknown as Methods)[name];
  if (typeof method === "function") return method.apply(world(), values);
  throw missing(`a method of HW2Scene called ${name}`);
}
