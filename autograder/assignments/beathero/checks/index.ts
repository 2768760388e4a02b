import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { Robot } from "../robot/robot";
import { drawChecks } from "./draw";
import { fallingChecks } from "./falling";
import { feedbackChecks } from "./feedback";
import { finalScoreChecks } from "./final-score";
import { indicatorChecks } from "./indicator";
import { keyChecks } from "./keys";
import { musicChecks } from "./music";
import { optionChecks } from "./options";
import { programChecks } from "./program";
import { scoreChecks } from "./score";
import { stageChecks } from "./stages";
import { streamChecks } from "./streams";
import { verdictChecks } from "./verdicts";
import { widgetChecks } from "./widgets";
import { zoneChecks } from "./zones";

export function defineChecks(grading: Grading): void {
  const { describe, lab } = grading;
  const robot = new Robot(lab);

  describe("Steps 1 to 3: Stages and timer", () => {
    stageChecks(grading, robot);
    musicChecks(grading, robot);
  });
  describe("Steps 4 to 7: Falling beats", () => {
    fallingChecks(grading, robot);
    streamChecks(grading, robot);
    widgetChecks(grading, robot);
  });
  describe("Steps 8 to 11: Hits and misses", () => {
    keyChecks(grading, robot);
    indicatorChecks(grading, robot);
    verdictChecks(grading, robot);
    feedbackChecks(grading, robot);
  });
  describe("Step 12: Zones", () => zoneChecks(grading, robot));
  describe("Step 13: Score", () => {
    scoreChecks(grading, robot);
    finalScoreChecks(grading, robot);
  });
  describe("The whole program", () => {
    drawChecks(grading, robot);
    programChecks(grading, robot);
  });
  describe("For an A+", () => optionChecks(grading, robot));
  styleChecks(grading);
}
