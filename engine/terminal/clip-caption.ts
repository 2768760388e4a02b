import type { Clip } from "../core/clip";
import type { Box } from "../core/frame";
import { boundsOf } from "../core/marks";
import type { Grid } from "./grid";
import type { FramePainter } from "./paint/frame-painter";
import { MARK_COLORS } from "./paint/surface";
import { STYLES } from "./panels";
import { drawRows, textRows, type Row } from "./rows";

interface CaptionPlace {
  /** What is left for the picture. */
  area: Box;
  box: Box;
  /** There was no room beside the picture or under it. */
  covers: boolean;
}

const SIDE_COLUMNS = { fewest: 32, most: 60 };
const LONGEST_TEXT = 2000;
const LEGEND = { culprit: "red: what happened", expected: "green: what was expected" };

/** Beside the picture or under it, whichever leaves it larger. Failing both, away from the marks. */
export function placeCaption(clip: Clip, room: Box, painter: FramePainter): CaptionPlace {
  const height = Math.min(rowsOf(clip, room.width).length, room.height);
  const under = { ...room, y: room.height - height, height };
  const narrowed = painter.viewport({ ...room, width: room.width - SIDE_COLUMNS.fewest });
  const spare = room.width - narrowed.picture.width;
  const x = room.width - Math.min(Math.max(spare, SIDE_COLUMNS.fewest), SIDE_COLUMNS.most);
  const [best] = [
    { area: { ...room, width: x }, box: { ...room, x, width: room.width - x } },
    { area: { ...room, height: under.y }, box: under },
  ]
    .map((place) => ({ ...place, ...painter.viewport(place.area) }))
    .filter(({ picture, area }) => picture.width <= area.width && picture.height <= area.height)
    .sort((one, other) => other.zoom - one.zoom);
  if (best) return { area: best.area, box: best.box, covers: false };

  const { picture, scale } = painter.viewport(room);
  const rows = clip.marks.map(boundsOf).flatMap(({ y, height }) => [y, y + height]);
  const cells = rows.map((y) => picture.y + (y * scale) / 2);
  const isRoomierAbove = Math.min(...cells) > room.height - Math.max(...cells);
  const box = cells.length > 0 && isRoomierAbove ? { ...under, y: 0 } : under;
  return { area: room, box, covers: true };
}

export function drawCaption(grid: Grid, box: Box, clip: Clip): void {
  const rows = rowsOf(clip, box.width);
  const kept = rows.length > box.height ? rows.filter((row) => row.length > 0) : rows;
  if (kept.length > box.height) kept.splice(box.height - 1, Infinity, [["..."]]);
  drawRows(grid, box, kept);
}

function rowsOf({ title, caption, marks }: Clip, width: number): Row[] {
  const legend = (["culprit", "expected"] as const)
    .filter((role) => marks.some((mark) => mark.role === role))
    .map((role): Row => [[`${LEGEND[role]}   `, { color: MARK_COLORS[role] }]]);
  const paragraphs = [
    textRows(title.slice(0, LONGEST_TEXT), width - 2, STYLES.heading),
    ...(caption.slice(0, LONGEST_TEXT).match(/.+/g) ?? []).map((line) => textRows(line, width - 2)),
  ];
  // A column has rows to spare, and a strip has none.
  if (width <= SIDE_COLUMNS.most)
    return [...paragraphs.flatMap((rows) => [...rows, []]), ...legend];
  return [...paragraphs.flat(), ...(legend.length > 0 ? [legend.flat()] : [])];
}
