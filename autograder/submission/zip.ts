// The one zip reader, for a browser's bytes and for a download of gigabytes alike. The libraries
// with random access are asynchronous, and fflate's reader checks no CRC and hides links.
import { crc32 } from "@exodus/bytes/crc.js";
import { Inflate } from "fflate";
import { UserError } from "../../engine/core/fault";

/** A zip's bytes, wherever they are. A read past the end comes back short. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Uint8Array;
}

/** One item of a zip's directory. */
export interface ZipRecord {
  /** Where this record and the next one are. */
  at: number;
  next: number;
  /** With forward slashes. A folder's ends in one. */
  path: string;
  size: number;
  packedSize: number;
  headerAt: number;
  crc: number;
  method: number;
  encrypted: boolean;
  isLink: boolean;
}

const SIGNATURES = { file: 0x04034b50, record: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 };
const EXTRAS = { zip64: 0x0001, unicodePath: 0x7075 };
const SEE_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const [UNIX_TYPE, UNIX_LINK] = [0xf000, 0xa000];
/** Deflate packs a thousand to one at best, so a lying size is caught within 16 MB. */
const CHUNK_BYTES = 16 * 1024;

export class Zip {
  private readonly start: number;
  private readonly end: number;

  constructor(
    private readonly source: ByteSource,
    readonly name: string,
  ) {
    const tailLength = Math.min(source.size, 22 + 0xffff);
    const tail = this.view(source.size - tailLength, tailLength);
    let at = tailLength - 22;
    while (at >= 0 && tail.getUint32(at, true) !== SIGNATURES.end) at--;
    if (at < 0) throw this.damaged();
    let directoryEnd = source.size - tailLength + at;
    let length = tail.getUint32(at + 12, true);
    this.start = tail.getUint32(at + 16, true);
    if (at >= 20 && tail.getUint32(at - 20, true) === SIGNATURES.locator) {
      directoryEnd = uint64(tail, at - 12);
      const end64 = this.view(directoryEnd, 56);
      [length, this.start] = [uint64(end64, 40), uint64(end64, 48)];
    }
    this.end = this.start + length;
    // A zip that is cut short can end in the directory of a zip inside it.
    if (this.end !== directoryEnd) throw this.damaged();
  }

  *records(): Generator<ZipRecord> {
    for (let at = this.start; at < this.end;) {
      const record = this.recordAt(at);
      yield record;
      at = record.next;
    }
  }

  recordAt(at: number): ZipRecord {
    const fixed = this.view(at, 46);
    if (fixed.getUint32(0, true) !== SIGNATURES.record) throw this.damaged();
    const [nameLength, extraLength] = [fixed.getUint16(28, true), fixed.getUint16(30, true)];
    const name = bytesOf(this.view(at + 46, nameLength));
    const extras = this.view(at + 46 + nameLength, extraLength);
    const wide = findExtra(extras, EXTRAS.zip64);
    let wideAt = -8;
    const [size, packedSize, headerAt] = [24, 20, 42].map((offset) => {
      const value = fixed.getUint32(offset, true);
      if (value !== SEE_ZIP64) return value;
      if (!wide || (wideAt += 8) + 8 > wide.byteLength) throw this.damaged();
      return uint64(wide, wideAt);
    });
    const unicode = findExtra(extras, EXTRAS.unicodePath);
    const isCurrent =
      unicode && unicode.byteLength > 5 && unicode.getUint32(1, true) === crc32(name);
    return {
      at,
      next: at + 46 + nameLength + extraLength + fixed.getUint16(32, true),
      path: decodeName(isCurrent ? bytesOf(unicode).subarray(5) : name),
      size,
      packedSize,
      headerAt,
      crc: fixed.getUint32(16, true),
      method: fixed.getUint16(10, true),
      encrypted: (fixed.getUint16(8, true) & 1) === 1,
      isLink: (fixed.getUint16(40, true) & UNIX_TYPE) === UNIX_LINK,
    };
  }

  /** Allocates `record.size` bytes, so check that first. */
  unpack(record: ZipRecord): Uint8Array {
    const { path, method, size, packedSize, headerAt } = record;
    if (record.encrypted) {
      throw new UserError(`${this.name} is encrypted. Make the zip again without a password.`);
    }
    if (method !== STORED && method !== DEFLATED) {
      throw new UserError(
        `${this.name} is packed in an unusual way (method ${method}). Make an ordinary zip.`,
      );
    }
    const header = this.view(headerAt, 30);
    const isSound = header.getUint32(0, true) === SIGNATURES.file && packedSize <= 2 * size + 1024;
    if (!isSound) throw this.damaged(path);
    const dataAt = headerAt + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = bytesOf(this.view(dataAt, packedSize));
    const bytes = method === STORED ? new Uint8Array(packed) : inflateUpTo(packed, size);
    if (bytes?.length !== size || crc32(bytes) !== record.crc) throw this.damaged(path);
    return bytes;
  }

  private view(offset: number, length: number): DataView {
    if (offset + length > this.source.size) throw this.damaged();
    const bytes = this.source.read(offset, length);
    if (bytes.length < length) throw this.damaged();
    return new DataView(bytes.buffer, bytes.byteOffset, length);
  }

  private damaged(path?: string): UserError {
    const cause = path ? `is damaged at ${path}` : "is damaged, cut short or not a zip";
    return new UserError(`${this.name} ${cause}. Make or download the zip again.`);
  }
}

const DOS_FROM_0X80 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Windows writes names in the DOS code page and with backslashes; macOS takes accents apart. */
export function decodeName(bytes: Uint8Array): string {
  let name: string;
  try {
    name = UTF_8.decode(bytes);
  } catch {
    name = Array.from(
      bytes,
      (byte) => DOS_FROM_0X80[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
  return name.normalize("NFC").replaceAll("\\", "/");
}

function inflateUpTo(packed: Uint8Array, most: number): Uint8Array | undefined {
  const bytes = new Uint8Array(most);
  let length = 0;
  // `set` throws as soon as there is more than the directory said.
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      inflate.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  return bytes.subarray(0, length);
}

function findExtra(extras: DataView, id: number): DataView | undefined {
  for (let at = 0; at + 4 <= extras.byteLength;) {
    const length = Math.min(extras.getUint16(at + 2, true), extras.byteLength - at - 4);
    if (extras.getUint16(at, true) === id) {
      return new DataView(extras.buffer, extras.byteOffset + at + 4, length);
    }
    at += 4 + length;
  }
  return undefined;
}

function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function bytesOf(view: DataView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
