import { deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { writeWhole } from "../../../system/writing";
import { PAGE_NAME } from "./addresses";

/** The same input gives the same bytes. */
const mtime = new Date(2000, 0, 1, 12);
/** That time, as a zip's first entry has it. */
const OUR_STAMP = { at: 10, hex: "00602128" };
const EMPTY_ZIP = "PK\x05\x06";
const DEFLATE = 8;

/** Node's own zlib packs several times faster than fflate does. */
class QuicklyPacked extends ZipPassThrough {
  override compression = DEFLATE;
  override mtime = mtime;

  protected override process(bytes: Uint8Array, isLast: boolean): void {
    this.ondata(null, deflateRawSync(bytes, { level: 3 }), isLast);
  }
}

export function isOurZip(start: Buffer): boolean {
  const { at, hex } = OUR_STAMP;
  return start.toString("hex", at, at + 4) === hex || start.toString("latin1", 0, 4) === EMPTY_ZIP;
}

/** `pages` is read one at a time, so that a class never has to fit in memory. */
export function writeFeedbackZip(
  file: string,
  pages: Iterable<{ entry: string; page: Uint8Array }>,
): void {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  function* bytes(): Generator<Uint8Array> {
    for (const { entry, page } of pages) {
      const packed = new QuicklyPacked(entry);
      zip.add(packed);
      const isZip = entry.endsWith(".zip");
      packed.push(isZip ? zipSync({ [PAGE_NAME]: page }, { mtime, level: 0 }) : page, true);
      yield* pieces.splice(0);
    }
    zip.end();
    yield* pieces;
  }
  writeWhole(file, bytes());
}
