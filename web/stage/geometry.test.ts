import { expect } from "chai";
import fc from "fast-check";
import { commandAt, fit } from "./geometry";

describe("the picture's geometry", () => {
  it("fills its room one way, in whole pixels of the display, and keeps the game's shape", () => {
    const side = fc.integer({ min: 100, max: 4000 });
    const size = fc.record({ width: side, height: side });
    const property = fc.property(
      size,
      size,
      fc.constantFrom(1, 1.25, 1.5, 2, 2.625),
      (screen, room, ratio) => {
        const { width, height } = fit(screen, room, ratio);
        const spare = [room.width * ratio - width, room.height * ratio - height];
        expect([width % 1, height % 1]).to.eql([0, 0]);
        expect(Math.min(...spare)).to.be.within(0, 1);
        expect(Math.abs(width * screen.height - height * screen.width)).to.be.below(
          Math.max(screen.width, screen.height),
        );
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("picks the frontmost thing that can be seen", () => {
    const rect = (id, x, width, alpha = 1) =>
      ({ kind: "rect", id, x, y: 0, width, height: 9, alpha, color: 0 }) as const;
    const frame = {
      tick: 1,
      cues: [],
      commands: [rect(1, 0, 50), rect(2, 20, -10), rect(3, 0, 50, 0)],
    };
    expect([5, 15, 50].map((x) => commandAt(frame, { x, y: 1 })?.id)).to.eql([1, 2, undefined]);
  });
});
