import type { Grading } from "arcade-workbench/checks";
import { bubbleCatchingChecks } from "./bubble-catching";
import { bubbleSpawningChecks } from "./bubble-spawning";
import { circleOverlapChecks } from "./circle-overlap";
import { tryCircles } from "./circle-trials";
import { gameOverCheck, playerDeathCheck, stageDeaths } from "./deaths";
import { despawningChecks } from "./despawning";
import { hudBarChecks } from "./hud-bars";
import { laserShaderChecks } from "./laser-shaders";
import { laserShotChecks } from "./laser-shots";
import { isOriginal, withStarsWaived } from "./layout";
import { mineDamageChecks } from "./mine-damage";
import { mineAnimationChecks, mineExplosionChecks } from "./mine-explosions";
import { playerAnimationChecks } from "./player-animations";
import { playerEdgeChecks } from "./player-edges";
import { replayChecks } from "./replays";

const PART_1 = "Part 1: Animations";

export default function defineChecks(plain: Grading): void {
  const { lab } = plain;
  const unmet = new Set<string>();
  const noting = notingUnmet(plain, unmet);
  const grading = isOriginal(lab) ? withStarsWaived(noting, unmet) : noting;
  const circles = lab.once(() => tryCircles(lab));
  const deaths = stageDeaths(grading);

  grading.describe(PART_1, () => {
    playerAnimationChecks(grading);
    playerDeathCheck(grading, deaths);
    mineAnimationChecks(grading);
  });
  grading.describe("Part 2: The HUD", () => hudBarChecks(grading));
  grading.describe("Part 3: Collisions", () => {
    mineDamageChecks(grading);
    mineExplosionChecks(grading);
    circleOverlapChecks(grading, circles);
    bubbleCatchingChecks(grading, unmet);
    laserShotChecks(grading);
  });
  grading.describe("Part 4: Spawning and despawning", () => {
    bubbleSpawningChecks(grading);
    despawningChecks(grading, unmet);
  });
  grading.describe("Part 5: Wrapping and locking", () => playerEdgeChecks(grading, circles, unmet));
  grading.describe("Part 6: Record and replay", () => replayChecks(grading, unmet));
  grading.describe("Part 7: The laser's shaders", () => laserShaderChecks(grading));
  // It runs last, since it answers for what goes wrong in a whole game and in no other check.
  grading.describe(PART_1, () => gameOverCheck(grading, deaths, unmet));
}

/** Adds the id of each unstarred check that does not pass to `unmet`, as it runs. */
function notingUnmet(grading: Grading, unmet: Set<string>): Grading {
  const it: Grading["it"] = (title, spec, body) =>
    grading.it(title, spec, () => {
      if (!title.endsWith("*")) unmet.add(spec.id);
      body();
      unmet.delete(spec.id);
    });
  return { ...grading, it };
}
