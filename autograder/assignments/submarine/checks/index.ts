import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { playerAnimationChecks } from "./animations";
import { bubbleChecks } from "./bubbles";
import { circleChecks, tryCircles } from "./circles";
import { despawningChecks } from "./despawning";
import { edgeChecks } from "./edges";
import { hudChecks } from "./hud";
import { laserChecks } from "./laser";
import { mineAnimationChecks, mineCollisionChecks } from "./mines";
import { replayChecks } from "./replays";
import { spawningChecks } from "./spawning";

export function defineChecks(grading: Grading): void {
  const { describe, lab } = grading;
  const circles = lab.once(() => tryCircles(lab));

  describe("Part 1: Animations", () => {
    playerAnimationChecks(grading);
    mineAnimationChecks(grading);
  });
  describe("Part 2: The HUD", () => hudChecks(grading));
  describe("Part 3: Collisions", () => {
    mineCollisionChecks(grading);
    circleChecks(grading, circles);
    bubbleChecks(grading);
  });
  describe("Part 4: Spawning and despawning", () => {
    spawningChecks(grading);
    despawningChecks(grading);
  });
  describe("Part 5: Wrapping and locking", () => edgeChecks(grading, circles));
  describe("Part 6: Record and replay", () => replayChecks(grading));
  describe("Part 7: The laser's shaders", () => laserChecks(grading));
  styleChecks(grading);
}
