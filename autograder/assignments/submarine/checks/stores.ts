// In the original layout a student may keep the health and the air anywhere, even in a bar's width.
import { TICKS_PER_SECOND, z, type Lab, type Play } from "arcade-workbench/checks";
import { AIR_LOST_PER_SECOND, MAX_AIR, MAX_HEALTH, SCREEN } from "../rules";
import { unlessCrashed } from "./crashes";
import { openMenu, startGame } from "./menu";

export type Vital = "health" | "air";
type Numbers = Record<string, number>;

export const USUAL_MAXIMUMS = { health: MAX_HEALTH, air: MAX_AIR };
export const maximums = z.object({ health: z.number(), air: z.number() });

const USUAL = { health: "controller.currentHealth", air: "controller.currentAir" };
const BREATHING_TICKS = 60;
const REACTION_TICKS = 12;
/** How far two copies of a number may be apart, when one is a few ticks old. */
const LAG = 0.2;
/** Less than a mine takes or a bubble gives, and more than a few ticks of breathing. */
const JUMP = 0.5;

export interface Stores {
  /** The rig's keys of the numbers that behave as the health and the air do. The first is read. */
  keys: Record<Vital, string[]>;
  /** Set if writing to them does not change the game: why a staged scene cannot be trusted. */
  doubt?: string;
}

const known = new WeakMap<Lab, Stores>();

export function findStores(lab: Lab): Stores {
  const stores = known.get(lab) ?? tryOut(lab, watchNumbers(lab));
  known.set(lab, stores);
  return stores;
}

/** A game, and a way to run it and then read all of its numbers. */
function begin(lab: Lab): {
  play: Play;
  max: Record<Vital, number>;
  after: (ticks: number) => Numbers;
} {
  const play = openMenu(lab, {});
  startGame(lab, play);
  const max = play.ask("findMaximums", maximums, USUAL_MAXIMUMS);
  const after = (ticks: number): Numbers => {
    play.run(ticks);
    return play.ask("numbers", z.record(z.string(), z.number()));
  };
  return { play, max, after };
}

function keysNear(value: number, numbers: Numbers): string[] {
  return Object.keys(numbers).filter((key) => Math.abs(numbers[key] - value) < LAG);
}

/** Without repeats, and with the handout's own field first. A bar, which lags, comes last. */
function inOrder(which: Vital, keys: string[]): string[] {
  const rank = (key: string): number => (key === USUAL[which] ? 0 : key.startsWith("bar.") ? 2 : 1);
  return [...new Set(keys)].sort((one, other) => rank(one) - rank(other));
}

/** Sees which numbers fall as the submarine breathes and is rammed, and which a bubble raises. */
function watchNumbers(lab: Lab): Stores["keys"] {
  const { play, max, after } = begin(lab);
  const meet = (kind: string): Numbers | undefined =>
    unlessCrashed(lab, () => {
      play.call("place", kind, SCREEN / 2 + 30, SCREEN / 2, null);
      return after(REACTION_TICKS);
    });
  const calm = after(BREATHING_TICKS);
  const rammed = meet("mine");
  const fed = rammed && meet("bubble");
  const hurt = keysNear(max.health, calm).filter((key) => rammed && rammed[key] < calm[key] - JUMP);
  const breathed = (AIR_LOST_PER_SECOND * BREATHING_TICKS) / TICKS_PER_SECOND;
  const breathing = keysNear(max.air - breathed, calm);
  const refilled = breathing.filter((key) => rammed && fed && fed[key] > rammed[key] + JUMP);
  const air = [...new Set([...inOrder("air", refilled), ...inOrder("air", breathing)])];
  return { health: inOrder("health", hurt), air };
}

/** Takes the air away, which finds the health if mines cost none, and shows that staging works. */
function tryOut(lab: Lab, seen: Stores["keys"]): Stores {
  const { play, max, after } = begin(lab);
  const fresh = after(1);
  const withUsual = (which: Vital, keys: string[]): string[] =>
    USUAL[which] in fresh ? [...new Set([...keys, USUAL[which]])] : keys;
  const keys = { health: withUsual("health", seen.health), air: withUsual("air", seen.air) };
  play.call("useStores", keys);
  play.call("setPlayer", { air: 0 });
  const works = unlessCrashed(lab, () => {
    const airless = after(BREATHING_TICKS / 2);
    const choking = keysNear(max.health, fresh).filter((key) => airless[key] < fresh[key] - JUMP);
    keys.health = withUsual("health", [
      ...new Set([...seen.health, ...inOrder("health", choking)]),
    ]);
    play.call("useStores", keys);
    play.call("setPlayer", { health: max.health / 2 });
    const staged = after(REACTION_TICKS);
    const holds = (which: Vital, limit: number): boolean =>
      keys[which].length > 0 && keys[which].every((key) => staged[key] <= limit + LAG);
    return seen.air.length > 0 && holds("air", 0) && holds("health", max.health / 2);
  });
  const doubt =
    "The checks need to set the submarine's health and air, and found no numbers in PlayerController or HW2Scene that do so.";
  return works === false ? { keys, doubt } : { keys };
}
