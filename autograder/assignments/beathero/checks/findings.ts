// Words and marks that the findings of several checks share.
import {
  culprit,
  expected,
  readouts,
  TICKS_PER_SECOND,
  type Box,
  type Mark,
} from "arcade-workbench/checks";
import { BEAT_SIZE, WIDTH } from "../rules";

export function markNumber(reading: readouts.Reading): Mark {
  return culprit(readouts.boxOfSpan(reading.text, reading));
}

/** For something that is not drawn, and whose place is the student's to choose. */
export function missingWidget(label: string): Mark {
  return expected(band(0, BEAT_SIZE), label);
}

/** A band across the whole screen. */
export function band(top: number, bottom: number): Box {
  return { x: 0, y: top, width: WIDTH, height: bottom - top };
}

/** To one decimal place at most. */
export function tidy(amount: number): number {
  return Math.round(amount * 10) / 10;
}

export function secondsIn(ticks: number): string {
  const seconds = Math.round((ticks / TICKS_PER_SECOND) * 100) / 100;
  const shown = seconds >= 1 ? tidy(seconds) : seconds;
  return `${shown} ${shown === 1 ? "second" : "seconds"}`;
}

/** How long after a beat has come a clip shows it. */
export const A_MOMENT = TICKS_PER_SECOND / 2;
