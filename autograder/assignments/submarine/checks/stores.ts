// In the original layout a student may keep the health and the air anywhere, even in a bar's width.
import * as z from "zod";
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Lab } from "../../../runner/lab";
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

const known = new WeakMap<Lab, Record<Vital, string[]>>();

/** The rig's keys of the numbers that behave as the health and the air do. The first is read. */
export function findStores(lab: Lab): Record<Vital, string[]> {
  const stores = known.get(lab) ?? watchNumbers(lab);
  known.set(lab, stores);
  return stores;
}

function watchNumbers(lab: Lab): Record<Vital, string[]> {
  const play = openMenu(lab, {});
  startGame(lab, play);
  const max = play.ask("findMaximums", maximums, USUAL_MAXIMUMS);
  const after = (ticks: number, kind?: string): Numbers => {
    if (kind) play.call("place", kind, SCREEN / 2 + 30, SCREEN / 2, null);
    play.run(ticks);
    return play.ask("numbers", z.record(z.string(), z.number()));
  };
  const calm = after(BREATHING_TICKS);
  const rammed = unlessCrashed(lab, () => after(REACTION_TICKS, "mine"));
  const fed = rammed && unlessCrashed(lab, () => after(REACTION_TICKS, "bubble"));

  const near = (value: number): string[] =>
    Object.keys(calm).filter((key) => Math.abs(calm[key] - value) < LAG);
  const hurt = near(max.health).filter((key) => rammed && rammed[key] < calm[key] - JUMP);
  const breathing = near(max.air - (AIR_LOST_PER_SECOND * BREATHING_TICKS) / TICKS_PER_SECOND);
  const refilled = breathing.filter((key) => rammed && fed && fed[key] > rammed[key] + JUMP);
  const inOrder = (which: Vital, keys: string[]): string[] => {
    const usual = USUAL[which] in calm || keys.length === 0 ? [USUAL[which]] : [];
    return [...new Set([...keys.filter((key) => key === USUAL[which]), ...keys, ...usual])];
  };
  const air = [
    ...new Set([...inOrder("air", refilled.length ? refilled : breathing), ...breathing]),
  ];
  return { health: inOrder("health", hurt), air };
}
