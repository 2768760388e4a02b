import type { FinalMark } from "../marks/results";

export const SIGNS = { passed: "✓", failed: "✗", blocked: "·" };

export function markText({ score, maxScore, grade }: FinalMark): string {
  return `${grade === null ? "" : `${grade} · `}${score} of ${maxScore}`;
}
