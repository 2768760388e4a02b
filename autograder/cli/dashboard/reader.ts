import { clamp } from "../../../engine/terminal/color";
import type { Grid } from "../../../engine/terminal/grid";
import { drawRows, type Row } from "../../../engine/terminal/rows";
import { drawStatus, STATUS_ROWS } from "../../../engine/terminal/status-bar";

const WIDEST = 100;

/** A page that is too long for the screen. It keeps its place when it is closed. */
export class Reader {
  private top = 0;
  private page = 20;

  constructor(
    private readonly title: string,
    private readonly rowsFor: (width: number) => Row[],
  ) {}

  scroll(key: string): void {
    const { page } = this;
    const steps = new Map(
      Object.entries({ up: -1, k: -1, down: 1, j: 1, pageup: -page, pagedown: page, space: page }),
    );
    steps.set("home", -Infinity).set("end", Number.MAX_SAFE_INTEGER);
    this.top = Math.max(0, this.top + (steps.get(key) ?? 0));
  }

  draw(grid: Grid): void {
    const box = { x: 0, y: 0, width: grid.width, height: grid.height - STATUS_ROWS };
    const rows = this.rowsFor(Math.min(box.width - 2, WIDEST));
    this.page = Math.max(1, box.height - 2);
    this.top = clamp(this.top, 0, rows.length - box.height);
    drawRows(grid, box, rows.slice(this.top));
    drawStatus(grid, {
      title: this.title,
      notices: [],
      text: `lines ${this.top + 1} to ${Math.min(rows.length, this.top + box.height)} of ${rows.length}`,
      hints: [
        ["q", "back"],
        ["Up/Down", "scroll"],
        ["Space/PgDn", "next page"],
        ["PgUp", "page before"],
      ],
    });
  }
}
