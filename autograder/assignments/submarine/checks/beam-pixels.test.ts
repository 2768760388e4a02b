import { expect } from "chai";
import fc from "fast-check";
import { shapeOf } from "./beam-pixels";

const [WIDTH, HEIGHT, THICKNESS] = [300, 64, 40 / 578];

function paint(alphaAt: (x: number, y: number) => number) {
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const x = ((at % WIDTH) + 0.5) / WIDTH - 0.5;
    const y = (0.5 - (Math.floor(at / WIDTH) + 0.5) / HEIGHT) * THICKNESS;
    data[4 * at + 3] = 255 * alphaAt(x, y);
  }
  return shapeOf({ width: WIDTH, height: HEIGHT, data }, THICKNESS);
}

const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => min + (n * (max - min)) / 1000);
const FALLOFFS = {
  linear: (t) => 1 - t,
  smooth: (t) => (t > 1 ? 0 : 1 - t * t * (3 - 2 * t)),
  bell: (t) => Math.exp(-4 * t * t),
  glow: (t) => 0.1 / (t + 0.05),
  hard: (t) => Number(t < 0.25),
};

describe("The shape of a beam", () => {
  it("is measured for every wave that the handout allows, whatever its falloff", () => {
    const wave = fc.record({
      amplitude: between(0.004, 0.03),
      waves: between(2, 50),
      phase: between(0, 2 * Math.PI),
      reach: between(0.006, 0.1),
      falloff: fc.constantFrom(...Object.keys(FALLOFFS)),
    });
    const property = fc.property(wave, ({ amplitude, waves, phase, reach, falloff }) => {
      const shape = paint((x, y) => {
        const curve = amplitude * Math.sin(2 * Math.PI * waves * x + phase);
        return FALLOFFS[falloff](Math.abs(y - curve) / reach);
      });
      expect(shape.flaw).to.equal(undefined);
      expect(shape.waves).to.be.closeTo(waves, 0.4);
      expect(shape.amplitude).to.be.within(0.0025, amplitude + 0.002);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("is no wave for a straight beam that only pulses", () => {
    const shape = paint((x, y) => (1 - Math.abs(y) / 0.02) * (0.7 + 0.3 * Math.sin(40 * x)));
    expect(shape).to.eql({ amplitude: 0, waves: 0 });
  });
});
