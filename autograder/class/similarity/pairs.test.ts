import { parse } from "@babel/parser";
import { expect } from "chai";
import { format } from "prettier";
import { walk } from "../../../engine/sandbox/syntax-tree";
import { allAssignments, loadPack } from "../../catalog";
import { loadPlan } from "../../audit/plan";
import { readSources } from "../../tools/build/starter";
import { solutionFiles } from "../../testing/command";
import { fingerprintsOf, handedOutRuns } from "./fingerprints";
import { findLeads } from "./leads";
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

const PADDING = [
  "const padN = N * 2;",
  "void 0;",
  "const padN = this.rect.copy(); this.rect.x = this.rect.x;",
  "if (false) { launch(N); }",
  "let padN = 0; padN++; const moreN = padN + 1;",
  "console.log(N);",
  "if (1 > 2) return;",
  "for (let padN = 0; padN < 0; padN++) {}",
  "Math.abs(N);",
  "function padN() { return N; }",
  "if (Math.random() > 2) { const padN = []; }",
];

function padded(files: Record<string, string>) {
  const copy = { ...files };
  for (const file of Object.keys(files).filter((name) => name.endsWith(".ts"))) {
    const starts = [];
    walk(parse(files[file], { sourceType: "module", plugins: ["typescript"] }), (node) => {
      if (node.type === "BlockStatement") starts.push(...node.body.map(({ start }) => start));
    });
    for (const [at, start] of starts.sort((one, other) => other - one).entries()) {
      const padding = PADDING[at % PADDING.length].replaceAll("N", String(at));
      copy[file] = `${copy[file].slice(0, start)}${padding}\n${copy[file].slice(start)}`;
    }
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
      const variants = () => loadPlan(game.id).variantFolders.map(readSources);
      /** The solution comes right after the class. */
      const leadsIn = (students, earlier = []) =>
        findLeads(prints([...students, solutionFiles(game.id), ...earlier]), {
          classSize: students.length,
          solution: students.length,
        });
      const between = (leads) => leads.map((lead) => lead.between).sort();

      it("pairs no independent variant with another, or with the solution", () => {
        expect(variants().length).to.be.above(1);
        expect(leadsIn(variants())).to.eql([]);
      });

      it("pairs a renamed and reformatted copy with its source, and nobody else", async () => {
        const all = variants();
        const leads = leadsIn([...all, await disguised(all[0])]);
        expect(between(leads)).to.eql([[0, all.length]]);
        expect(leads[0].share).to.be.above(0.85);
        const [[left, right]] = leads[0].matches();
        expect(left.file).to.equal(right.file);
        expect(left.lines.length).to.be.above(15);
      });

      it("sees through a dead statement after every live one", () => {
        const [source] = variants();
        const copy = padded(source);
        const linesOf = (files) => Object.values(files).join().split("\n").length;
        expect(linesOf(copy) - linesOf(source)).to.be.above(30);
        const leads = leadsIn([source, copy]);
        expect(between(leads)).to.eql([[0, 1]]);
        expect(leads[0].share).to.be.above(0.9);
      });

      it("pairs a copy of the solution, and of last term's work", () => {
        const [one, two, three] = variants();
        const leads = leadsIn([solutionFiles(game.id), one, two], [two, three, three]);
        expect(between(leads)).to.eql([
          [0, 3],
          [2, 4],
        ]);
      });

      it("finds nothing of the students' own in the code that was handed out", () => {
        const { stubs, given } = loadPack(game.id);
        const [{ code, shaders }] = prints([{ ...stubs, ...given }]);
        expect([code.numbers, shaders.numbers]).to.eql([[], []]);
      });

      if (game.id !== "submarine") return;
      it("pairs work that has only a shader in common", () => {
        const all = variants();
        const file = "shaders/laser.fshader";
        for (const [place, source] of all.entries()) {
          const copier = { ...all.at(place - 1), [file]: source[file].replace(/position/g, "p") };
          const leads = leadsIn([source, copier]);
          expect(
            leads.map(({ isShadersOnly }) => isShadersOnly),
            `${place}`,
          ).to.eql([true]);
          expect(leads[0].matches()[0][0].file).to.equal(file);
        }
      });
    });
  }

  it("passes over a file that does not parse", () => {
    const { code, shaders } = fingerprintsOf(
      { "a.ts": "class {{{ (", "a.fshader": "/*" },
      new Set(),
    );
    expect([code.numbers, shaders.numbers]).to.eql([[], []]);
  });

  it("pairs all of five identical copies, however small the class", () => {
    for (const size of [5, 6, 12, 400]) {
      const all = Array.from({ length: size }, (_, at) => madeOf(run(at < 5 ? 0 : at, 25)));
      expect(pairsIn(all)).to.have.lengthOf(10);
    }
  });

  it("finds the source of a ring, though most of the class is in it", () => {
    const copies = Array.from({ length: 30 }, (_, at) => madeOf([...run(99, 90), ...run(at, 10)]));
    const pairs = new Comparison([...copies, madeOf(run(99, 90))], { classSize: 30, solution: 30 });
    expect(pairs.pairs().map(({ between }) => between[1])).to.eql(Array(30).fill(30));

    const ring = Array.from({ length: 31 }, () => madeOf(run(99)));
    const earlier = new Comparison(ring, { classSize: 30 }).pairs();
    expect(earlier.filter(({ between }) => between[1] === 30)).to.have.lengthOf(30);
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
    expect(pairs.length).to.be.at.most(1 + 4 * 100);
  });
});
