import type { Grading } from "arcade-workbench/checks";
import { frogAbilities } from "./frog-abilities";
import { frogDisplayChecks } from "./frog-display";
import { frogEdgeChecks } from "./frog-edges";
import { frogHopChecks } from "./frog-hop";
import { frogStartChecks } from "./frog-start";
import { roadRecyclingChecks } from "./road-recycling";
import { roadStartChecks } from "./road-start";
import { wholeGameCheck } from "./whole-game";

export default function defineChecks(grading: Grading): void {
  grading.describe("Part 1: Frog", () => {
    const expectAbilities = frogAbilities(grading);
    frogStartChecks(grading);
    frogHopChecks(grading, expectAbilities);
    frogEdgeChecks(grading, expectAbilities);
    frogDisplayChecks(grading, expectAbilities);
  });
  grading.describe("Part 2: Road", () => {
    roadStartChecks(grading);
    roadRecyclingChecks(grading);
  });
  grading.describe("Both parts together", () => wholeGameCheck(grading));
}
