import type { Problem } from "../core/fault";
import type { Box } from "../core/frame";
import { clamp, WHITE } from "./color";
import type { Grid, Style } from "./grid";
import { shorten, wrap } from "./text-width";

export const STYLES = {
  panel: { color: 0xd0d0d0, background: 0x121212 },
  heading: { color: 0x87d7ff, background: 0x121212, bold: true },
  bar: { color: 0xbcbcbc, background: 0x262626 },
  key: { color: WHITE, background: 0x262626, bold: true },
  title: { color: 0x000000, background: 0x87d75f, bold: true },
  notice: { color: 0x000000, background: 0xffd75f, bold: true },
  fault: { color: WHITE, background: 0x5f0000 },
  faultHeading: { color: WHITE, background: 0xaf0000, bold: true },
} satisfies Record<string, Style>;

const LONGEST_LOG_ENTRY = 4000;

/** The end of a log under a heading. Wrapping is slow, so it keeps the rows that it last showed. */
export class LogPanel {
  private wrapped = new Map<string, string[]>();

  /** `scroll` is in rows up from the newest. Returns it, kept within what there is to read. */
  draw(grid: Grid, box: Box, entries: string[], scroll = 0): number {
    const room = box.height - 1;
    const before = this.wrapped;
    this.wrapped = new Map();
    const rows: string[] = [];
    for (let index = entries.length - 1; index >= 0 && rows.length < room + scroll; index--) {
      const entry = entries[index].slice(0, LONGEST_LOG_ENTRY);
      const key = `${box.width} ${entry}`;
      const lines = before.get(key) ?? wrap(entry, box.width - 2);
      this.wrapped.set(key, lines);
      rows.unshift(...lines);
    }
    const kept = clamp(scroll, 0, rows.length - room);
    const end = rows.length - kept;
    grid.fill(box, { text: " ", ...STYLES.panel });
    grid.write(box, ruled("Log", box.width), STYLES.heading);
    rows.slice(Math.max(0, end - room), end).forEach((row, index) => {
      grid.write({ x: box.x + 1, y: box.y + 1 + index }, row, STYLES.panel);
    });
    return kept;
  }
}

/** A fault along the bottom of `area`: its place, its message and the line of code. */
export function drawFault(grid: Grid, area: Box, fault: Problem, code?: string): void {
  const { message, location } = fault;
  const width = area.width - 2;
  const rows = ["", ...wrap(message, width), ""];
  if (location && code?.trim()) rows.push(shorten(`${location.line} | ${code.trim()}`, width), "");
  if (rows.length >= area.height) rows.splice(area.height - 2, Infinity, "... Tab shows the rest.");

  const box = { ...area, y: area.y + area.height - rows.length - 1, height: rows.length + 1 };
  const place = location ? ` at ${location.file}:${location.line}` : "";
  grid.fill(box, { text: " ", ...STYLES.fault });
  grid.write(box, ruled(`The game stopped${place}`, box.width), STYLES.faultHeading);
  rows.forEach((row, index) =>
    grid.write({ x: box.x + 1, y: box.y + 1 + index }, row, STYLES.fault),
  );
}

/** A message alone, in the middle of the terminal. */
export function drawMessage(grid: Grid, message: string): void {
  const rows = wrap(message, grid.width);
  const top = Math.max(0, Math.floor((grid.height - rows.length) / 2));
  rows.forEach((row, index) => {
    grid.write({ x: Math.max(0, grid.width - row.length) >> 1, y: top + index }, row);
  });
}

function ruled(title: string, width: number): string {
  return shorten(`-- ${title} `, width).padEnd(width, "-");
}
