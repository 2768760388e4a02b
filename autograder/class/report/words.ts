import type { Mark } from "../marks/results";

export const SIGNS = { passed: "✓", failed: "✗", blocked: "·" };

export function markText({ score, maxScore, grade }: Mark): string {
  return `${grade === null ? "" : `${grade} · `}${score} of ${maxScore}`;
}
