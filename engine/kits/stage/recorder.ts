import { CUE, END_OF_FRAME } from "../../core/packed-frames";
import * as records from "../../core/trace-records";
import { host } from "./host";
import { watchIdentities } from "./identity";
import { currentTick } from "./loop";
import { watchRecords } from "./painter";
import { className, isForeign, preview } from "./preview";

// Only instrumented files call this. See `engine/trace`.

interface Recorder {
  value<T>(site: number, value: T): T;
  step(site: number): void;
  enter(site: number): void;
  leave<T>(site: number, value: T): T;
}

const MAX_STRING_LENGTH = 200;
const MAX_KNOWN_STRINGS = 20_000;

let drain = (): ArrayBuffer => new ArrayBuffer(0);
let counts: Float64Array<ArrayBuffer> | undefined;
let recorder: Recorder | undefined;

/** The records since the last call, or the counts so far. */
export function drainTrace(): ArrayBuffer {
  return counts ? counts.buffer.slice() : drain();
}

export function startCounting(length: number): Float64Array {
  return (counts ??= new Float64Array(length));
}

/** Objects show their contents from the tick `previewFrom` on, which is several times slower. */
export function startRecording(previewFrom: number): Recorder {
  return (recorder ??= newRecorder(previewFrom));
}

function newRecorder(previewFrom: number): Recorder {
  const { TAG_COUNT, NUMBER, OBJECT } = records;
  const end = 2 * records.MAX_RECORDS_PER_TICK;
  // One record may define a few strings first, and a full tick still takes its printed lines.
  const data = new Float64Array(2 * end);
  const strings = new Map<string, number>();
  const objects = new WeakMap<object, number>();
  let [used, stringCount, objectCount, depth, commands] = [0, 0, 0, 0, 0];
  /** Recording stops at this place in `data`, so 0 pauses it. */
  let limit = end;
  let previews = previewFrom <= 0;

  function put(head: number, payload: number): void {
    data[used++] = head;
    data[used++] = payload;
  }

  function stringIndex(whole: string): number {
    const known = strings.get(whole);
    if (known !== undefined) return known;
    const text = whole.slice(0, MAX_STRING_LENGTH);
    put(records.NEW_STRING, text.length);
    for (let at = 0; at < text.length; at++) put(records.NEW_STRING, text.charCodeAt(at));
    if (strings.size >= MAX_KNOWN_STRINGS) strings.clear();
    if (text === whole) strings.set(text, stringCount);
    return stringCount++;
  }

  /** Looking at an object can run the student's code, or throw. Neither may show. */
  function quietly<T>(look: (thing: object) => T, thing: object, fallback: T): T {
    limit = 0;
    try {
      return look(thing);
    } catch {
      return fallback;
    } finally {
      limit = end;
    }
  }

  function newObject(thing: object): number {
    const note = quietly(isForeign, thing, true) ? records.NEW_FOREIGN_OBJECT : records.NEW_OBJECT;
    put(note, stringIndex(quietly(className, thing, "Object")));
    objects.set(thing, objectCount);
    return objectCount++;
  }

  function putPrimitive(head: number, value: unknown): void {
    if (typeof value === "boolean") put(head + records.BOOLEAN, +value);
    else if (value === undefined) put(head + records.UNDEFINED, 0);
    else if (value === null) put(head + records.NULL, 0);
    else put(head + records.STRING, stringIndex(String(value)));
  }

  drain = () => {
    if (used >= end) put(records.CUT, 0);
    const drained = data.buffer.slice(0, used * data.BYTES_PER_ELEMENT);
    used = depth = 0;
    limit = end;
    previews = currentTick() + 1 >= previewFrom;
    return drained;
  };
  watchRecords((code) => {
    if (code === END_OF_FRAME) commands = 0;
    else if (depth > 0 && used < limit)
      put(code === CUE ? records.SOUNDED : records.DRAWN, commands);
    if (code !== END_OF_FRAME && code !== CUE) commands++;
  });
  watchIdentities((thing, id) => {
    if (used >= limit) return;
    put(records.IDENTITY, objects.get(thing) ?? newObject(thing));
    put(records.IDENTITY, id);
  });
  const { print } = host;
  host.print = (line) => {
    if (used < 1.5 * end) put(records.PRINTED, stringIndex(line));
    return print(line);
  };

  // Calls are what costs in the sandbox, so the common cases make none.
  return {
    value(site, value) {
      if (used >= limit) return value;
      if (typeof value === "number") {
        data[used++] = site * TAG_COUNT + NUMBER;
        data[used++] = value;
      } else if ((typeof value === "object" && value !== null) || typeof value === "function") {
        const number = objects.get(value) ?? newObject(value);
        if (previews) put(records.PREVIEW, stringIndex(quietly(preview, value, "")));
        if (value instanceof Array) put(records.LENGTH, value.length);
        data[used++] = site * TAG_COUNT + OBJECT;
        data[used++] = number;
      } else putPrimitive(site * TAG_COUNT, value);
      return value;
    },
    step(site) {
      if (used >= limit) return;
      data[used] = site * TAG_COUNT;
      used += 2;
    },
    enter(site) {
      depth++;
      if (used < limit) put(site * TAG_COUNT, 0);
    },
    leave(site, value) {
      depth--;
      if (used < limit) put(site * TAG_COUNT + records.LEAVE, 0);
      return value;
    },
  };
}
