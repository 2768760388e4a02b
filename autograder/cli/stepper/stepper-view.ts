import { messageOf } from "../../../engine/core/fault";
import type { TerminalEvent } from "../../../engine/terminal/events";
import { Grid } from "../../../engine/terminal/grid";
import { drawMessage } from "../../../engine/terminal/panels";
import type { View, ViewHost } from "../../../engine/terminal/run-view";
import { drawHints, STATUS_ROWS, type KeyHint } from "../../../engine/terminal/status-bar";
import type { FailurePicture } from "./failure-picture";
import { drawStep, drawWholePicture } from "./step-screen";
import type { Stepper } from "./stepper";

type Action = () => Promise<void>;

const SMALLEST = { width: 60, height: 20 };
/** A held key repeats faster than a slow trace answers, and must not run on after it is let go. */
const MAX_WAITING_ACTIONS = 8;
const SCROLL_LINES = 6;
const SAVED = "You have saved since. This is still the code that failed.";

/** Stepping through a failure: what the keys do. */
export class StepperView implements View {
  private readonly waiting: Action[] = [];
  private scroll = 0;
  private showsWholePicture = false;
  private isOutdated = false;
  private isClosed = false;

  constructor(
    private readonly stepper: Stepper,
    private readonly picture: FailurePicture,
    private readonly host: ViewHost,
  ) {
    this.enqueue(() => stepper.start());
  }

  handle(event: TerminalEvent): void {
    if (event.type !== "key") return;
    const { key } = event;
    const move = this.moveFor(key);
    if (key === "q" || key === "escape") this.host.quit();
    else if (key === "tab") this.showsWholePicture = !this.showsWholePicture && this.hasPicture;
    else if (key === "pageup" || key === "pagedown") this.scrollBy(key === "pageup" ? -1 : 1);
    else if (move && this.waiting.length < MAX_WAITING_ACTIONS) {
      this.enqueue(() => {
        [this.scroll, this.stepper.notice] = [0, undefined];
        return move();
      });
    }
    this.host.redraw();
  }

  refresh(): void {
    this.enqueue(() => this.stepper.refresh());
  }

  noteSave(): void {
    this.isOutdated = true;
    this.host.redraw();
  }

  draw(): Grid {
    const grid = new Grid(this.host.size);
    const { stepper, picture, scroll } = this;
    if (grid.width < SMALLEST.width || grid.height < SMALLEST.height) {
      const needs = `Stepping needs ${SMALLEST.width} columns and ${SMALLEST.height} rows.`;
      drawMessage(grid, `${needs}\nMake the window larger, or press q.`);
      return grid;
    }
    const { moment } = stepper;
    const room = { x: 0, y: 0, width: grid.width, height: grid.height - STATUS_ROWS };
    const notice = stepper.notice ?? (this.isOutdated ? SAVED : undefined);
    if (moment && this.showsWholePicture) {
      drawWholePicture(grid, room, { stepper, picture, moment });
      return grid;
    }
    if (moment) drawStep(grid, room, { stepper, picture, moment, scroll, notice });
    else drawMessage(grid, stepper.notice ?? "Running the failure again, line by line...");
    this.keyHints().forEach((hints, row) => drawHints(grid, room.height + row, hints));
    return grid;
  }

  close(): void {
    this.isClosed = true;
  }

  private get hasPicture(): boolean {
    return this.picture.sizeWithin(SMALLEST).width > 0;
  }

  private moveFor(key: string): Action | undefined {
    const { stepper } = this;
    if (/^[1-9]$/.test(key)) return () => stepper.goToSuspect(Number(key) - 1);
    return new Map<string, Action>([
      ["down", () => stepper.move("line", 1)],
      ["up", () => stepper.move("line", -1)],
      ["n", () => stepper.move("over", 1)],
      ["b", () => stepper.move("over", -1)],
      ["o", () => stepper.move("out", -1)],
      ["right", () => stepper.moveByTicks(1)],
      ["left", () => stepper.moveByTicks(-1)],
      ["home", () => stepper.goToTick(0)],
      ["end", () => stepper.goToTick(stepper.lastTick)],
      ["enter", () => stepper.goToTick(stepper.lastTick)],
      ["s", () => stepper.goToNextSuspect()],
    ]).get(key);
  }

  private scrollBy(direction: 1 | -1): void {
    const { focus, explanation } = this.stepper;
    if (!focus) return;
    const line = focus.line + this.scroll + direction * SCROLL_LINES;
    const { length } = explanation.setup.files[focus.file].split("\n");
    if (line >= 0 && line <= length) this.scroll = line - focus.line;
  }

  private enqueue(action: Action): void {
    if (this.waiting.push(action) === 1) void this.work();
  }

  private async work(): Promise<void> {
    for (; this.waiting.length > 0; this.waiting.shift()) {
      await this.waiting[0]().catch((error: unknown) => (this.stepper.notice = messageOf(error)));
      if (!this.isClosed) this.host.redraw();
    }
  }

  private keyHints(): [KeyHint[], KeyHint[]] {
    const { length } = this.stepper.suspects;
    const suspect: KeyHint[] = length > 0 ? [["s", length > 1 ? "next suspect" : "suspect"]] : [];
    const picture: KeyHint[] = this.hasPicture ? [["Tab", "whole picture"]] : [];
    // prettier-ignore
    return [
      [["Up/Down", "line"], ["Left/Right", "tick"], ["b/n", "back/next over calls"], ["o", "out to caller"]],
      [["q", "close"], ...suspect, ["Enter", "failure"], ...picture, ["PgUp/PgDn", "scroll"]],
    ];
  }
}
