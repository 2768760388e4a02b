import {
  CUE_ACTIONS,
  HIT_SHAPES,
  TEXT_ALIGNS,
  type CueAction,
  type HitShape,
  type RectCommand,
  type ShaderCommand,
  type SpriteCommand,
  type TextCommand,
} from "../../core/frame";
import * as packed from "../../core/packed-frames";
import { host } from "./host";
import { StudentMistake } from "./student-mistake";

// Kits check their arguments first: a value that is wrong here only reads as "garbled" outside.

const MAX_KEPT_STRINGS = 4096;
const LONGEST_FIXED_RECORD = 11;

// In the sandbox, even `data.length` is a call.
let capacity = 4096;
let data = new Float64Array(capacity);
let used = 0;
let recordsThisFrame = 0;
const strings = new Map<string, number>();
let timesStringsCleared = 0;
let begin = beginRecord;

/** Draws one look of a sprite at a place. */
export type Stamp = (id: number, x: number, y: number) => void;

export function drawSprite(sprite: Omit<SpriteCommand, "kind">): void {
  let at = begin(packed.SPRITE);
  const out = data;
  out[at++] = sprite.id;
  out[at++] = sprite.alpha;
  out[at++] = sprite.x;
  out[at++] = sprite.y;
  out[at++] = sprite.width;
  out[at++] = sprite.height;
  out[at++] = strings.get(sprite.image) ?? indexOf(sprite.image);
  out[at++] = strings.get(sprite.animation) ?? indexOf(sprite.animation);
  out[at++] = sprite.rotation;
  used = at;
}

/** For an upright, solid sprite that only moves. In the sandbox, this is much quicker than `drawSprite`. */
export function stampOf(
  look: Pick<SpriteCommand, "image" | "animation" | "width" | "height">,
): Stamp {
  const { width, height } = look;
  let [image, animation, namedAt] = [0, 0, -1];
  return (id, x, y) => {
    if (namedAt !== timesStringsCleared) {
      [image, animation] = [indexOf(look.image), indexOf(look.animation)];
      namedAt = timesStringsCleared;
    }
    let at = begin(packed.SPRITE);
    const out = data;
    out[at++] = id;
    out[at++] = 1;
    out[at++] = x;
    out[at++] = y;
    out[at++] = width;
    out[at++] = height;
    out[at++] = image;
    out[at++] = animation;
    out[at++] = 0;
    used = at;
  };
}

export function drawRect(rect: Omit<RectCommand, "kind">): void {
  let at = begin(packed.RECT);
  const out = data;
  out[at++] = rect.id;
  out[at++] = rect.alpha;
  out[at++] = rect.x;
  out[at++] = rect.y;
  out[at++] = rect.width;
  out[at++] = rect.height;
  out[at++] = rect.color;
  used = at;
}

export function drawText(text: Omit<TextCommand, "kind">): void {
  let at = begin(packed.TEXT);
  const out = data;
  out[at++] = text.id;
  out[at++] = text.alpha;
  out[at++] = text.x;
  out[at++] = text.y;
  out[at++] = strings.get(text.text) ?? indexOf(text.text.slice(0, packed.MAX_TEXT_LENGTH));
  out[at++] = text.size;
  out[at++] = text.color;
  out[at++] = TEXT_ALIGNS.indexOf(text.align);
  out[at++] = text.bold ? 1 : 0;
  out[at++] = text.outlineColor ?? packed.NO_COLOR;
  used = at;
}

export function drawShader(quad: Omit<ShaderCommand, "kind">): void {
  const names = Object.keys(quad.uniforms);
  const values = [quad.id, quad.alpha, quad.x, quad.y, quad.width, quad.height];
  values.push(indexOf(quad.vertex), indexOf(quad.fragment), names.length);
  for (const name of names) {
    values.push(indexOf(name), quad.uniforms[name].length, ...quad.uniforms[name]);
  }
  write(packed.SHADER, values);
}

export function cue(action: CueAction, name: string, value = 1): void {
  write(packed.CUE, [CUE_ACTIONS.indexOf(action), indexOf(name), value]);
}

/** What the things drawn from here to the end of the frame collide as. */
export function useHitShape(shape: HitShape): void {
  note(packed.HIT_SHAPE, HIT_SHAPES.indexOf(shape));
}

export function ignoreKey(key: string): void {
  note(packed.IGNORED_KEY, indexOf(key));
}

export function endFrame(): void {
  recordsThisFrame = 0;
  used = begin(packed.END_OF_FRAME);
  recordsThisFrame = 0;
}

/** Hands over all that was drawn since the last call. */
export function drain(): ArrayBuffer {
  const drawn = data.buffer.slice(0, used * data.BYTES_PER_ELEMENT);
  used = 0;
  if (strings.size > MAX_KEPT_STRINGS) {
    strings.clear();
    timesStringsCleared++;
  }
  return drawn;
}

/** Tells `listener` the code of each record from now on. A game that nobody watches pays nothing. */
export function watchRecords(listener: (code: number) => void): void {
  begin = (code, length) => {
    listener(code);
    return beginRecord(code, length);
  };
}

function write(code: number, values: number[]): void {
  const at = begin(code, values.length + 1);
  data.set(values, at);
  used = at + values.length;
}

/** A record that is neither seen nor heard, so no watcher is told of it. */
function note(code: number, value: number): void {
  const at = beginRecord(code);
  data[at] = value;
  used = at + 1;
}

/** Starts a record. It counts only once `used` moves past it, so an error leaves no half of one. */
function beginRecord(code: number, length = LONGEST_FIXED_RECORD): number {
  if (++recordsThisFrame > packed.MAX_RECORDS_PER_FRAME) {
    throw new StudentMistake(
      `More than ${packed.MAX_RECORDS_PER_FRAME} things were drawn or played on one tick. ` +
        "Look for a loop that never ends, or a list that only ever grows.",
    );
  }
  if (used + length > capacity) {
    const larger = new Float64Array(2 * (used + length));
    larger.set(data);
    data = larger;
    capacity = larger.length;
  }
  data[used] = code;
  return used + 1;
}

function indexOf(text: string): number {
  let index = strings.get(text);
  if (index === undefined) {
    index = strings.size;
    host.name(index, text);
    strings.set(text, index);
  }
  return index;
}
