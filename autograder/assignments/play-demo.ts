import { TICKS_PER_SECOND } from "../../engine/core/clock";
import type { Lab } from "../runner/lab";
import type { Assignment } from "./assignment";

const TICKS_WITHOUT_A_ROBOT = 10 * TICKS_PER_SECOND;

/** Lets the assignment's robot play, in the lab's latest play. With none, the game is only watched. */
export async function playDemoOf(
  assignment: Assignment,
  lab: Lab,
  options?: { forMarking: boolean },
): Promise<void> {
  const robot = await assignment.loadDemo?.();
  if (robot) robot.playDemo(lab, options);
  else lab.play().run(TICKS_WITHOUT_A_ROBOT);
}
