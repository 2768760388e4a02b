import type { Grading } from "arcade-workbench/checks";
import { drawChecks } from "./draw";
import { beatsGoneChecks, endChecks } from "./end";
import { Examiner } from "./examiner";
import { fallingChecks } from "./falling";
import { feedbackChecks } from "./feedback";
import { finalScoreChecks } from "./final-score";
import { indicatorChecks } from "./indicator";
import { keyChecks } from "./keys";
import { musicChecks } from "./music";
import { optionChecks } from "./options";
import { programChecks } from "./program";
import { scoreChecks } from "./score";
import { soundChecks } from "./sounds";
import { stageChecks } from "./stages";
import { strayKeyChecks } from "./stray-keys";
import { streamChecks } from "./streams";
import { verdictChecks } from "./verdicts";
import { widgetChecks } from "./widgets";
import { zoneChecks } from "./zones";

export default function defineChecks(grading: Grading): void {
  const { describe } = grading;
  const examiner = new Examiner(grading);

  describe("Steps 1 to 3: Stages and timer", () => {
    stageChecks(examiner);
    endChecks(examiner);
    musicChecks(examiner);
  });
  describe("Steps 4 to 7: Falling beats", () => {
    fallingChecks(examiner);
    beatsGoneChecks(examiner);
    streamChecks(examiner);
    widgetChecks(examiner);
  });
  describe("Steps 8 to 11: Hits and misses", () => {
    keyChecks(examiner);
    strayKeyChecks(examiner);
    indicatorChecks(examiner);
    verdictChecks(examiner);
    feedbackChecks(examiner);
    soundChecks(examiner);
  });
  describe("Step 12: Zones", () => zoneChecks(examiner));
  describe("Step 13: Score", () => {
    scoreChecks(examiner);
    finalScoreChecks(examiner);
  });
  describe("The whole program", () => {
    drawChecks(examiner);
    programChecks(examiner);
  });
  describe("For an A+", () => optionChecks(examiner));
}
