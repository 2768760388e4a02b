import { stats, type Evidence } from "arcade-workbench/checks";
import { keysOfStartScreen, menuKeysIn } from "../../robot/openings";
import type { Robot } from "../../robot/robot";
import { fidget, patient } from "../../robot/scripts";

/** It has evidence only where the option has been begun. */
export interface Shortfall {
  saw: string;
  evidence?: Evidence;
}

/** Says what an A+ option lacks, or nothing if it is complete. */
export type Option = (robot: Robot) => Shortfall | undefined;

/** Tries the handout's key, and then each one that the start screen names, or that may move in its menu. */
export function withAnyKey(
  robot: Robot,
  key: string,
  judge: (key: string) => Shortfall | undefined,
): Shortfall | undefined {
  const shortfalls: Shortfall[] = [];
  for (const one of stats.distinct([
    key,
    ...keysOfStartScreen(robot.game(patient)),
    ...menuKeysIn(robot.game(fidget)),
  ])) {
    const shortfall = judge(one);
    if (!shortfall) return undefined;
    shortfalls.push(shortfall);
  }
  return shortfalls.find(({ evidence }) => evidence) ?? shortfalls[0];
}
