import type { Grading } from "arcade-workbench/checks";
import { drawPair, type CircleTrial } from "./circle-trials";
import { unlessCrashed } from "./crashes";
import { onMap } from "./diagram";
import { Dive } from "./dive";
import { hasMoved } from "./edge-trials";
import { playerLockChecks, tryLocks } from "./player-lock";
import { playerWrapChecks, tryWraps } from "./player-wrap";

export function playerEdgeChecks(
  grading: Grading,
  circles: () => CircleTrial[],
  unmet: ReadonlySet<string>,
): void {
  const { it, expect, lab } = grading;
  const wraps = lab.once(() => tryWraps(new Dive(lab)));
  const locks = lab.once(() => tryLocks(new Dive(lab)));
  playerWrapChecks(grading, wraps, unmet);
  playerLockChecks(grading, locks, unmet);

  it(
    "the geometry methods leave their arguments alone *",
    {
      id: "arguments-unchanged",
      rule: "Vec2's add, sub, scale and the like change the vector that they are called on. Work on a clone.",
      look: "HW2Scene",
      needs: ["wrap", "lock"],
    },
    () => {
      const methods = { wrapPlayer: wraps(), lockPlayer: locks().trials };
      for (const [method, trials] of Object.entries(methods)) {
        const saw = `${method} changed the centre or the half size that it was given, or the sprite's size.`;
        for (const { from, to, changed } of trials) {
          expect(changed, () =>
            onMap(saw, { kind: "player", path: [from, to], label: "on this call" }),
          ).to.equal(false);
        }
        expect(trials.some(hasMoved), `${method} does nothing yet.`).to.equal(true);
      }
      const trial = unlessCrashed(lab, circles)?.find(({ changed }) => changed);
      const saw = "checkAABBtoCircleCollision changed the box or the circle that it was given.";
      expect(trial, () => (trial ? drawPair(saw, trial) : saw)).to.equal(undefined);
    },
  );
}
