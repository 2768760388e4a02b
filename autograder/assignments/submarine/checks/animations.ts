// Reads the submarine's animations from what is drawn.
import type { Grading } from "arcade-workbench/checks";
import type { Dive, Moment } from "./dive";
import { isOriginal } from "./layout";
import { pictureNumber } from "./sights";

const TICKS_PER_PICTURE = 6;
/** An animation whose first picture has had this many ticks is being restarted. */
export const STUCK_TICKS = 20;

export function showing(animation: string, moments: Moment[]): Moment[] {
  return moments.filter(({ player }) => player?.animation === animation);
}

export function shown({ player }: Moment): string {
  if (!player) return "nothing: it was not on the screen";
  return player.animation || "no animation";
}

/** In the original layout each animation is one picture, so a restart cannot be seen. */
export function expectMoving(
  { expect, lab }: Grading,
  dive: Dive,
  animation: string,
  moments: Moment[],
): void {
  if (isOriginal(lab)) return;
  let ticks = 0;
  const stuck = showing(animation, moments).find(({ player }) => {
    ticks = player && pictureNumber(player) === 0 ? ticks + 1 : 0;
    return ticks >= STUCK_TICKS;
  });
  const saw = `${animation} showed for ${STUCK_TICKS} ticks and never got past its first picture, which lasts ${TICKS_PER_PICTURE}. Something keeps starting it again.`;
  expect(stuck, () => dive.finding(saw, stuck ?? moments[0])).to.equal(undefined);
}
