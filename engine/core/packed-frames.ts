import {
  CUE_ACTIONS,
  HIT_SHAPES,
  TEXT_ALIGNS,
  type DrawCommand,
  type Frame,
  type HitShape,
} from "./frame";

/**
 * Frames leave the sandbox as one run of numbers: records that each start with one of these codes.
 * A string is its index in a table that is sent apart. `kits/stage/painter.ts` is the writer.
 */
export const END_OF_FRAME = 0;
export const SPRITE = 1;
export const RECT = 2;
export const TEXT = 3;
export const SHADER = 4;
export const CUE = 5;
/** It holds for the commands that follow it in the frame. */
export const HIT_SHAPE = 6;
export const IGNORED_KEY = 7;

export const MAX_RECORDS_PER_FRAME = 2000;
export const MAX_TEXT_LENGTH = 2000;
export const MAX_UNIFORM_NUMBERS = 256;
export const NO_COLOR = -1;

export class GarbledFrames extends Error {}

/** Checks every value, since the student's code could have written any of them. */
export function unpackFrames(
  data: Float64Array,
  strings: readonly string[],
  firstTick: number,
): Frame[] {
  const read = new Reader(data, strings);
  const frames: Frame[] = [];
  let frame: Frame = { tick: firstTick, commands: [], cues: [] };
  let hitShape: HitShape = "box";
  while (!read.done) {
    const code = read.number();
    if (code === END_OF_FRAME) {
      frames.push(frame);
      frame = { tick: frame.tick + 1, commands: [], cues: [] };
      hitShape = "box";
    } else if (code === HIT_SHAPE) {
      hitShape = read.from(HIT_SHAPES);
    } else if (code === IGNORED_KEY) {
      frame.ignoredKey = read.text();
    } else if (frame.commands.length + frame.cues.length >= MAX_RECORDS_PER_FRAME) {
      throw new GarbledFrames();
    } else if (code === CUE) {
      frame.cues.push({ action: read.from(CUE_ACTIONS), name: read.text(), value: read.number() });
    } else {
      const command = readCommand(code, read);
      if (hitShape !== "box" && code !== TEXT) command.hitShape = hitShape;
      frame.commands.push(command);
    }
  }
  return frames;
}

function readCommand(code: number, read: Reader): DrawCommand {
  const id = read.whole(0, Number.MAX_SAFE_INTEGER);
  const alpha = read.fraction();
  const x = read.number();
  const y = read.number();
  if (code === TEXT) {
    const [text, size, color] = [read.text(), read.number(), read.whole(0, 0xffffff)];
    const [align, bold] = [read.from(TEXT_ALIGNS), read.whole(0, 1) === 1];
    const outline = read.whole(NO_COLOR, 0xffffff);
    const outlineColor = outline === NO_COLOR ? null : outline;
    return { kind: "text", id, alpha, x, y, text, size, color, align, bold, outlineColor };
  }
  const width = read.number();
  const height = read.number();
  if (code === SPRITE) {
    const [image, animation, rotation] = [read.text(), read.text(), read.number()];
    return { kind: "sprite", id, alpha, x, y, width, height, image, animation, rotation };
  }
  if (code === RECT) {
    return { kind: "rect", id, alpha, x, y, width, height, color: read.whole(0, 0xffffff) };
  }
  if (code !== SHADER) throw new GarbledFrames();
  const [vertex, fragment] = [read.text(), read.text()];
  const uniforms = Object.fromEntries(
    read.list(() => [read.text(), read.list(() => read.number())]),
  );
  return { kind: "shader", id, alpha, x, y, width, height, vertex, fragment, uniforms };
}

class Reader {
  private at = 0;

  constructor(
    private readonly data: Float64Array,
    private readonly strings: readonly string[],
  ) {}

  get done(): boolean {
    return this.at >= this.data.length;
  }

  number(): number {
    const value = this.data[this.at++];
    if (!Number.isFinite(value)) throw new GarbledFrames();
    // A small integer takes no memory of its own. This also turns -0 into 0, as JSON would.
    const integer = value | 0;
    return integer === value ? integer : value;
  }

  fraction(): number {
    const value = this.number();
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }

  whole(low: number, high: number): number {
    const value = this.number();
    if (!Number.isInteger(value) || value < low || value > high) throw new GarbledFrames();
    return value;
  }

  from<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)];
  }

  text(): string {
    return this.from(this.strings);
  }

  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let left = this.whole(0, MAX_UNIFORM_NUMBERS); left > 0; left--) items.push(item());
    return items;
  }
}
