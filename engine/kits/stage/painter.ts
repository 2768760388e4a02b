import {
  CUE_ACTIONS,
  HIT_SHAPES,
  TEXT_ALIGNS,
  type Box,
  type CueAction,
  type HitShape,
  type ShaderCommand,
  type TextAlign,
} from "../../core/frame";
import * as packed from "../../core/packed-frames";
import { host } from "./host";
import { StudentMistake } from "./student-mistake";

// Kits check their arguments first: a value that is wrong here only reads as "garbled" outside.

const MAX_KEPT_STRINGS = 4096;
const ALIGN_CODES = Object.fromEntries(TEXT_ALIGNS.map((align, code) => [align, code]));
const LONGEST_FIXED_RECORD = 11;
/** `data` always has this much room, or what is left of it in this frame, so no record need ask. */
const ROOM_FOR_A_FRAME = (packed.MAX_RECORDS_PER_FRAME + 1) * LONGEST_FIXED_RECORD;

// In the sandbox an object costs as much as eight calls, and a call as much as two writes here. So
// the functions that run for every thing on every tick take plain values, and call nothing.
let capacity = 2 * ROOM_FOR_A_FRAME;
let data = new Float64Array(capacity);
/** `field3[at]` is `data[at + 3]`, without the sum. */
let [field1, field2, field3, field4, field5, field6, field7, field8, field9, field10] = fields();
let used = 0;
let recordsThisFrame = 0;
/** Past this many in a frame, `mindRecord` is told of each. */
let unmindedRecords = packed.MAX_RECORDS_PER_FRAME;
let watcher: ((code: number) => void) | undefined;
let strings: Record<string, number | undefined> = Object.create(null);
let stringCount = 0;

export function paintSprite(
  id: number,
  alpha: number,
  x: number,
  y: number,
  width: number,
  height: number,
  image: string,
  animation: string,
  rotation: number,
): void {
  if (++recordsThisFrame > unmindedRecords) mindRecord(packed.SPRITE);
  const at = used;
  data[at] = packed.SPRITE;
  field1[at] = id;
  field2[at] = alpha;
  field3[at] = x;
  field4[at] = y;
  field5[at] = width;
  field6[at] = height;
  field7[at] = strings[image] ?? indexOf(image);
  field8[at] = strings[animation] ?? indexOf(animation);
  field9[at] = rotation;
  // A record counts only once `used` moves past it, so an error leaves no half of one.
  used = at + 10;
}

export function paintRect(
  id: number,
  alpha: number,
  x: number,
  y: number,
  width: number,
  height: number,
  color: number,
): void {
  if (++recordsThisFrame > unmindedRecords) mindRecord(packed.RECT);
  const at = used;
  data[at] = packed.RECT;
  field1[at] = id;
  field2[at] = alpha;
  field3[at] = x;
  field4[at] = y;
  field5[at] = width;
  field6[at] = height;
  field7[at] = color;
  used = at + 8;
}

export function paintText(
  id: number,
  alpha: number,
  x: number,
  y: number,
  text: string,
  size: number,
  color: number,
  align: TextAlign,
  bold: boolean,
  outlineColor: number | null,
): void {
  if (++recordsThisFrame > unmindedRecords) mindRecord(packed.TEXT);
  const at = used;
  data[at] = packed.TEXT;
  field1[at] = id;
  field2[at] = alpha;
  field3[at] = x;
  field4[at] = y;
  field5[at] = strings[text] ?? indexOf(text.slice(0, packed.MAX_TEXT_LENGTH));
  field6[at] = size;
  field7[at] = color;
  field8[at] = ALIGN_CODES[align] ?? -1;
  field9[at] = bold ? 1 : 0;
  field10[at] = outlineColor ?? packed.NO_COLOR;
  used = at + 11;
}

export function paintShader(
  id: number,
  { x, y, width, height }: Box,
  { vertex, fragment }: Pick<ShaderCommand, "vertex" | "fragment">,
  uniforms: ShaderCommand["uniforms"],
): void {
  if (++recordsThisFrame > unmindedRecords) mindRecord(packed.SHADER);
  const names = Object.keys(uniforms);
  makeRoom(names.length * (packed.MAX_UNIFORM_NUMBERS + 2));
  let at = used;
  data[at] = packed.SHADER;
  field1[at] = id;
  field2[at] = 1;
  field3[at] = x;
  field4[at] = y;
  field5[at] = width;
  field6[at] = height;
  field7[at] = strings[vertex] ?? indexOf(vertex);
  field8[at] = strings[fragment] ?? indexOf(fragment);
  field9[at] = names.length;
  at += 10;
  for (let place = 0; place < names.length; place++) {
    const name = names[place];
    const numbers = uniforms[name];
    data[at] = strings[name] ?? indexOf(name);
    field1[at] = numbers.length;
    field2.set(numbers, at);
    at += numbers.length + 2;
  }
  used = at;
}

export function cue(action: CueAction, name: string, value = 1): void {
  if (++recordsThisFrame > unmindedRecords) mindRecord(packed.CUE);
  data.set([packed.CUE, CUE_ACTIONS.indexOf(action), indexOf(name), value], used);
  used += 4;
}

/** What the things drawn from here to the end of the frame collide as. */
export function useHitShape(shape: HitShape): void {
  note(packed.HIT_SHAPE, HIT_SHAPES.indexOf(shape));
}

export function ignoreKey(key: string): void {
  note(packed.IGNORED_KEY, indexOf(key));
}

export function endFrame(): void {
  watcher?.(packed.END_OF_FRAME);
  data[used++] = packed.END_OF_FRAME;
  recordsThisFrame = 0;
  if (used + ROOM_FOR_A_FRAME > capacity) makeRoom(0);
}

/** Hands over all that was drawn since the last call. */
export function drain(): ArrayBuffer {
  const drawn = data.buffer.slice(0, used * data.BYTES_PER_ELEMENT);
  used = 0;
  if (stringCount > MAX_KEPT_STRINGS) [strings, stringCount] = [Object.create(null), 0];
  return drawn;
}

/** Tells `listener` the code of each record from now on. A game that nobody watches pays nothing. */
export function watchRecords(listener: (code: number) => void): void {
  [watcher, unmindedRecords] = [listener, 0];
}

/** A record that is neither seen nor heard, so no watcher is told of it. */
function note(code: number, value: number): void {
  if (++recordsThisFrame > packed.MAX_RECORDS_PER_FRAME) throw tooManyRecords();
  data[used] = code;
  field1[used] = value;
  used += 2;
}

function mindRecord(code: number): void {
  watcher?.(code);
  if (recordsThisFrame > packed.MAX_RECORDS_PER_FRAME) throw tooManyRecords();
}

function tooManyRecords(): StudentMistake {
  return new StudentMistake(
    `More than ${packed.MAX_RECORDS_PER_FRAME} things were drawn or played on one tick. ` +
      "Look for a loop that never ends, or a list that only ever grows.",
  );
}

function makeRoom(length: number): void {
  const wanted = used + length + ROOM_FOR_A_FRAME;
  if (wanted <= capacity) return;
  const larger = new Float64Array(2 * wanted);
  larger.set(data);
  [data, capacity] = [larger, larger.length];
  [field1, field2, field3, field4, field5, field6, field7, field8, field9, field10] = fields();
}

function fields(): Float64Array[] {
  return Array.from({ length: LONGEST_FIXED_RECORD - 1 }, (_, at) => data.subarray(at + 1));
}

function indexOf(text: string): number {
  const known = strings[text];
  if (known !== undefined) return known;
  host.name(stringCount, text);
  return (strings[text] = stringCount++);
}
