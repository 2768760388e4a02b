import type { Evidence } from "../../../../runner/grading";
import type { Robot } from "../../robot/robot";

/** It has evidence only where the option has been begun. */
export interface Shortfall {
  saw: string;
  evidence?: Evidence;
}

/** Says what an A+ option lacks, or nothing if it is complete. */
export type Option = (robot: Robot) => Shortfall | undefined;
