import type { Box, DrawCommand, Point } from "../../../../engine/core/frame";
import { expected } from "../../../../engine/core/marks";
import type { Grading } from "../../../runner/grading";
import { centreOf, isFallingPicture } from "../robot/beat";
import type { Reading } from "../robot/counters";
import type { Robot } from "../robot/robot";
import { isCalledScore } from "../robot/score";
import { boxOfText, NARROW_LETTER_WIDTH, quote, WIDE_LETTER_WIDTH } from "../robot/screen";
import { ZONES } from "../rules";

/** Fonts differ, so an overlap counts only if it is there with narrow letters and with wide ones. */
const LETTER_WIDTHS = [NARROW_LETTER_WIDTH, WIDE_LETTER_WIDTH];
/** The share of a font's size that a digit fills. */
const DIGIT_HEIGHT = 0.7;
/** An arrow stops this far short of its picture's edges, and leaves the corners empty. */
const BEAT_MARGIN = 5;

export function widgetChecks({ it, expect }: Grading, robot: Robot): void {
  it(
    "beats keep off the timer and the score",
    {
      id: "beats-clear-of-widgets",
      rule: "Falling beats must not overlap the timer or the score at the top of the screen. Passing behind a bar is fine.",
      look: "draw",
      needs: ["beats-keep-coming", "timer-counts-down"],
    },
    () => {
      const game = robot.idle;
      const { lastLive } = game;
      const widgets = game.counters
        .filter(
          (one) => one === game.timer?.counter || (isCalledScore(one) && one.first.value === 0),
        )
        .map(({ first }) => first)
        .filter(({ text, tick }) => text.y < ZONES[0].bottom && tick < lastLive);
      for (const beat of game.beats) {
        const last = Math.min(beat.tickAt(ZONES[0].bottom) ?? beat.lastFalling, lastLive);
        for (let tick = beat.born; tick <= last; tick++) {
          const box = beat.boxAt(tick);
          for (const widget of widgets.filter((one) => crosses(box, one))) {
            const saw = `On tick ${tick} a beat at (${Math.round(beat.x)}, ${Math.round(beat.yAt(tick))}) overlapped ${quote(widget.text)}.`;
            const mark = expected(boxOfText(widget.text, widget), "keep clear");
            const { commands } = game.play.at(tick);
            expect(isExposed(box.id, widget, commands), game.blame(beat, tick, saw, mark)).to.equal(
              false,
            );
          }
        }
      }
    },
  );
}

function crosses(beat: Box, widget: Reading): boolean {
  const middle = centreOf(beat);
  const reach = Math.min(beat.width, beat.height) / 2 - BEAT_MARGIN;
  return LETTER_WIDTHS.every((letterWidth) => {
    const box = boxOfText(widget.text, widget, letterWidth);
    const { x, y } = centreOf(box);
    const across = Math.max(0, Math.abs(x - middle.x) - box.width / 2);
    const down = Math.max(0, Math.abs(y - middle.y) - (box.height * DIGIT_HEIGHT) / 2);
    return Math.hypot(across, down) < reach;
  });
}

function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x > x && point.x < x + width && point.y > y && point.y < y + height;
}

/** Whether the widget is in this frame, with no bar or panel between it and the beat. */
function isExposed(beatId: number, widget: Reading, commands: DrawCommand[]): boolean {
  const { x, y } = widget.text;
  const place = centreOf(boxOfText(widget.text, widget));
  const beatAt = commands.findIndex(({ id }) => id === beatId);
  const isPanel = (one: DrawCommand): boolean =>
    one.kind === "sprite" && !isFallingPicture(one.image) && holds(one, place);
  return (
    beatAt >= 0 &&
    commands.some((one) => one.kind === "text" && one.x === x && one.y === y) &&
    !commands.slice(beatAt + 1).some(isPanel)
  );
}
