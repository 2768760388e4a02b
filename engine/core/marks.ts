import type { Box, Point } from "./frame";

/** Something drawn over a frame to explain a failure: what was wrong, or what was expected. */
export type Mark = {
  role: "culprit" | "expected";
  label?: string;
  /** The draw command that is marked, so that a clip can follow it up to the fault. */
  id?: number;
} & (({ shape: "box" } & Box) | ({ shape: "circle"; radius: number } & Point));

export function culprit({ x, y, width, height, id }: Box & { id?: number }, label?: string): Mark {
  return { role: "culprit", shape: "box", x, y, width, height, id, label };
}

export function expected({ x, y, width, height }: Box, label?: string): Mark {
  return { role: "expected", shape: "box", x, y, width, height, label };
}

export function boundsOf(mark: Mark): Box {
  if (mark.shape === "box") return mark;
  const { x, y, radius } = mark;
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}
