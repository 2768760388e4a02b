import { expect } from "chai";
import { letterOf } from "./letters";

const RULES = {
  cutOffs: { F: 0, B: 50, A: 75 },
  core: { features: { ends: ["stops", "clears"] }, mustNotFail: ["turns"], bestWithout: "B" },
};

const letter = (statuses: Record<string, string>) =>
  letterOf(RULES, [
    { id: "rest", starred: false, status: "passed", points: 20, maxPoints: 20 },
    ...Object.entries(statuses).map(([id, status]) => {
      return { id, starred: false, status, points: +(status === "passed"), maxPoints: 1 };
    }),
  ]);

describe("a letter", () => {
  it("is capped where every check of a core feature is unmet, or a vital one failed", () => {
    expect(letter({ stops: "failed", clears: "passed", turns: "blocked" })).to.equal("A");
    expect(letter({ stops: "failed", clears: "blocked" })).to.equal("B");
    expect(letter({ turns: "failed" })).to.equal("B");
  });

  it("takes no account of skipped checks", () => {
    expect([letter({}), letter({ stops: "failed" })]).to.eql(["A", "B"]);
  });
});
