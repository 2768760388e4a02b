import type { Grading } from "arcade-workbench/checks";
import { catchChecks } from "./catching";
import { moveChecks } from "./moving";

export default function defineChecks(grading: Grading): void {
  grading.describe("The basket", () => {
    moveChecks(grading);
    catchChecks(grading);
  });
}
