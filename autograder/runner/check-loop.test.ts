import { expect } from "chai";
import { UserError } from "../../engine/core/fault";
import { eventually } from "../../engine/testing/tmux";
import { froggyRequest, MISTAKES } from "../testing/froggy";
import { CheckLoop } from "./check-loop";
import { nodeGrader } from "./node-grader";
import { failuresOf, newsBetween } from "./verdicts";

describe("CheckLoop", () => {
  let loop, load, heard;
  beforeEach(() => {
    heard = [];
    const onChange = (id, progress) => heard.push({ id, ...progress });
    loop = new CheckLoop({ grader: nodeGrader(), load: () => load(), onChange });
  });
  afterEach(() => loop.close());

  const settled = (id = "mine") =>
    eventually(
      () => !loop.progressOf(id).isChecking && loop.progressOf(id),
      () => "a verdict",
    );

  it("gives up a run for a newer one, and then takes up the others again", async () => {
    load = () => froggyRequest(MISTAKES.leftIsRight);
    loop.checkLater("other");
    loop.checkNow("mine");
    load = () => froggyRequest();
    loop.checkNow("mine");
    await settled("other");
    const ends = heard.filter(({ isChecking }) => !isChecking);
    expect(ends.map(({ id, graded }) => `${id} ${graded?.result.level}`)).to.eql([
      "mine excellent",
      "other excellent",
    ]);
  });

  it("outlasts a file that cannot be read, and tells of the last failure first", async () => {
    load = () => froggyRequest(MISTAKES.popsUp);
    loop.checkNow("mine");
    await settled();
    load = () => {
      throw new UserError("Road.ts is too large.");
    };
    loop.checkNow("mine");
    expect((await settled()).problem).to.equal("Road.ts is too large.");

    load = () => froggyRequest();
    loop.checkNow("mine", "road-recycles-off-screen");
    const { problem, news } = await settled();
    const { early, graded } = heard.at(-2);
    expect([early.id, early.status]).to.eql(["road-recycles-off-screen", "passed"]);
    expect(graded.result.level).to.equal("satisfactory");
    expect([problem, news.text]).to.eql([
      undefined,
      "You have reached excellent! Every check passes.",
    ]);
  });
});

describe("the news of a save", () => {
  /** One letter a check, for a1, a2*, b1 and b2: p passed, f failed, b blocked. */
  function result(letters, level = "incomplete") {
    const checks = ["a1", "a2*", "b1", "b2"].map((id, at) => ({
      ...{ id, title: id, part: `Part ${id[0]}`, starred: id.endsWith("*") },
      status: { p: "passed", f: "failed", b: "blocked" }[letters[at]],
    }));
    return { checks, level };
  }

  for (const [before, after, text] of [
    ["fbfb", "fbfb", undefined],
    ["fbfb", "fbpf", "Now passing: b1"],
    ["fbfb", "pffb", "Part a is done, but for its *!"],
    ["pffb", "ppfb", "Part a is done!"],
    ["ppfb", "fbpp", "This passed before that save: a1"],
  ]) {
    it(`from ${before} to ${after} is ${text}`, () => {
      expect(newsBetween(result(before), result(after))?.text).to.equal(text);
    });
  }

  it("puts a level before a part", () => {
    const { text } = newsBetween(result("pffb"), result("pfpp", "satisfactory"));
    expect(text).to.contain("reached satisfactory");
  });

  it("puts starred failures last", () => {
    expect(failuresOf(result("pffb")).map(({ id }) => id)).to.eql(["b1", "a2*"]);
  });
});
