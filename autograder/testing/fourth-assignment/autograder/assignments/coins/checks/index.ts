import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";
import { catchChecks } from "./catching";
import { moveChecks } from "./moving";

export function defineChecks(grading: Grading): void {
  grading.describe("The basket", () => {
    moveChecks(grading);
    catchChecks(grading);
  });
  styleChecks(grading);
}
