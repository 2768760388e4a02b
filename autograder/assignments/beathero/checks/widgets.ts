import {
  centreOf,
  expected,
  readouts,
  type Box,
  type DrawCommand,
  type Point,
} from "arcade-workbench/checks";
import type { Beat } from "../robot/beat";
import type { Game } from "../robot/game";
import { isBeatPicture } from "../robot/legend";
import { isCalledScore } from "../robot/score";
import { quote } from "../robot/screen";
import { ZONES } from "../rules";
import type { Examiner } from "./examiner";

/** Fonts differ, so an overlap counts only if it is there with narrow letters and with wide ones. */
const LETTER_WIDTHS = [0.45, 0.6];
/** The share of a font's size that a digit fills. */
const DIGIT_HEIGHT = 0.7;
/** An arrow stops this far short of its picture's edges, and leaves the corners empty. */
const BEAT_MARGIN = 5;

/** A screen that shakes may bring a beat up against a text for a tick or two. */
const SHAKEN_MARGIN = 10;

export function widgetChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "beats keep off the timer and the score",
    {
      id: "beats-clear-of-widgets",
      rule: "Falling beats must not overlap the timer or the score at the top of the screen. Passing behind a bar is fine.",
      look: "draw",
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.longest;
      const { lastLive } = game;
      const widgets = game.counters
        .filter(
          (one) => one === game.timer?.counter || (isCalledScore(one) && one.first.value === 0),
        )
        .filter(({ first }) => first.tick < lastLive)
        .map((one) => one.at(game.underWay));
      examiner.expectSeen(widgets, game, "a timer or a score", "timer-counts-down");
      for (const widget of widgets.filter(({ text }) => text.y < ZONES[0].bottom)) {
        for (const beat of game.beats) {
          const ticks = ticksOfOverlap(game, beat, widget).filter((tick) => tick <= lastLive);
          expect(ticks, () => {
            const [tick] = ticks;
            const saw = `On tick ${tick} a beat at (${Math.round(beat.xAt(tick))}, ${Math.round(beat.yAt(tick))}) overlapped ${quote(widget.text)}.`;
            return game.blame(
              beat,
              tick,
              saw,
              expected(readouts.boxOfSpan(widget.text, widget), "keep clear"),
            );
          }).to.have.lengthOf(0);
        }
      }
    },
  );
}

function ticksOfOverlap(game: Game, beat: Beat, widget: readouts.Reading): number[] {
  const ticks: number[] = [];
  const margin = BEAT_MARGIN + (beat.rise > 0 ? SHAKEN_MARGIN : 0);
  for (let tick = beat.born; tick <= (beat.tickAt(ZONES[0].bottom) ?? beat.lastFalling); tick++) {
    const box = beat.boxAt(tick);
    if (crosses(box, widget, margin) && isExposed(game, box.id, widget, tick)) ticks.push(tick);
  }
  return ticks;
}

function crosses(beat: Box, widget: readouts.Reading, margin: number): boolean {
  const middle = centreOf(beat);
  const reach = Math.min(beat.width, beat.height) / 2 - margin;
  return LETTER_WIDTHS.every((letterWidth) => {
    const box = readouts.boxOfSpan(widget.text, widget, letterWidth);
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
function isExposed(game: Game, beatId: number, widget: readouts.Reading, tick: number): boolean {
  const commands = game.frameAt(tick)?.commands ?? [];
  const { x, y } = widget.text;
  const place = centreOf(readouts.boxOfSpan(widget.text, widget));
  const beatAt = commands.findIndex(({ id }) => id === beatId);
  const isPanel = (one: DrawCommand): boolean =>
    one.kind === "sprite" && !isBeatPicture(game.legend, one.image) && holds(one, place);
  return (
    beatAt >= 0 &&
    commands.some((one) => one.kind === "text" && one.x === x && one.y === y) &&
    !commands.slice(beatAt + 1).some(isPanel)
  );
}
