import { identified } from "../../../engine/core/clip-cut";
import { followed } from "../../../engine/core/clip-player";
import type { Box, Frame, Point, Size } from "../../../engine/core/frame";
import { boundsOf, type Mark } from "../../../engine/core/marks";
import type { Moment } from "../../../engine/debugger/moment";
import type { Grid } from "../../../engine/terminal/grid";
import { paintCropped } from "../../../engine/terminal/paint/cropped";
import type { FramePainter } from "../../../engine/terminal/paint/frame-painter";
import { centreOf, isBackdrop } from "../../../engine/terminal/paint/viewport";
import { drawRows, textRows } from "../../../engine/terminal/rows";
import { labelled } from "../../runner/make-clip";
import type { Investigation } from "../../why/investigate";
import { TEXT_STYLES } from "../rows";

/** The frames of a failing play, with the check's marks, and cropped around them where need be. */
export class FailurePicture {
  private readonly last?: Frame;
  private readonly marks: Mark[];

  constructor(
    private readonly painter: FramePainter,
    private readonly screen: Size,
    { frame, marks = [] }: Investigation,
  ) {
    this.last = frame;
    this.marks = marks.map((mark) => labelled(identified(mark, frame), screen));
  }

  /** The cells that it takes of so many. None, for a play that draws nothing. */
  sizeWithin(room: Size): Size {
    if (!this.last?.commands.length) return { width: 0, height: 0 };
    const { width, height } = this.painter.viewport({ ...room, x: 0, y: 0 }).picture;
    return { width: Math.min(width, room.width), height: Math.min(height, room.height) };
  }

  draw(grid: Grid, area: Box, moment: Moment): void {
    const { last } = this;
    if (!last || area.width === 0) return;
    // A tick that crashed drew nothing.
    const frame = moment.tick >= last.tick ? last : moment.frame;
    if (!frame) {
      const words = textRows(
        moment.tick > 0 ? "Drawing..." : "Nothing is drawn yet.",
        area.width - 2,
        TEXT_STYLES.faint,
      );
      return drawRows(grid, area, words);
    }
    const marks =
      frame.tick === last.tick
        ? this.marks
        : this.marks.flatMap((one) => followed(one, frame, last));
    const focus = [middleOf(this.marks) ?? this.topSprite(last), middleOf(marks)];
    paintCropped(grid, this.painter, frame, {
      area,
      marks,
      focus: focus.flatMap((one) => one ?? []),
    });
  }

  /** What is drawn last is mostly the player. */
  private topSprite({ commands }: Frame): Point | undefined {
    const sprite = commands.findLast(
      (one) => one.kind === "sprite" && !isBackdrop(one, this.screen),
    );
    return sprite?.kind === "sprite" ? centreOf(sprite) : undefined;
  }
}

function middleOf(marks: Mark[]): Point | undefined {
  const mark = marks.find(({ role }) => role === "culprit") ?? marks.at(0);
  return mark && centreOf(boundsOf(mark));
}
