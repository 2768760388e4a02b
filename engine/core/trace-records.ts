/**
 * A trace leaves the sandbox as pairs of numbers, a head and a payload. A head of 0 or more is
 * `site * TAG_COUNT + tag`, and a negative one is a note. `kits/stage/recorder.ts` is the writer.
 */
export const TAG_COUNT = 8;
export const NO_VALUE = 0;
export const NUMBER = 1;
export const STRING = 2;
export const BOOLEAN = 3;
export const UNDEFINED = 4;
export const NULL = 5;
export const OBJECT = 6;
export const LEAVE = 7;

/** The next string of the table. The payload is its length, and each character is a pair. */
export const NEW_STRING = -1;
/** The next object of the table. The payload is the string that names its class. */
export const NEW_OBJECT = -2;
/** The same, for an object of the kit's or of a given file's. */
export const NEW_FOREIGN_OBJECT = -3;
/** The string that shows the contents of the next value. */
export const PREVIEW = -4;
/** The length of the next value, an array. */
export const LENGTH = -5;
/** The payload is the command's index in its frame. */
export const DRAWN = -6;
export const SOUNDED = -7;
export const PRINTED = -8;
/** The payload is an object. The next pair's is the id that its draw commands carry. */
export const IDENTITY = -9;
/** The rest of this tick was too much to keep. */
export const CUT = -10;

export const MAX_RECORDS_PER_TICK = 40_000;
