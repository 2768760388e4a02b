// Where marks go on a frame, for the report's canvas and for painted pictures alike.
import type { Box, Size, TextCommand } from "../../../engine/core/frame";
import { boundsOf, type Mark } from "../../../engine/core/marks";

export type Lettering = Omit<TextCommand, "kind" | "id" | "alpha">;

export interface PlacedMark extends Box {
  isRound: boolean;
  color: number;
  label?: Lettering;
}

const COLORS = { culprit: 0xff4d6d, expected: 0x5df08f };
/** How much of a mark that lies beyond an edge is brought into view. */
const PEEK = 8;

/** In the order to draw them: where they overlap, the culprit is on top. */
export function placeMarks(marks: readonly Mark[], screen: Size): PlacedMark[] {
  return ["expected", "culprit"].flatMap((role) =>
    marks.filter((mark) => mark.role === role).map((mark) => place(mark, screen)),
  );
}

function place(mark: Mark, screen: Size): PlacedMark {
  const { width, height, ...corner } = boundsOf(mark);
  const x = within(corner.x, Math.min(0, PEEK - width), screen.width - Math.min(width, PEEK));
  const y = within(corner.y, Math.min(0, PEEK - height), screen.height - Math.min(height, PEEK));
  const color = COLORS[mark.role];
  const placed = { x, y, width, height, color, isRound: mark.shape === "circle" };
  if (!mark.label) return placed;
  const size = screen.width / 38;
  const half = mark.label.length * size * 0.38;
  const middle = mark.role === "culprit" ? y - size * 0.8 : y + height + size * 0.8;
  const label: Lettering = {
    text: mark.label,
    x: within(x + width / 2, half, screen.width - half),
    y: within(middle, size, screen.height - size),
    size,
    color,
    align: "center",
    bold: true,
    outlineColor: 0,
  };
  return { ...placed, label };
}

function within(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
