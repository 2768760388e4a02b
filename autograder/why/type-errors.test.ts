import { expect } from "chai";
import { solutionFiles } from "../testing/command";
import { loadPack } from "../catalog";
import { nodeTypeChecker } from "./node-type-checker";

describe("type errors", () => {
  let checker: ReturnType<typeof nodeTypeChecker>;
  before(() => void (checker = nodeTypeChecker()));

  function errorsIn(files: Record<string, string>, id = "froggy") {
    const pack = loadPack(id);
    return checker.errorsIn({ pack, files, media: pack.media });
  }

  for (const id of ["froggy", "beathero", "submarine"]) {
    it(`are not found in the solution of ${id}`, () => {
      expect(errorsIn(solutionFiles(id), id)).to.eql([]);
    });
  }

  const WORDINGS = {
    "[1].lenght;": 'An array has nothing called "lenght". Did you mean "length"?',
    "min(1, 2);": "Nothing called min exists here.",
    'Math.abs("1");': "This gives a string where a number is needed.",
    "Math.abs();": "This call needs 1 value in its brackets, but has 0.",
    'const n: number = 1; n === String("1");':
      "This compares a number with a string, which can never be equal.",
    "const n = 1; n = 2;": "n cannot be changed once it has its value.",
    "[1].length();": "`length` is not a function, so it cannot be called.",
  };
  for (const [code, message] of Object.entries(WORDINGS)) {
    it(`are plain for ${code}`, () => {
      expect(errorsIn({ "a.ts": `export {};\n${code}` })).to.eql([
        { file: "a.ts", line: 2, message },
      ]);
    });
  }

  it("leave out a missing annotation, and the echoes of a syntax error", () => {
    expect(errorsIn({ "a.ts": "export function f(x) { return x; }", "b.ts": "min(;" })).to.eql([]);
  });
});
