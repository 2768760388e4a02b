import { Buffer } from "node:buffer";
import { expect } from "chai";
import fc from "fast-check";
import { zlibSync } from "fflate";
import { damaged, fuzz } from "../testing/fuzz";
import { inspectPng } from "./media-files";
import { decodePng } from "./png";

const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const KINDS = [
  { type: GREY, channels: 1, depths: [1, 2, 4, 8, 16] },
  { type: RGB, channels: 3, depths: [8, 16] },
  { type: PALETTE, channels: 1, depths: [1, 2, 4, 8] },
  { type: GREY_ALPHA, channels: 2, depths: [8, 16] },
  { type: RGBA, channels: 4, depths: [8, 16] },
];
/** Which pass each pixel of an 8x8 block belongs to. */
const ADAM7 = "16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777".split(" ");

const bigEndian = (value, bytes) => [
  ...Buffer.from(value.toString(16).padStart(bytes * 2, "0"), "hex"),
];
const chunk = (type, bytes) => [
  ...bigEndian(bytes.length, 4),
  ...Buffer.from(type),
  ...bytes,
  0,
  0,
  0,
  0,
];

/** `pixels` holds rows of lists of samples. */
function write({ pixels, type, depth, interlaced, extra = [], surplus = 0 }) {
  const pack = (row) => {
    const bits = row.flat().map((sample) => sample.toString(2).padStart(depth, "0"));
    const bytes = bits.join("").match(/.{1,8}/g) ?? [];
    return bytes.length ? [0, ...bytes.map((byte) => parseInt(byte.padEnd(8, "0"), 2))] : [];
  };
  const inPass = (pass) =>
    pixels.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass));
  const rows = interlaced ? [..."1234567"].flatMap(inPass) : pixels;
  const size = [...bigEndian(pixels[0].length, 4), ...bigEndian(pixels.length, 4)];
  return Uint8Array.from([
    ...[137, 80, 78, 71, 13, 10, 26, 10],
    ...chunk("IHDR", [...size, depth, type, 0, 0, Number(interlaced)]),
    ...extra,
    ...chunk(
      "IDAT",
      zlibSync(Buffer.concat([Buffer.from(rows.flatMap(pack)), Buffer.alloc(surplus)])),
    ),
    ...chunk("IEND", []),
  ]);
}

describe("decodePng", () => {
  for (const { type, channels, depths } of KINDS) {
    it(`reads colour type ${type} at every depth, interlaced or not, with transparency`, () => {
      for (const [depth, interlaced] of depths.flatMap((d) => [
        [d, false],
        [d, true],
      ])) {
        const most = 2 ** depth - 1;
        const pixels = Array.from({ length: 11 }, (_, y) =>
          Array.from({ length: 13 }, (_, x) =>
            Array.from(
              { length: channels },
              (_, c) => (x * 7919 + y * 104729 + c * 613 + ((x * y) >> 1)) % (most + 1),
            ),
          ),
        );
        const key = pixels[2][3];
        const entries = Array.from({ length: 256 }, (_, index) => [index, 255 - index, 7]);
        const keyed = chunk(
          "tRNS",
          key.flatMap((sample) => bigEndian(sample, 2)),
        );
        const palette = [...chunk("PLTE", entries.flat()), ...chunk("tRNS", [99])];
        const extra = type === PALETTE ? palette : type === GREY || type === RGB ? keyed : [];
        const expected = pixels.flat().flatMap((samples) => {
          if (type === PALETTE) return [...entries[samples[0]], samples[0] === 0 ? 99 : 255];
          const levels = samples.map((sample) => Math.round((sample * 255) / most));
          const color = channels < 3 ? [levels[0], levels[0], levels[0]] : levels.slice(0, 3);
          return [
            ...color,
            channels % 2 === 0 ? levels.at(-1) : `${samples}` === `${key}` ? 0 : 255,
          ];
        });
        const bitmap = decodePng(write({ pixels, type, depth, interlaced, extra }));
        expect([...bitmap.data], `depth ${depth}, interlaced ${interlaced}`).to.eql(expected);
      }
    });
  }

  const good = write({
    pixels: [
      [[1], [0]],
      [[0], [1]],
    ],
    type: GREY,
    depth: 1,
    interlaced: true,
  });

  it("refuses what is no picture, is cut short, or claims to be vast", () => {
    const vast = Uint8Array.from(good);
    vast.set([0, 1, 0, 0, 0, 1, 0, 0], 16);
    expect(decodePng(good)).to.include({ width: 2, height: 2 });
    for (const bytes of [new Uint8Array(), Buffer.from("GIF89a"), good.slice(0, 45), vast]) {
      expect(decodePng(bytes)).to.equal(undefined);
    }
  });

  it("unpacks no more than the picture needs", () => {
    const picture = { pixels: [[[9]]], type: GREY, depth: 8, interlaced: false };
    const swollen = write({ ...picture, surplus: 2 ** 25 });
    // A decoder that read to the end, or read the colour profile, would meet these and give up.
    swollen.fill(0xff, swollen.length - 2000, swollen.length - 16);
    const profiled = write({ ...picture, extra: chunk("iCCP", [97, 0, 0, 1, 2, 3]) });
    for (const bytes of [swollen, profiled])
      expect([...decodePng(bytes).data]).to.eql([9, 9, 9, 255]);
  });

  it("answers a damaged file with a whole bitmap of its stated size, or with nothing", () => {
    const side = fc.integer({ min: 1, max: 9 });
    const files = fc
      .tuple(fc.constantFrom(...KINDS), fc.nat(), fc.boolean(), side, side)
      .map(([{ type, channels, depths }, pick, interlaced, width, height]) => {
        const pixels = Array(height).fill(Array(width).fill(Array(channels).fill(1)));
        const palette = [...chunk("PLTE", [1, 2, 3, 4, 5, 6]), ...chunk("tRNS", [9])];
        const extra = type === PALETTE ? palette : [];
        return write({ pixels, type, depth: depths[pick % depths.length], interlaced, extra });
      });
    const property = fc.property(damaged(files), (bytes) => {
      expect(inspectPng(bytes)).to.be.an("object");
      const bitmap = decodePng(bytes);
      if (!bitmap) return;
      const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
      expect([bitmap.width, bitmap.height, bitmap.data.length]).to.eql([
        width,
        height,
        width * height * 4,
      ]);
    });
    fuzz(property, 500);
  });
});
