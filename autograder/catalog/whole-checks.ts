import { UserError } from "../../engine/core/fault";
import type { Pack } from "../../engine/sandbox/pack";

/** A students' copy would give marks that leave out the hidden checks. */
export function requireAllChecks({ hiddenChecks }: Pack): void {
  if (!hiddenChecks) return;
  throw new UserError(
    "This is the students' copy of Arcade Workbench, which lacks the hidden checks. Use the instructor's copy.",
  );
}
