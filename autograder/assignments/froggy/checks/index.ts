import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { frogDisplayChecks } from "./frog-display";
import { frogEdgeChecks } from "./frog-edges";
import { frogHopChecks } from "./frog-hop";
import { frogStartChecks } from "./frog-start";
import { roadRecyclingChecks } from "./road-recycling";
import { roadStartChecks } from "./road-start";

export function defineChecks(grading: Grading): void {
  grading.describe("Part 1: Frog", () => {
    frogStartChecks(grading);
    frogHopChecks(grading);
    frogEdgeChecks(grading);
    frogDisplayChecks(grading);
  });
  grading.describe("Part 2: Road", () => {
    roadStartChecks(grading);
    roadRecyclingChecks(grading);
  });
  styleChecks(grading);
}
