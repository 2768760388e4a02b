import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { codeChecks } from "./code";
import { fallingChecks } from "./falling";
import { feedbackChecks } from "./feedback";
import { finalScoreChecks } from "./final-score";
import { indicatorChecks } from "./indicator";
import { keyChecks } from "./keys";
import { optionChecks } from "./options";
import { scoreChecks } from "./score";
import { stageChecks } from "./stages";
import { streamChecks } from "./streams";
import { toolsOf } from "./tools";
import { verdictChecks } from "./verdicts";
import { widgetChecks } from "./widgets";
import { zoneChecks } from "./zones";

export function defineChecks(grading: Grading): void {
  const tools = toolsOf(grading);
  grading.describe("Steps 1 to 3: Stages and timer", () => stageChecks(tools));
  grading.describe("Steps 4 to 7: Falling beats", () => {
    fallingChecks(tools);
    streamChecks(tools);
    widgetChecks(tools);
  });
  grading.describe("Steps 8 to 11: Hits and misses", () => {
    keyChecks(tools);
    indicatorChecks(tools);
    verdictChecks(tools);
    feedbackChecks(tools);
  });
  grading.describe("Step 12: Zones", () => zoneChecks(tools));
  grading.describe("Step 13: Score", () => {
    scoreChecks(tools);
    finalScoreChecks(tools);
  });
  grading.describe("The whole program", () => codeChecks(tools));
  grading.describe("For an A+", () => optionChecks(tools));
  styleChecks(grading);
}
