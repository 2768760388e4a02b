import type { Problem } from "../../engine/core/fault";

export type StyleRule =
  "doc-comments" | "space-before-bracket" | "space-around-operators" | "space-after-commas";

export type StyleProblem = Problem & { rule: StyleRule };

/** What a rule finds, before it is tied to a file. */
export interface StyleFault {
  rule: StyleRule;
  message: string;
  line: number;
}
