// The running HW2Scene, with the members that the handout names laid open.
import { watchScenes } from "#backstage/wolfie";
import { inspect, Slip } from "#stage";
import type Hud from "#student/submarine/given/Hud";
import HW2Scene from "#student/submarine/scenes/HW2Scene";
import type { AnimatedSprite, Graphic, Scene, Timer, Vec2 } from "arcade-workbench/wolfie";

export interface World extends Scene {
  player: AnimatedSprite;
  mines: AnimatedSprite[];
  bubbles: Graphic[];
  lasers: Graphic[];
  hud: Hud;
  worldPadding: Vec2;
  mineSpawnTimer: Timer;
  bubbleSpawnTimer: Timer;
  gameOverTimer: Timer;
}

type Method = (...values: unknown[]) => unknown;
type Methods = Record<string, Method | undefined>;

let latest: World | undefined;
let age = 0;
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

/** The latest game, even if it is over. */
export function world(): World {
  if (latest) return latest;
  throw new Slip("Play must start the HW2Scene class that scenes/HW2Scene.ts exports.");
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

function replace(owner: object, name: string): void {
  const methods = owner as Methods;
  if (typeof methods[name] !== "function" || methods[name] === doNothing) return;
  switchedOff.set(name, methods[name]);
  methods[name] = doNothing;
}

export function callScene(name: string, ...values: unknown[]): unknown {
  const method = switchedOff.get(name) ?? (world() as unknown as Methods)[name];
  if (typeof method === "function") return method.apply(world(), values);
  throw new Slip(`HW2Scene has no method called ${name}. Keep the name that the handout gives.`);
}

export function controller(): { currentHealth: number; currentAir: number } {
  const fields = world().player.ai as unknown as Record<string, unknown>;
  for (const name of ["currentHealth", "currentAir"]) {
    if (name in fields) continue;
    throw new Slip(
      `PlayerController must keep a field called ${name}, but it is ${inspect(fields[name])}. ` +
        "The checks read it and set it.",
    );
  }
  return fields as ReturnType<typeof controller>;
}
