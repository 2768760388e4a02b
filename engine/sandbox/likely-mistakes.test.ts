import { expect } from "chai";
import { describeProblem } from "../core/fault";
import { Codebase } from "./codebase";
import { likelyMistakes } from "./likely-mistakes";
import { builtPack } from "./testing/run";

const pack = builtPack("froggy");
const doubts = (code: string) =>
  likelyMistakes(new Codebase({ pack, files: { "a.ts": code }, media: pack.media })).map(
    describeProblem,
  );

describe("doubts about code that raises no error", () => {
  const slips = [
    ['\nconst way = "foward";', 'a.ts:2: "foward" looks misspelt. Did you mean "forward"?'],
    ["if (a = 0) {}", "Did you mean ===?"],
    ["speed = speed;", "Did you mean this.speed = speed?"],
    ["cars.pop(0);", "shift() takes the first"],
    ["cars[-1];", "list[list.length - 1]"],
    ["n = cars.lenght;", 'Did you mean "length"?'],
    ["for (const car in cars) car.update();", 'Did you mean "for ... of"?'],
    ['for (const way in ["a"]) load(way);', 'Did you mean "for ... of"?'],
    ['load("frog_${way}");', "only between backticks"],
    ['way === "le\u200bft" && go();', "a zero-width space"],
    ["this.rect\u200d = rect;", "invisible character (U+200D)"],
    ["this.rect.center[0] = 5;", "is a copy"],
    ["cars.shift;", "add brackets: shift()"],
    ["score + 1;", "Did you mean += for +?"],
    ["over == true;", "Did you mean = for ==?"],
    ["class A { distance = 0; go() { this.distence = 1; } }", "Did you mean this.distance?"],
  ];
  for (const [code, says] of slips) {
    it(`doubts ${code.trim()}`, () => {
      expect(doubts(code)).to.have.lengthOf(1);
      expect(doubts(code)[0]).to.contain(says);
    });
  }

  it("leaves their proper twins alone", () => {
    const code = `if (a === "left") cars.pop(); for (const key in all) key.split(all[key].x); a[-b]; draw("👩\u200d🚀");
      class A { sprites = {}; constructor(private sprite: S) { this.sprite = sprite; this.dx = 1; } }`;
    expect(doubts(code)).to.deep.equal([]);
  });
});
