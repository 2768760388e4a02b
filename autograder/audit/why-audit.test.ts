import { expect } from "chai";
import { linesWritten, sceneEdits } from "./why-audit";

describe("the lines that a planted mistake wrote", () => {
  const written = (before: string, after: string) =>
    linesWritten({ f: [...before].join("\n") }, { f: [...after].join("\n") }).map(
      ({ line }) => line,
    );

  it("are those that changed or were added", () => {
    expect(written("abcd", "axcyd")).to.eql([2, 4]);
    expect(written("aba", "aaa")).to.eql([2]);
  });

  it("leave out an edit that many mistakes share, but not one that two do", () => {
    const edit = (find: string) => ({ file: "f", find, replace: "x" });
    const mistakes = [..."aabcd"].map((own) => ({ edits: [edit("short"), edit(own)] }));
    expect(sceneEdits(mistakes[0].edits, mistakes)).to.eql([edit("short")]);
  });

  it("are none where it only deletes", () => {
    expect(written("abc", "ac")).to.eql([]);
    expect(written("abc", "abc")).to.eql([]);
  });
});
