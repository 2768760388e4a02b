import type { Box, Point, RectCommand, Size, SpriteCommand } from "../../core/frame";
import type { Mark } from "../../core/marks";
import { luminance } from "../color";
import { Grid, type Style } from "../grid";
import { widthOf } from "../text-width";
import type { Pictures } from "./pictures";
import { eachPixel, placementOf, snap, type Placement, type Stamp } from "./stamp";
import type { Surface } from "./surface";
import { isBackdrop, toPixels, topRow, type Viewport } from "./viewport";

/** Anything fainter is left out. */
const FAINTEST = 0.25;
/** By the pixels of a cell that are set: none, the upper, the lower, both. */
const HALVES = ' ".#';
const MARK_CHARACTERS = { culprit: "!", expected: "?" };

/** The picture in ASCII characters alone. */
export class PlainSurface implements Surface {
  private readonly cells: Grid;
  private readonly pixelSize: Size;
  private panel?: Box;

  constructor(
    private readonly viewport: Viewport,
    private readonly pictures: Pictures,
  ) {
    this.cells = new Grid(viewport.picture);
    this.pixelSize = { width: this.cells.width, height: this.cells.height * 2 };
  }

  /** A bar is filled by its brightness. A panel is cleared, so that what is on it stands out. */
  rect(command: RectCommand): void {
    if (command.alpha < FAINTEST) return;
    const pixels = toPixels(command, this.viewport.scale);
    if (pixels.width === 0 || pixels.height === 0) return;
    const box = toCells(pixels);
    const fullWidth = box.width >= this.cells.width;
    if (pixels.height <= 3 || pixels.width <= 2) {
      const bright = luminance(command.color) > 0.12;
      const line = pixels.height > pixels.width ? "|" : "-";
      const isLine =
        fullWidth || Math.min(command.width, command.height) * this.viewport.scale < 0.5;
      this.cells.fill(box, { text: isLine ? line : bright ? "=" : "." });
      return;
    }
    // A border is drawn as one panel just inside another, and needs only one frame.
    const isInner =
      this.panel &&
      Math.abs(this.panel.x - box.x) <= 1 &&
      Math.abs(this.panel.width - box.width) <= 2 &&
      Math.abs(this.panel.y - box.y) <= 1;
    if (isInner) return;
    this.panel = fullWidth ? undefined : box;
    if (command.alpha >= 0.75) this.cells.fill(box, { text: " " });
    if (!fullWidth) this.frame(box);
  }

  sprite(command: SpriteCommand): void {
    if (command.alpha < FAINTEST) return;
    const placement = placementOf(command, this.viewport);
    const drawing = this.pictures.drawing(command);
    if (drawing) this.draw(drawing, placement.centre);
    else if (!isBackdrop(toPixels(command, this.viewport.scale), this.pixelSize)) {
      this.stamp(this.pictures.stamp(command, this.viewport), placement);
    }
  }

  stamp(stamp: Stamp, placement: Placement): void {
    const { width } = this.cells;
    const halves = new Map<number, number>();
    eachPixel(stamp, placement, this.pixelSize, (index, _color, alpha) => {
      if (alpha < FAINTEST) return;
      const row = Math.floor(index / width);
      const cell = (row >> 1) * width + (index % width);
      halves.set(cell, (halves.get(cell) ?? 0) | (row % 2 === 0 ? 1 : 2));
    });
    for (const [cell, set] of halves) {
      this.cells.set(cell % width, Math.floor(cell / width), { text: HALVES[set] });
    }
  }

  hitBox(box: Box, isRound: boolean): void {
    this.sides(toCells(box), isRound ? "()" : "[]");
  }

  markPixel({ x, y }: Point, role: Mark["role"]): void {
    if (this.cells.at(x, y >> 1).text !== " ") return;
    this.cells.set(x, y >> 1, { text: MARK_CHARACTERS[role] });
  }

  textStyle(): Style {
    return {};
  }

  copyTo(grid: Grid): void {
    const { picture, area } = this.viewport;
    grid.fill(area, { text: " " });
    if (area.width >= picture.width + 2) {
      grid.fill({ ...picture, x: picture.x - 1, width: picture.width + 2 }, { text: "|" });
    }
    this.cells.lines.forEach((line, y) => grid.write({ x: picture.x, y: picture.y + y }, line));
  }

  private draw(rows: string[], centre: Point): void {
    const left = snap(centre.x - Math.max(...rows.map(widthOf)) / 2);
    const top = snap(centre.y / 2 - rows.length / 2);
    rows.forEach((row, y) => {
      for (const { 0: run, index } of row.matchAll(/[^ ]+/g)) {
        this.cells.write({ x: left + widthOf(row.slice(0, index)), y: top + y }, run);
      }
    });
  }

  private frame(box: Box): void {
    this.sides(box, "||");
    if (box.height < 3) return;
    for (const y of [box.y, box.y + box.height - 1]) {
      this.cells.fill({ ...box, y, height: 1 }, { text: "-" });
      this.sides({ ...box, y, height: 1 }, "++");
    }
  }

  private sides(box: Box, [left, right]: string): void {
    this.cells.fill({ ...box, width: 1 }, { text: left });
    this.cells.fill({ ...box, x: box.x + box.width - 1, width: 1 }, { text: right });
  }
}

function toCells({ x, y, width, height }: Box): Box {
  const rows = Math.max(1, Math.floor(height / 2));
  return { x, y: topRow(y + height / 2, rows), width, height: rows };
}
