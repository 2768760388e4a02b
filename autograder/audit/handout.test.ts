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

  it("are found by a word of their name, though the new number stands elsewhere", () => {
    const text = "Health starts at 10.\nThere are 10 bubbles.\nThere are 12 mines.";
    expect(staleLines(text, { MAX_HEALTH: 12 }, { MAX_HEALTH: 10 }).map(parseFloat)).to.eql([1]);
  });

  it("are read from a table where there is no earlier version", () => {
    const now = { STEP: 6, GAP: 50 };
    expect(staleLines(handout, now, now)).to.eql([
      "1: It says 6, 48, but GAP is 50. Change one of them.",
    ]);
  });
});
