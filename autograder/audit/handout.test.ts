import { expect } from "chai";
import { staleLines } from "./handout";

describe("the numbers of a handout", () => {
  const handout =
    "| `STEP`, `GAP` | 6, 48 | In pixels |\nA hop is `STEP` (6) long.\nPart 6 is last.";
  const ours = { STEP: 6, GAP: 48 };
  const lines = (text: string, now: object, before = ours) =>
    staleLines(text, { ...now }, before).map((said) => parseInt(said));

  it("are stale wherever the old one stands, until the new one is written", () => {
    expect(lines(handout, ours)).to.eql([]);
    expect(lines(handout, { ...ours, STEP: 12 })).to.eql([1, 2, 3]);
    expect(lines(handout.replace("6, 48", "12, 48"), { ...ours, STEP: 12 })).to.eql([2]);
  });

  it("are read from a table where there is no earlier version", () => {
    const now = { STEP: 6, GAP: 50 };
    expect(staleLines(handout, now, now)).to.eql([
      "1: It says 6, 48, but GAP is 50. Change one of them.",
    ]);
  });
});
