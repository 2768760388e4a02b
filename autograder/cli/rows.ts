import type { Style } from "../../engine/terminal/grid";
import type { Row, Span } from "../../engine/terminal/rows";
import type { CheckResult } from "../runner/result";

export const TEXT_STYLES = {
  strong: { color: 0xffffff, bold: true },
  heading: { color: 0x87d7ff, bold: true },
  faint: { color: 0x8a8a8a },
  line: { color: 0x4e4e4e },
  good: { color: 0x87d75f },
  bad: { color: 0xff5f5f },
  hint: { color: 0xffd75f },
  value: { color: 0xafaf5f },
  remark: { color: 0xff87af },
  code: { color: 0xffaf87 },
} satisfies Record<string, Style>;

export const SIGNS: Record<CheckResult["status"], Span> = {
  passed: ["✓ ", TEXT_STYLES.good],
  failed: ["✗ ", TEXT_STYLES.bad],
  blocked: ["· ", TEXT_STYLES.faint],
};

export function ruled(title: string, width: number): Row {
  const rest = "─".repeat(Math.max(0, width - title.length - 1));
  return [
    [`${title} `, TEXT_STYLES.heading],
    [rest, TEXT_STYLES.line],
  ];
}

/** It is full only when all is done, and empty only when nothing is. */
export function progressBar(done: number, all: number, width: number): Row {
  const partly = Math.min(width - 1, Math.max(1, Math.round((width * done) / all)));
  const filled = done === all ? width : done === 0 ? 0 : partly;
  return [
    ["━".repeat(filled), TEXT_STYLES.good],
    ["─".repeat(width - filled), TEXT_STYLES.line],
  ];
}

/** Fills rows without breaking an item. */
export function rowsOfItems(items: string[], width: number): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const joined = `${rows.at(-1)};  ${item}`;
    if (rows.length > 0 && joined.length < width) rows[rows.length - 1] = joined;
    else rows.push(item);
  }
  return rows;
}
