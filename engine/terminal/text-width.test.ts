import { expect } from "chai";
import fc from "fast-check";
import { widthOf, wrap } from "./text-width";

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
    );
  });
});
