import { expect } from "chai";
import { describeProblem } from "../core/fault";
import { decodeText } from "../core/text";
import { compile } from "./compile";

const problemIn = (source: string) => compile("a.ts", source)["problem"];

describe("text that was not typed as code", () => {
  for (const [line, says] of [
    ["x = \u200by;", "an invisible character (a zero-width space, U+200B)"],
    ["x = wi\u00addth;", "an invisible character (U+00AD)"],
    ["\u202ax = 1;", "an invisible character (U+202A)"],
    ["x = 1;\u2060", "an invisible character (U+2060)"],
    ["x = “left”;", "“ is a curly quote"],
    ['x = "left”;', "” is a curly quote"],
    ["x = 'left’;", "’ is a curly quote"],
    ["x = y – 1;", "– (U+2013) is not a character of the language"],
    ["go()；", "； (U+FF1B)"],
    ["<<<<<<< HEAD\nif (a) {\n=======\nif (b) {\n>>>>>>> main\n}", "merge conflict"],
    ["=======\nx = 2;\n>>>>>>> Ada's branch", "merge conflict"],
    [">>>>>>> main", "merge conflict"],
  ]) {
    it(`is named: ${JSON.stringify(line)}`, () => {
      const problem = problemIn(`function f() {\n${line}\n}`);
      expect(describeProblem(problem)).to.contain("a.ts:2: ").and.to.contain(says);
      expect(problem.unsure).to.equal(undefined);
    });
  }

  it("is not blamed inside a comment or a string", () => {
    const { message } = problemIn('/*\n=======\n*/ x = "“é\u200b”"; if (');
    expect(message).to.contain("a bracket is still open");
  });

  it("is unsure where only the file's encoding is wrong", () => {
    for (const encoding of ["latin1", "utf16le"] as const) {
      const problem = problemIn(decodeText(Buffer.from("const größe = 1;", encoding)));
      expect(problem.message).to.contain("save the file with the encoding UTF-8");
      expect(problem.unsure).to.contain("a.ts is not saved as UTF-8");
    }
    const inComments = decodeText(Buffer.from('x = "café"; // Größe', "latin1"));
    expect(problemIn(inComments)).to.equal(undefined);
  });
});
