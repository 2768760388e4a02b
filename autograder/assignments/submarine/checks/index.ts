import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { bubbleCatchingChecks } from "./bubble-catching";
import { bubbleSpawningChecks } from "./bubble-spawning";
import { circleOverlapChecks } from "./circle-overlap";
import { tryCircles } from "./circle-trials";
import { despawningChecks } from "./despawning";
import { hudBarChecks } from "./hud-bars";
import { laserShaderChecks } from "./laser-shaders";
import { laserShotChecks } from "./laser-shots";
import { mineDamageChecks } from "./mine-damage";
import { mineAnimationChecks, mineExplosionChecks } from "./mine-explosions";
import { playerAnimationChecks } from "./player-animations";
import { playerEdgeChecks } from "./player-edges";
import { replayChecks } from "./replays";

export function defineChecks(grading: Grading): void {
  const circles = grading.lab.once(() => tryCircles(grading.lab));

  grading.describe("Part 1: Animations", () => {
    playerAnimationChecks(grading);
    mineAnimationChecks(grading);
  });
  grading.describe("Part 2: The HUD", () => hudBarChecks(grading));
  grading.describe("Part 3: Collisions", () => {
    mineDamageChecks(grading);
    mineExplosionChecks(grading);
    circleOverlapChecks(grading, circles);
    bubbleCatchingChecks(grading);
    laserShotChecks(grading);
  });
  grading.describe("Part 4: Spawning and despawning", () => {
    bubbleSpawningChecks(grading);
    despawningChecks(grading);
  });
  grading.describe("Part 5: Wrapping and locking", () => playerEdgeChecks(grading, circles));
  grading.describe("Part 6: Record and replay", () => replayChecks(grading));
  grading.describe("Part 7: The laser's shaders", () => laserShaderChecks(grading));
  styleChecks(grading);
}
