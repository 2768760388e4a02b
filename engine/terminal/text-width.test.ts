import { expect } from "chai";
import fc from "fast-check";
import { shorten, widthOf, wrap } from "./text-width";

describe("wrap", () => {
  it("breaks at spaces, keeps the indent, and cuts only a word that is too long", () => {
    expect(wrap("  one two three\n\nabcdefghijkl", 9)).to.eql([
      "  one two",
      "  three",
      "",
      "abcdefghi",
      "jkl",
    ]);
    expect(wrap("漢字漢字漢", 5)).to.eql(["漢字", "漢字", "漢"]);
  });

  it("fits the width and loses nothing but spaces", () => {
    const text = fc.string({
      unit: fc.constantFrom("a", "b", " ", "漢", "🐸", "é"),
      size: "medium",
    });
    fc.assert(
      fc.property(text, fc.integer({ min: 4, max: 20 }), (words, width) => {
        const lines = wrap(words, width);
        expect(Math.max(...lines.map(widthOf))).to.be.at.most(width);
        expect(lines.join("").replaceAll(" ", "")).to.equal(words.replaceAll(" ", ""));
      }),
      { seed: 1 },
    );
  });
});

describe("shorten", () => {
  it("ends what it cuts with dots, and never passes the width", () => {
    expect(shorten("one two\nthree", 10)).to.equal("one two...");
    expect(shorten("one two", 7)).to.equal("one two");
    for (let width = 0; width < 12; width++) {
      expect(widthOf(shorten("漢a🐸é漢字漢字", width))).to.be.at.most(width);
    }
  });
});
