import { expect } from "chai";
import { compile } from "../../engine/sandbox/compile";
import { isCode } from "../../engine/sandbox/pack";
import { allAssignments, loadPack } from "../catalog";
import { solutionFiles } from "../testing/command";
import { mutantsOf } from "./mutants";
import { listedSurvivors } from "./mutation-audit";

describe("mutants", () => {
  it("change operators, constants, conditions, statements and arguments, but not the stub's lines", () => {
    const solution = {
      "a.ts": "let kept = 1;\nif (a < 40) move(x, y);\n",
      "b.fshader": "x = y * 0.5; // 1.0",
    };
    expect(mutantsOf(solution, { "a.ts": "let kept = 1;" }).map(({ name }) => name)).to.deep.equal([
      "a.ts: if («a < 40 → true») move(x, y);",
      "a.ts: if («a < 40 → false») move(x, y);",
      "a.ts: if (a «< → >=» 40) move(x, y);",
      "a.ts: if (a < «40 → 80») move(x, y);",
      "a.ts: if (a < 40) «move(x, y); → ;»",
      "a.ts: if (a < 40) move(«x, y → y, x»);",
      "b.fshader: x = y «* → /» 0.5; // 1.0",
      "b.fshader: x = y * «0.5 → 1.0000»; // 1.0",
    ]);
  });

  for (const { game } of allAssignments()) {
    it(`of ${game.title} compile, so that none is killed for nothing, and include every listed survivor`, () => {
      const mutants = mutantsOf(solutionFiles(game.id), loadPack(game.id).stubs);
      const broken = mutants.filter(
        ({ file, text }) => isCode(file) && "problem" in compile(file, text),
      );
      expect(broken.map(({ name }) => name)).to.deep.equal([]);
      expect(mutants.map(({ name }) => name)).to.include.members(listedSurvivors(game.id));
    });
  }
});
