import { expect } from "chai";
import fc from "fast-check";
import { Grid } from "../grid";
import { png, sprite } from "../testing/fixtures";
import { ColorSurface } from "./color-surface";
import { Pictures } from "./pictures";
import { placementOf } from "./stamp";
import { fitViewport } from "./viewport";

describe("ColorSurface", () => {
  it("paints a solid picture by rows just as it does pixel by pixel", () => {
    const area = { x: 0, y: 0, width: 40, height: 11 };
    const viewport = fitViewport({ width: 480, height: 264 }, area, Infinity);
    const pictures = new Pictures({ "solid.png": png("rgb", "wrg"), "holed.png": png("r.", "gb") });
    const cellsAfter = (paint) => {
      const [surface, grid] = [new ColorSurface(viewport, pictures), new Grid(area)];
      surface.rect({ x: 0, y: 0, width: 480, height: 264, color: 0x123456, alpha: 1 });
      paint(surface);
      surface.copyTo(grid);
      return JSON.stringify(grid);
    };
    const between = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((it) => it / 2);
    const [place, side] = [between(-500, 500), between(1, 700)];
    const boxes = fc.record({ x: place, y: place, width: side, height: side });
    fc.assert(
      fc.property(fc.constantFrom("solid", "holed"), boxes, (image, box) => {
        const one = sprite(image, box);
        const [stamp, placement] = [pictures.stamp(one, viewport), placementOf(one, viewport)];
        expect(cellsAfter((surface) => surface.sprite(one))).to.equal(
          cellsAfter((surface) => surface.stamp(stamp, placement)),
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
