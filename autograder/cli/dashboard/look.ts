import type { Style } from "../../../engine/terminal/grid";
import type { Row, Span } from "../../../engine/terminal/rows";
import type { CheckResult } from "../../runner/result";

export const INK = {
  strong: { color: 0xffffff, bold: true },
  heading: { color: 0x87d7ff, bold: true },
  faint: { color: 0x8a8a8a },
  line: { color: 0x4e4e4e },
  good: { color: 0x87d75f },
  bad: { color: 0xff5f5f },
  hint: { color: 0xffd75f },
  code: { color: 0xffaf87 },
} satisfies Record<string, Style>;

export const SIGNS: Record<CheckResult["status"], Span> = {
  passed: ["✓ ", INK.good],
  failed: ["✗ ", INK.bad],
  blocked: ["· ", INK.faint],
};

export function ruled(title: string, width: number): Row {
  const rest = "─".repeat(Math.max(0, width - title.length - 1));
  return [
    [`${title} `, INK.heading],
    [rest, INK.line],
  ];
}

/** It is full only when all is done, and empty only when nothing is. */
export function progressBar(done: number, all: number, width: number): Row {
  const partly = Math.min(width - 1, Math.max(1, Math.round((width * done) / all)));
  const filled = done === all ? width : done === 0 ? 0 : partly;
  return [
    ["━".repeat(filled), INK.good],
    ["─".repeat(width - filled), INK.line],
  ];
}
