import type { Grading } from "../../../runner/grading";
import { styleChecks } from "../../../style/checks";

export function defineChecks(grading: Grading): void {
  styleChecks(grading);
}
