import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { parseClip } from "../../../engine/core/clip-file";
import { allAssignments, loadPack } from "../../catalog";
import { arcade, scratch, solutionFiles } from "../../testing/command";
import { filesBelow } from "../../system/installation";

/** The longest line of each solution file that students are not handed, as JSON would hold it. */
function telltaleLines(): string[] {
  const handedOut = JSON.stringify(allAssignments().map(({ game }) => loadPack(game.id)));
  return allAssignments().flatMap(({ game }) =>
    Object.values(solutionFiles(game.id)).flatMap((text) =>
      text
        .split("\n")
        .map((line) => JSON.stringify(line.trim()).slice(1, -1))
        .filter((line) => line.length > 40 && line.endsWith(";") && !handedOut.includes(line))
        .sort((first, second) => second.length - first.length)
        .slice(0, 1),
    ),
  );
}

describe("arcade web --build", () => {
  it("holds the solutions only when asked to, even over an earlier site", async () => {
    const out = path.join(scratch(), "site");
    const read = (file: string) => readFileSync(path.join(out, file), "utf8");
    const lines = telltaleLines();
    const leaked = () => {
      const texts = filesBelow(out)
        .filter((file) => !/\.(png|wav|wasm|woff2)$/.test(file))
        .map(read);
      return lines.filter((line) => texts.some((text) => text.includes(line)));
    };
    expect(lines.length).to.be.at.least(allAssignments().length);

    expect((await arcade(["web", "--build", out, "--with-solutions"])).stdout).to.contain(
      "do not give it to students",
    );
    expect(leaked()).to.eql(lines);

    expect((await arcade(["web", "--build", out])).code).to.equal(0);
    expect(leaked()).to.eql([]);
    const { assignments, ...info } = JSON.parse(read("site.json"));
    expect(info).to.eql({ server: false, playable: [] });
    expect(assignments.map(({ folder }) => folder)).to.eql(
      allAssignments().map(({ game }) => `packs/${game.id}/`),
    );
    expect(filesBelow(out).filter((file) => /\.map$|solution|variant|audit/.test(file))).to.eql([]);
    for (const { game } of allAssignments()) {
      expect(
        parseClip(read(`packs/${game.id}/demo.json`), "demo").frames.length,
        game.id,
      ).to.be.above(300);
      expect(filesBelow(out)).to.include(`packs/${game.id}/screenshot.png`);
    }
  });

  it("leaves alone a folder that holds something else", async () => {
    const out = scratch({ "assets/mine.png": "mine" });
    const { code, stderr } = await arcade(["web", "--build", out]);
    expect([code, filesBelow(out)]).to.eql([2, ["assets/mine.png"]]);
    expect(stderr).to.contain("Choose a new or empty folder");
  });
});
