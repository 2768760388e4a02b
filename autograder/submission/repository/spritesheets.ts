import { crc32 } from "@exodus/bytes/crc.js";
import { encode } from "fast-png";
import * as z from "zod";
import { decodePng, emptyBitmap, type Bitmap } from "../../../engine/core/png";

export const SPRITESHEET = z.looseObject({
  spriteSheetImage: z.string(),
  columns: z.coerce.number().positive(),
  rows: z.coerce.number().positive(),
  animations: z.array(
    z.looseObject({
      name: z.string(),
      frames: z.array(z.looseObject({ index: z.coerce.number() })),
    }),
  ),
});

type Spritesheet = z.infer<typeof SPRITESHEET>;
type Cells = [index: number, png: Uint8Array][];

const MAX_CELLS = 100;
const MAX_REMEMBERED = 8;

/** A whole class hands in the same few sheets. */
const remembered = new Map<string, Cells | undefined>();

/** The cells that a sheet's animations show, as PNG files. Undefined if the picture is damaged. */
export function cutIntoCells(png: Uint8Array, sheet: Spritesheet): Cells | undefined {
  const used = sheet.animations.flatMap(({ frames }) => frames.map(({ index }) => index));
  const indexes = [...new Set([0, ...used])].slice(0, MAX_CELLS);
  const key = JSON.stringify([png.length, crc32(png), sheet.columns, sheet.rows, indexes]);
  if (!remembered.has(key)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    const bitmap = decodePng(png);
    remembered.set(key, bitmap && indexes.map((index) => [index, cellOf(bitmap, sheet, index)]));
  }
  return remembered.get(key);
}

/** Cells are counted row by row. One past the sheet's end is blank. */
function cellOf(bitmap: Bitmap, { columns, rows }: Spritesheet, index: number): Uint8Array {
  const share = (whole: number, parts: number): number =>
    Math.min(whole, Math.max(1, Math.floor(whole / parts)));
  const [width, height] = [share(bitmap.width, columns), share(bitmap.height, rows)];
  const { data } = emptyBitmap({ width, height });
  for (let y = 0; y < height; y++) {
    const row = Math.floor(index / columns) * height + y;
    const from = (row * bitmap.width + (index % columns) * width) * 4;
    data.set(bitmap.data.subarray(from, from + width * 4), y * width * 4);
  }
  return encode({ width, height, data, channels: 4, depth: 8 });
}
