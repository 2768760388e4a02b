import type { Box, Point, Size, TextCommand } from "../../core/frame";
import { boundsOf, type Mark } from "../../core/marks";
import { clamp } from "../color";
import { MARK_COLORS } from "./surface";
import { centreOf, contains, toPixels, type Viewport } from "./viewport";

/** The pixels just outside a mark, so that what it marks stays visible. */
export function markOutline(mark: Mark, { picture, scale }: Viewport): Point[] {
  const size = { width: picture.width, height: picture.height * 2 };
  const box = keptInView(toPixels(boundsOf(mark), scale), size);
  const centre = centreOf(box);
  const inside = (x: number, y: number): boolean =>
    mark.shape === "box"
      ? contains(box, { x, y })
      : Math.hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) <= Math.max(0.75, box.width / 2);
  const corner = mark.shape === "box" ? [-1, 1] : [];
  const outline: Point[] = [];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      if (inside(x, y)) continue;
      const beside = inside(x - 1, y) || inside(x + 1, y) || inside(x, y - 1) || inside(x, y + 1);
      if (beside || corner.some((dx) => inside(x + dx, y - 1) || inside(x + dx, y + 1))) {
        outline.push({ x, y });
      }
    }
  }
  return outline;
}

/** A mark's label as a text: over a culprit and under an expectation, where there is room. */
export function markLabel(mark: Mark, { picture, scale }: Viewport): TextCommand {
  const box = boundsOf(mark);
  const [width, height, gap] = [picture.width / scale, (picture.height * 2) / scale, 2.5 / scale];
  const [above, below] = [box.y - gap, box.y + box.height + gap];
  const y = (mark.role === "culprit" && above > 0) || below >= height ? above : below;
  return {
    kind: "text",
    id: 0,
    alpha: 1,
    text: mark.label ?? "",
    x: clamp(centreOf(box).x, 0, width),
    y: clamp(y, 0, height),
    size: 2 / scale,
    color: MARK_COLORS[mark.role],
    align: "center",
    bold: true,
    outlineColor: 0,
  };
}

/** A mark beyond an edge shows as a line on that edge. */
function keptInView(box: Box, size: Size): Box {
  const [width, height] = [Math.max(1, box.width), Math.max(1, box.height)];
  return {
    x: clamp(box.x, -width, size.width),
    y: clamp(box.y, -height, size.height),
    width,
    height,
  };
}
