import type { Grading } from "arcade-workbench/checks";
import { drawPair, gapOf, isAtCorner, type CircleTrial } from "./circle-trials";
import { figure, spot } from "./words";

const look = "HW2Scene.checkAABBtoCircleCollision";

export function circleOverlapChecks({ it, expect }: Grading, trials: () => CircleTrial[]): void {
  function expectRight(some: CircleTrial[]): void {
    for (const trial of some) {
      const gap = gapOf(trial);
      expect(trial.overlaps, () => {
        const truth = gap < 0 ? "overlap" : `are ${figure(gap)} pixels apart`;
        const saw =
          `A box with its centre at ${spot(trial.box)} and half size ${spot(trial.half)}, and a circle at ` +
          `${spot(trial.circle)} with radius ${trial.radius}, ${truth}. It returned ${trial.returned}.`;
        return drawPair(saw, trial);
      }).to.equal(gap < 0);
    }
  }

  it(
    "the box-to-circle test is right along the sides and inside",
    {
      id: "circle-sides",
      rule: "Return true if the box and the circle overlap, even if one is inside the other, and false if not.",
      look,
      points: 3,
    },
    () => expectRight(trials().filter((trial) => !isAtCorner(trial))),
  );

  it(
    "the box-to-circle test is right at the corners",
    {
      id: "circle-corners",
      rule: "Near a corner, a circle overlaps the box only if it reaches the corner itself.",
      look,
      needs: ["circle-sides"],
      points: 3,
    },
    () => expectRight(trials().filter(isAtCorner)),
  );
}
