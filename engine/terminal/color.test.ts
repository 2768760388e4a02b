import { expect } from "chai";
import fc from "fast-check";
import { contrast, paletteIndex, standOut } from "./color";

describe("colours", () => {
  it("finds each of the palette's own colours exactly", () => {
    const levels = [0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff];
    const cube = levels.flatMap((r) =>
      levels.flatMap((g) => levels.map((b) => (r << 16) | (g << 8) | b)),
    );
    const greys = Array.from({ length: 24 }, (_, step) => (8 + 10 * step) * 0x010101);
    [...cube, ...greys].forEach((color, at) => expect(paletteIndex(color)).to.equal(16 + at));
  });

  it("makes any text readable on any background, and leaves a readable one alone", () => {
    const color = fc.nat(0xffffff);
    const readable = fc.property(color, color, (background, wanted) => {
      const shown = standOut(wanted, background);
      return contrast(background, wanted) >= 4
        ? shown === wanted
        : contrast(background, shown) >= 4;
    });
    fc.assert(readable, { seed: 1 });
  });
});
