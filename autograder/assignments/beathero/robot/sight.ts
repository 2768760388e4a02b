import {
  readouts,
  stats,
  type DrawCommand,
  type Frame,
  type Hidden,
  type TextCommand,
  type Visibility,
} from "arcade-workbench/checks";
import { distance, textsAmong } from "./screen";

/** A prime, so that what blinks in time with the seconds is not off in every still. */
const TICKS_PER_STILL = 13;
/** Of a screen that is flooded, the back and the front. */
const MAX_IN_A_STILL = 160;
const MAX_SAMPLES = 24;
/** A number may blink, or have beats pass over it. */
const MIN_SHARE_SHOWN = 1 / 3;

/** What a player could see in one game. It keeps a still every few ticks, and looks only if asked. */
export class Sight {
  private readonly stills: Frame[] = [];
  private readonly shown = new Map<Frame, DrawCommand[]>();

  constructor(private readonly visibility: Visibility) {}

  /** `frame` is whole, or as the footage keeps it if that is the same. */
  see(frame: Frame): void {
    if (frame.tick % TICKS_PER_STILL !== 0) return;
    const half = MAX_IN_A_STILL / 2;
    const commands = frame.commands.toSpliced(
      half,
      Math.max(0, frame.commands.length - MAX_IN_A_STILL),
    );
    this.stills.push({ ...frame, commands });
  }

  /** At most so many stills, evenly spread over these ticks. */
  stillsBetween(from: number, to: number, most: number = MAX_SAMPLES): Frame[] {
    const all = this.stills.filter(({ tick }) => tick >= from && tick <= to);
    const every = Math.ceil(all.length / most);
    return all.filter((_, at) => at % every === 0);
  }

  shownIn(frame: Frame): DrawCommand[] {
    const shown =
      this.shown.get(frame) ?? frame.commands.filter((one) => this.visibility.isShown(one, frame));
    this.shown.set(frame, shown);
    return shown;
  }

  /** In the latest still up to this tick. */
  shownAt(tick: number): DrawCommand[] {
    const still = this.stills.findLast((one) => one.tick <= tick);
    return still ? this.shownIn(still) : [];
  }

  /** All that was shown at some time in these ticks. */
  shownBetween(from: number, to: number): DrawCommand[] {
    return this.stillsBetween(from, to).flatMap((still) => this.shownIn(still));
  }

  whyHidden(command: DrawCommand, frame: Frame): Hidden | undefined {
    return this.visibility.whyHidden(command, frame);
  }

  /** The number's own digits are looked at, and not its label. */
  whyNumberHidden(
    text: TextCommand,
    number: readouts.WrittenNumber,
    frame: Frame,
  ): Hidden | undefined {
    const digits = readouts.digitsOf(text, number);
    const commands = frame.commands.map((one) => (one === text ? digits : one));
    return this.visibility.whyHidden(digits, { ...frame, commands });
  }

  /** Why a player could not read a counter in these ticks, if it was drawn and mostly hidden. */
  whyUnreadable(counter: readouts.Counter, from: number, to: number): Hidden | undefined {
    const reasons = this.stillsBetween(
      Math.max(from, counter.first.tick),
      Math.min(to, counter.lastSeen),
    ).flatMap((still) => {
      const reading = counter.at(still.tick);
      const text = textOf(reading, still);
      const number = text && readouts.numbersIn(text.text)[reading.index];
      return number ? [this.whyNumberHidden(text, number, still)] : [];
    });
    const hidden = reasons.filter(Boolean);
    return reasons.length - hidden.length >= MIN_SHARE_SHOWN * reasons.length
      ? undefined
      : stats.mode(hidden);
  }
}

/** The text of a frame that a reading stands for. It may have moved, or changed its other numbers. */
function textOf(
  { text, label, index, value }: readouts.Reading,
  { commands }: Frame,
): TextCommand | undefined {
  const holdsIt = (one: TextCommand): boolean => {
    const number = readouts.numbersIn(one.text)[index];
    return one.color === text.color && number?.label === label && number.value === value;
  };
  return textsAmong(commands)
    .filter(holdsIt)
    .sort((one, other) => distance(one, text) - distance(other, text))[0];
}
