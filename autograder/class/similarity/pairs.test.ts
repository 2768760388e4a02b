import { expect } from "chai";
import { format } from "prettier";
import { allAssignments, loadPack } from "../../catalog";
import { loadPlan } from "../../audit/plan";
import { readSources } from "../../build/starter";
import { solutionFiles } from "../../testing/command";
import { fingerprintsOf, handedOutRuns } from "./fingerprints";
import { Comparison } from "./pairs";

/** The same program with other names, no comments, another layout and its files in another order. */
async function disguised(files: Record<string, string>) {
  const copy = {};
  for (const [file, text] of Object.entries(files).reverse()) {
    if (!file.endsWith(".ts")) continue;
    const declared = text.matchAll(/(?<=\b(?:const|let|function) )\w+|(?<=this\.)\w+/g);
    const names = new RegExp(`\\b(${[...declared].join("|") || "nothing"})\\b`, "g");
    const renamed = text.replace(/\/\*[^]*?\*\/|^ *\/\/.*/gm, "").replace(names, "my_$1");
    const style = { semi: false, singleQuote: true, useTabs: true, printWidth: 40 };
    copy[file] = await format(renamed, { parser: "typescript", ...style });
  }
  return copy;
}

/** A submission that is nothing but these fingerprints, one on each line. */
const madeOf = (hashes: number[]) => ({
  files: ["a.ts"],
  numbers: hashes.flatMap((hash, at) => [hash, 0, at + 1, at + 1]),
});
const run = (from: number, length = 60) => Array.from({ length }, (_, at) => from * 100 + at);
const pairsIn = (submissions) => new Comparison(submissions).pairs().map(({ between }) => between);

describe("similarity", () => {
  for (const { game } of allAssignments()) {
    describe(`on ${game.id}`, () => {
      const prints = (all) => {
        const handedOut = handedOutRuns(loadPack(game.id));
        return all.map((files) => fingerprintsOf(files, handedOut));
      };
      const independent = () => [
        solutionFiles(game.id),
        ...loadPlan(game.id).variantFolders.map(readSources),
      ];

      it("pairs a renamed and reformatted copy with its source, and nobody else", async () => {
        const all = independent();
        expect(all.length).to.be.above(1);
        expect(pairsIn(prints(all))).to.eql([]);
        const comparison = new Comparison(prints([...all, await disguised(all[1])]));
        const pairs = comparison.pairs();
        expect(pairs.map(({ between }) => between)).to.eql([[1, all.length]]);
        expect(pairs[0].share).to.be.above(0.85);
        const [[left, right]] = comparison.matches(pairs[0]);
        expect(left.file).to.equal(right.file);
        expect(left.lines.length).to.be.above(15);
      });

      it("finds nothing of the students' own in the code that was handed out", () => {
        const { stubs, given } = loadPack(game.id);
        expect(prints([{ ...stubs, ...given }])[0].numbers).to.eql([]);
      });
    });
  }

  it("passes over a file that does not parse", () => {
    expect(fingerprintsOf({ "a.ts": "class {{{ (" }, new Set()).numbers).to.eql([]);
  });

  it("leaves out what most of the class shares, but not what a few do", () => {
    const sharing = (many: number) =>
      Array.from({ length: 20 }, (_, at) =>
        madeOf([...run(at < many ? 99 : 50 + at, 90), ...run(at, 10)]),
      );
    expect(pairsIn(sharing(11))).to.eql([]);
    expect(new Set(pairsIn(sharing(4)).flat())).to.have.all.keys(0, 1, 2, 3);
  });

  it("needs more than a few lines in common", () => {
    expect(pairsIn([madeOf(run(1, 10)), madeOf(run(1, 10))])).to.eql([]);
  });

  it("finds a padded copy at the far end of 4,000, and every member of a ring", () => {
    const submissions = Array.from({ length: 4000 }, (_, at) =>
      madeOf([...run(9000), ...run(at % 40 === 7 ? 7 : at)]),
    );
    submissions[3999] = madeOf([...run(0), ...run(5000), ...run(5001)]);
    const pairs = pairsIn(submissions);
    expect(pairs[0]).to.eql([0, 3999]);
    const ring = new Set(pairs.slice(1).flat());
    expect([...ring].map((at) => at % 40)).to.eql(Array(100).fill(7));
    expect(pairs.length).to.be.at.most(1 + 2 * 100);
  });
});
