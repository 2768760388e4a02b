import { expect } from "chai";
import fc from "fast-check";
import { END_OF_FRAME, GarbledFrames, RECT, SHADER, unpackFrames } from "./packed-frames";

describe("packed frames", () => {
  it("reads a shader's uniforms, and drops a frame that was not finished", () => {
    const shader = [SHADER, 7, 1, 2, 3, 4, 5, 0, 1, 1, 2, 2, 0.5, 0.25];
    const data = new Float64Array([...shader, END_OF_FRAME, RECT, 0, 1, 0, 0, 1, 1, 0]);
    const frames = unpackFrames(data, ["v", "f", "u_Color"], 9);
    expect(frames).to.have.lengthOf(1);
    expect(frames[0].tick).to.equal(9);
    expect(frames[0].commands[0]).to.deep.include({
      id: 7,
      vertex: "v",
      fragment: "f",
      uniforms: { u_Color: [0.5, 0.25] },
    });
  });

  it("turns any numbers into plain, finite frames, or calls them garbled", () => {
    const number = fc.oneof(
      { weight: 20, arbitrary: fc.nat(5) },
      { weight: 1, arbitrary: fc.double() },
    );
    let drawn = 0;
    const property = fc.property(fc.array(number, { maxLength: 14, size: "max" }), (numbers) => {
      try {
        const frames = unpackFrames(
          new Float64Array([...numbers, END_OF_FRAME]),
          ["a", "b", "c"],
          1,
        );
        expect(JSON.parse(JSON.stringify(frames))).to.deep.equal(frames);
        drawn += frames.flatMap(({ commands }) => commands).length;
      } catch (error) {
        expect(error).to.be.instanceOf(GarbledFrames);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(drawn).to.be.above(20);
  });
});
