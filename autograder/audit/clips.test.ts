import { expect } from "chai";
import { cutClip } from "../../engine/core/clip-cut";
import { culprit, expected } from "../../engine/core/marks";
import { culpritOf, judgeClip } from "./clips";

const SCREEN = { width: 960, height: 528 };
const sprite = (id, image, box) => {
  return { kind: "sprite", id, image, animation: "", rotation: 0, alpha: 1, ...box };
};
const backdrop = sprite(0, "backdrop", { x: 0, y: 0, ...SCREEN });
const frog = sprite(1, "frog_rest", { x: 100, y: 100, width: 48, height: 48 });
const bus = sprite(2, "vehicle_bus", { x: 400, y: 200, width: 200, height: 48 });
const emptyRoad = { x: 700, y: 300, width: 48, height: 48 };

function judge(marks, wanted, lists = [[backdrop, frog, bus]]) {
  const frames = lists.map((commands, at) => ({ tick: at + 1, commands, cues: [] }));
  const clip = cutClip({ assignment: "froggy", title: "", caption: "why", frames, marks });
  return judgeClip({ check: { status: "failed", message: "why" }, clip }, wanted, SCREEN);
}

describe("the audit of a clip", () => {
  it("accepts a mark on the culprit, on where it vanished, or on where it is missing", () => {
    expect(judge([culprit(frog)], "text|frog_*")).to.equal(undefined);
    expect(judge([culprit(bus)], "vehicle_*", [[bus], [frog]])).to.equal(undefined);
    expect(judge([expected(emptyRoad)], "frog_*|missing")).to.equal(undefined);
  });

  it("refuses a mark that is anywhere else", () => {
    expect(judge([culprit(bus)], "frog_*")).to.equal(
      'its mark is on vehicle_bus, and not on frog_*. Move the mark, or allow both under clips in audit.yaml, as in "a|b".',
    );
    expect(judge([culprit(emptyRoad)], "*")).to.contain("on nothing");
    expect(judge([culprit({ ...emptyRoad, id: frog.id })], "*")).to.contain("on nothing");
    expect(judge([culprit(backdrop)], "frog_*")).to.contain("on backdrop");
    expect(judge([expected(frog)], "frog_*")).to.contain("no mark on a culprit");
    expect(judge([], "missing")).to.contain("no mark on a culprit");
    expect(judgeClip({ check: { status: "failed" } }, "*", SCREEN)).to.contain("it has no clip");
  });

  it("takes the first entry that fits a check, and asks for no clip of style", () => {
    const clips = { "frog-loads": "missing", "frog-*": "frog_*" };
    const ids = ["frog-loads", "frog-hops", "road-moves", "style-commas"];
    expect(ids.map((id) => culpritOf(id, clips))).to.eql(["missing", "frog_*", "*", "none"]);
    expect(culpritOf("style-commas", { "*": "frog_*" })).to.equal("none");
  });
});
