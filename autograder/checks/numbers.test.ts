import { expect } from "chai";
import fc from "fast-check";
import { numbersIn } from "./numbers";

describe("the numbers in a text", () => {
  for (const [text, numbers] of [
    ["42", [[42, ""]]],
    ["Time:41.5s", [[41.5, "time"]]],
    ["TIME\n01:05", [[65, "time"]]],
    ["1:5", [[65, ""]]],
    ["0:00:42.5 left", [[42.5, "left"]]],
    ["1m 5s", [[65, "s"]]],
    ["Time: -3", [[-3, "time"]]],
    ["Time-3", [[3, "time"]]],
    ["Your final score: 1,050!", [[1050, "final score"]]],
    [
      "1:57 | Score 007",
      [
        [117, "score"],
        [7, "score"],
      ],
    ],
    [
      "Score: 3   Time: 20",
      [
        [3, "score"],
        [20, "time"],
      ],
    ],
    [
      "O2: 50s",
      [
        [2, "o"],
        [50, "s"],
      ],
    ],
    ["1 : 05", [[65, ""]]],
    ["Press SPACE", []],
  ]) {
    it(`of ${JSON.stringify(text)} are read with their labels`, () => {
      expect(numbersIn(text).map(({ value, label }) => [value, label])).to.eql(numbers);
    });
  }

  it("are finite, and lie within their lines", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."0123456789:.,- ms\nx"), maxLength: 40 });
    fc.assert(
      fc.property(texts, (text) => {
        for (const { value, line, from, to } of numbersIn(text)) {
          expect(Number.isFinite(value)).to.be.true;
          expect(from).to.be.within(0, to - 1);
          expect(to).to.be.at.most(text.split("\n")[line].length);
        }
      }),
      { seed: 1 },
    );
  });
});
