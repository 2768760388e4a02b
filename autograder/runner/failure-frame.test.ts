import { expect } from "chai";
import { culprit } from "../../engine/core/marks";
import { rect } from "../../engine/terminal/testing/fixtures";
import { failureFrameOf, storable } from "./failure-frame";

describe("the frame of a failure", () => {
  const frames = [1, 2, 3].map((tick) => ({ tick, commands: [rect(tick)], cues: [] }));
  const mark = culprit(rect(0), "here");
  const failure = (tick, marks = [mark], status = "failed") =>
    failureFrameOf({ status }, { evidence: { play: { frames }, tick, marks } });

  it("is the one of its tick, or the nearest that was drawn", () => {
    expect([0, 2, 9].map((tick) => failure(tick).frame.tick)).to.eql([1, 2, 3]);
    expect(failure(2, [mark], "blocked")).to.equal(undefined);
  });

  it("is stored without what a Worker cannot send", () => {
    expect(storable(failure(2, [{ ...mark, helper() {} }]))).to.eql(failure(2));
  });

  it("is not stored where JSON would change it, or it is flooded", () => {
    const circle = { ...mark };
    circle.self = circle;
    const flooded = { ...failure(2), frame: { commands: Array(201).fill(rect(0)), cues: [] } };
    for (const odd of [failure(2, [{ ...mark, x: NaN }]), failure(2, [circle]), flooded]) {
      expect(storable(odd)).to.equal(undefined);
    }
  });
});
