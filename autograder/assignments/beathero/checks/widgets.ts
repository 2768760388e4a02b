import type { Box, DrawCommand } from "../../../../engine/core/frame";
import { expected } from "../../../../engine/core/marks";
import { centreOf, isFallingPicture } from "../robot/beat";
import type { Reading } from "../robot/counters";
import { isCalledScore } from "../robot/score";
import { boxOfText, quote } from "../robot/screen";
import { ZONES } from "../rules";
import { expectTimer } from "./stages";
import type { Tools } from "./tools";

/** Fonts differ, so an overlap counts only if it is there with narrow letters and with wide ones. */
const LETTER_WIDTHS = [0.45, 0.6];
/** The corners of a beat's box are empty. */
const BEAT_MARGIN = 15;

export function widgetChecks(tools: Tools): void {
  const { it, expectNone, robot } = tools;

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
      const scores = game.counters.filter((one) => isCalledScore(one) && one.first.value === 0);
      const widgets = [expectTimer(tools, game).counter, ...scores]
        .map(({ first }) => first)
        .filter(({ text, tick }) => text.y < ZONES[0].bottom && tick < lastLive);
      for (const beat of game.beats) {
        const last = Math.min(beat.tickAt(ZONES[0].bottom) ?? beat.lastFalling, lastLive);
        for (let tick = beat.born; tick <= last; tick++) {
          const box = beat.boxAt(tick);
          const crossed = widgets.filter(
            (widget) =>
              crosses(box, widget) && isExposed(box.id, widget, game.play.at(tick).commands),
          );
          if (crossed.length === 0) continue;
          expectNone(crossed, (widget) => {
            const saw = `On tick ${tick} a beat at (${Math.round(beat.x)}, ${Math.round(beat.yAt(tick))}) overlapped ${quote(widget.text)}.`;
            return game.blame(
              beat,
              tick,
              saw,
              expected(boxOfText(widget.text, widget), "keep clear"),
            );
          });
        }
      }
    },
  );
}

function crosses(beat: Box, widget: Reading): boolean {
  return LETTER_WIDTHS.every((letterWidth) =>
    overlaps(beat, boxOfText(widget.text, widget, letterWidth), BEAT_MARGIN),
  );
}

function overlaps(one: Box, other: Box, margin: number): boolean {
  const [here, there] = [centreOf(one), centreOf(other)];
  return (
    Math.abs(here.x - there.x) < (one.width + other.width) / 2 - margin &&
    Math.abs(here.y - there.y) < (one.height + other.height) / 2 - margin
  );
}

/** Whether the widget is in this frame, with no bar or panel between it and the beat. */
function isExposed(beatId: number, widget: Reading, commands: DrawCommand[]): boolean {
  const { x, y } = widget.text;
  const place = { ...centreOf(boxOfText(widget.text, widget)), width: 0, height: 0 };
  const beatAt = commands.findIndex(({ id }) => id === beatId);
  const isPanel = (one: DrawCommand): boolean =>
    one.kind === "sprite" && !isFallingPicture(one.image) && overlaps(one, place, 0);
  return (
    beatAt >= 0 &&
    commands.some((one) => one.kind === "text" && one.x === x && one.y === y) &&
    !commands.slice(beatAt + 1).some(isPanel)
  );
}
