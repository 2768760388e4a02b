import { gzipSync } from "node:zlib";
import { expect } from "chai";
import { bytesOf, holds } from "./artwork";
import { rgbaOf } from "./palette";
import { sprite } from "./sprite";
import { effect, hertz, levelled, mix, SAMPLE_RATE, tone } from "./synth";

describe("the art tools", () => {
  const legend = { r: 196, b: 21 };

  it("knows xterm's colours", () => {
    expect(rgbaOf(208)).to.deep.equal([255, 135, 0, 255]);
    expect(rgbaOf([236, 0.5])).to.deep.equal([48, 48, 48, 128]);
    expect(() => rgbaOf(15)).to.throw("16 to 255");
  });

  it("turns pictures clockwise", () => {
    expect(sprite("rb. ...", legend).turned(1)).to.deep.equal(sprite(".r .b ..", legend));
  });

  it("names the faulty row of a grid", () => {
    expect(() => sprite("rb rbr", legend)).to.throw('"rbr"');
    expect(() => sprite("rb rx", legend)).to.throw('"rx"');
  });

  it("plays a note at its pitch", () => {
    const sound = tone({ wave: "square", pitch: hertz("C#5"), seconds: 1 });
    const cycles = sound.filter((sample, index) => sample > 0 && sound[index - 1] <= 0).length;
    expect(cycles).to.be.closeTo(554, 1);
  });

  it("carries the end of a loop round to its start", () => {
    const loop = mix([[2 / SAMPLE_RATE, Float64Array.of(1, 2, 3)]], 4 / SAMPLE_RATE);
    expect([...loop]).to.deep.equal([3, 0, 1, 2]);
  });

  it("makes an effect smaller, with rounding far under its tail as under its attack", () => {
    const sound = levelled(tone({ wave: "noise", seconds: 1, halfLife: 0.2 }), 0.7);
    const rounded = effect(sound, 0.7);
    const power = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);
    const noise = rounded.map((sample, index) => sample - sound[index]);
    for (const from of [0, 0.8 * SAMPLE_RATE]) {
      const [signal, error] = [sound, noise].map((all) => power(all.subarray(from, from + 2000)));
      expect(10 * Math.log10(signal / error)).to.be.above(47);
    }
    expect(gzipSync(bytesOf(rounded)).length).to.be.below(0.8 * gzipSync(bytesOf(sound)).length);
  });

  it("refuses a sound that would clip", () => {
    expect(() => bytesOf(Float64Array.of(1.1))).to.throw("levelled()");
    expect(() => bytesOf(Float64Array.of(NaN))).to.throw("levelled()");
  });

  it("tells a changed piece from a rounding difference", () => {
    const picture = bytesOf(sprite("rb br", legend));
    expect(holds(picture, sprite("rb br", legend))).to.be.true;
    expect(holds(picture, sprite("rb bb", legend))).to.be.false;
    expect(holds(picture, sprite("rbbr", legend))).to.be.false;
    const sound = bytesOf(Float64Array.of(0, 0));
    expect(holds(sound, Float64Array.of(0, 1 / 32767))).to.be.true;
    expect(holds(sound, Float64Array.of(0, 2 / 32767))).to.be.false;
    expect(holds(sound, Float64Array.of(0))).to.be.false;
    expect(holds(bytesOf(["<o>"]), ["<O>"])).to.be.false;
  });
});
