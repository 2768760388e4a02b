import type { JSX } from "preact";
import type { Box, DrawCommand, Size } from "../../engine/core/frame";
import type { Mark } from "../../engine/core/marks";
import { boxOf } from "./geometry";

interface OverlayProps {
  screen: Size;
  /** The number of CSS pixels to one of the game's. Lines and labels keep their size. */
  zoom: number;
  boxes?: readonly DrawCommand[];
  selected?: DrawCommand;
  marks?: readonly Mark[];
}

const LABEL_SIZE = 13;
/** How much of a mark that lies beyond an edge is brought into view. */
const PEEK = 6;

/** Hit boxes, the thing being inspected, and the marks that explain a failure. */
export function Overlay(props: OverlayProps): JSX.Element {
  const { screen, zoom, boxes = [], selected, marks = [] } = props;
  const view = { width: screen.width * zoom, height: screen.height * zoom };
  const scaled = ({ x, y, width, height }: Box): Box => ({
    x: x * zoom,
    y: y * zoom,
    width: Math.abs(width) * zoom,
    height: Math.abs(height) * zoom,
  });
  const labels: Box[] = [];
  const placed = marks.map((mark) => {
    const box = keptInView(scaled(boundsOf(mark)), view);
    const outline = { ...box, rx: mark.shape === "circle" ? box.width / 2 : 0 };
    return { mark, outline, label: mark.label && placeLabel(mark, box, view, labels) };
  });
  return (
    <svg class="overlay" aria-hidden="true">
      {boxes.map((command) => (
        <rect
          class="hit-box"
          {...scaled(boxOf(command))}
          rx={command.hitShape === "circle" ? (boxOf(command).width * zoom) / 2 : 0}
        />
      ))}
      {selected && <rect class="selected" {...scaled(boxOf(selected))} />}
      {/* All halos go first, or one would blot out a mark that lies close by. */}
      {placed.map(({ outline }) => (
        <rect class="halo" {...outline} />
      ))}
      {placed.map(({ mark, outline, label }) => (
        <g class={`mark ${mark.role}`}>
          <rect {...outline} />
          {label && (
            <text x={label.x + label.width / 2} y={label.y + LABEL_SIZE} font-size={LABEL_SIZE}>
              {mark.label}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function boundsOf(mark: Mark): Box {
  if (mark.shape === "box") return mark;
  const { x, y, radius } = mark;
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function keptInView({ x, y, ...size }: Box, view: Size): Box {
  const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)];
  return {
    x: clamp(x, Math.min(0, PEEK - width), view.width - Math.min(width, PEEK)),
    y: clamp(y, Math.min(0, PEEK - height), view.height - Math.min(height, PEEK)),
    width,
    height,
  };
}

/** Over a culprit and under an expectation where there is room, and clear of earlier labels. */
function placeLabel({ role, label = "" }: Mark, box: Box, view: Size, taken: Box[]): Box {
  const [width, height] = [label.length * LABEL_SIZE * 0.56, LABEL_SIZE * 1.4];
  const x = clamp(box.x + (box.width - width) / 2, 2, view.width - width - 2);
  const [above, below] = [box.y - height - 3, box.y + box.height + 3];
  const heights = role === "culprit" ? [above, below] : [below, above];
  const isFree = (y: number): boolean =>
    y >= 0 &&
    y + height <= view.height &&
    taken.every(
      (one) => Math.abs(one.y - y) >= height || one.x > x + width || x > one.x + one.width,
    );
  const inside = clamp(box.y + 3, 0, view.height - height);
  const y = [...heights, above - height, below + height, inside, inside + height].find(isFree);
  taken.push({ x, y: y ?? inside, width, height });
  return taken[taken.length - 1];
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
