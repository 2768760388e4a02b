// Reads and sets the submarine's health and air, wherever the student keeps them.
import { CanvasNode, type Label } from "arcade-workbench/wolfie";
import { member, missing, onEveryTick, world } from "./world";

export type Vital = "health" | "air";
type Fields = Record<string, unknown>;

const NAMES = {
  health: { current: "currentHealth", max: "maxHealth", bar: "healthBar", trough: "healthBarBg" },
  air: { current: "currentAir", max: "maxAir", bar: "airBar", trough: "airBarBg" },
} as const;

/** Deep enough for `controller.gauges.air.value`. */
const MAX_DEPTH = 3;
const MAX_LIST_LENGTH = 4;

/** Keys of `numbers()`. All are set, and the first is read. */
let stores = { health: ["controller.currentHealth"], air: ["controller.currentAir"] };
let max = { health: NaN, air: NaN };
let keptUp: Vital[] = [];
let log: unknown[][] = [];

function owners(): Record<string, Fields> {
  const [scene, controller] = [world(), member("player").ai];
  const all = { controller, scene, Controller: controller.constructor, Scene: scene.constructor };
  return all as unknown as Record<string, Fields>;
}

/** `width` is that of a full bar, where the scene says. */
export function barOf(which: Vital): { fill: Label; width?: number } {
  const { hud } = world();
  if (hud?.[which]?.fill) return { fill: hud[which].fill };
  return { fill: member(NAMES[which].bar), width: member(NAMES[which].trough).size.x };
}

/** The controller's maximums, or those given where it has none. */
export function findMaximums(usual: Record<Vital, number>): Record<Vital, number> {
  const find = (which: Vital): number => {
    const value = owners().controller[NAMES[which].max];
    return typeof value === "number" && value > 0 && value < Infinity ? value : usual[which];
  };
  return (max = { health: find("health"), air: find("air") });
}

/** The numbers in an object and in the objects that it holds, by their paths. Nodes hold none. */
function numbersIn(path: string, value: unknown, depth: number): [string, unknown][] {
  if (typeof value === "number") return [[path, value]];
  if (depth === 0 || !(value instanceof Object) || value instanceof CanvasNode) return [];
  if (Array.isArray(value) && value.length > MAX_LIST_LENGTH) return [];
  return Object.entries(value)
    .filter(([name]) => !name.includes("."))
    .flatMap(([name, inner]) => numbersIn(`${path}.${name}`, inner, depth - 1));
}

/** Every number that might be the health or the air, by "owner.field" and "bar.health". */
export function numbers(): Fields {
  const fields = Object.entries(owners()).flatMap(([name, one]) => numbersIn(name, one, MAX_DEPTH));
  const bars = (["health", "air"] as const)
    .filter((which) => world()[NAMES[which].bar] && world()[NAMES[which].trough])
    .map((which) => [`bar.${which}`, storeAt(`bar.${which}`).get()] as const);
  return Object.fromEntries([...fields, ...bars].filter(([, value]) => Number.isFinite(value)));
}

export function useStores(keys: Record<Vital, string[]>): void {
  stores = keys;
}

function storeAt(key: string): { get: () => unknown; set: (value: number) => void } {
  const [owner, ...path] = key.split(".");
  const name = path.pop() as string;
  if (owner === "bar") {
    const { fill, width = NaN } = barOf(name as Vital);
    const unit = width / max[name as Vital];
    const set = (value: number): void => {
      fill.position.x += (value * unit - fill.size.x) / 2;
      fill.size.x = value * unit;
    };
    return { get: () => fill.size.x / unit, set };
  }
  const root = owners()[owner];
  const holder = (): Fields => path.reduce((outer, step) => (outer[step] ?? {}) as Fields, root);
  if (path.length === 0 && !(name in root))
    throw missing(`a field of PlayerController called ${name}`);
  return { get: () => holder()[name], set: (value) => void (holder()[name] = value) };
}

export function setVital(which: Vital, value: number): void {
  for (const key of stores[which]) storeAt(key).set(value);
}

/** From now on these, and no others, are filled up again whenever they fall below half. */
export function keepUp(vitals: Vital[]): void {
  keptUp = vitals;
}

export function startReadings(): void {
  const readerOf = ([key]: string[]): (() => unknown) =>
    key ? storeAt(key).get : (): null => null;
  const [health, air] = [readerOf(stores.health), readerOf(stores.air)];
  onEveryTick(() => {
    const now = { health: health(), air: air() };
    log.push([now.health, now.air]);
    for (const which of keptUp) {
      if ((now[which] as number) < max[which] / 2) setVital(which, max[which]);
    }
  });
}

/** The health and the air on each tick since the last call. */
export function takeReadings(): (number | null)[][] {
  const taken = log.map((pair) => pair.map((one) => (typeof one === "number" ? one : null)));
  log = [];
  return taken;
}
