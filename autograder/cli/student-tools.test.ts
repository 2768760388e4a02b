import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { unzipSync } from "fflate";
import { parseClip } from "../../engine/core/clip-file";
import { allAssignments, loadGivenAssets, loadPack } from "../catalog";
import { arcade, scratch, solutionFiles } from "../testing/command";
import { froggyFiles, froggyWorkspace, MISTAKES } from "../testing/froggy";
import { filesBelow } from "../system/installation";

const { popsUp, leftIsRight, tightComma } = MISTAKES;
const read = (...parts) => readFileSync(path.join(...parts), "utf8");

describe("arcade replay of a check", () => {
  const cwd = scratch({ "notes.json": "{}" });
  const dir = scratch(froggyFiles(leftIsRight, tightComma));
  const replay = (...args) => arcade(["replay", "froggy", ...args, "--dir", dir], { cwd });

  it("is offered by check, with the same code and seed, for failures that have a clip", async () => {
    const { stdout } = await arcade(["check", "froggy", "--dir", dir, "--seed", "5"]);
    const offers = new Set(stdout.match(/Watch it: .*/g));
    const quotedDir = process.platform === "win32" ? `"${dir}"` : `'${dir}'`;
    expect([...offers]).to.eql([
      `Watch it: arcade replay froggy frog-hops-in-direction --dir ${quotedDir} --seed 5`,
    ]);
  });

  it("saves the next failure's clip, with no code in it, and never over another file", async () => {
    expect((await replay("--save", "stuck.json")).stdout).to.contain("arcade replay stuck.json");
    const text = read(cwd, "stuck.json");
    expect(parseClip(text, "it").checkId).to.equal("frog-hops-in-direction");
    expect(text).not.to.contain("this.rect");
    expect((await replay("--save", "notes.json")).stderr).to.contain("is not a clip");
    expect(read(cwd, "notes.json")).to.equal("{}");
  });

  it("sends a student from a blocked check to the failure before it", async () => {
    const dir = scratch(froggyFiles(["Road.ts", "if (this.hasLeft(front))", "if (false)"]));
    const { stderr } = await arcade(["replay", "froggy", "road-reuses-vehicles", "--dir", dir]);
    expect(stderr).to.contain("is blocked").and.to.contain("recycled when it has left the screen");
  });

  for (const [checkId, answer] of [
    ["frog-loads-pictures", "passes, so there is no failure to watch"],
    ["style-space-after-commas", "nothing to watch"],
    ["frog-hops-in-directon", 'Did you mean "frog-hops-in-direction"?'],
    ["frog-hops-in-direction", "add --web"],
  ]) {
    it(`answers for ${checkId}: ${answer}`, async () => {
      const { code, stderr } = await replay(checkId);
      expect([code, stderr.includes(answer)], stderr).to.eql([2, true]);
    });
  }
});

describe("arcade hint", () => {
  it("finds the next failure by itself, and says more at each level", async () => {
    const cwd = froggyWorkspace(froggyFiles(leftIsRight));
    const { stdout } = await arcade(["hint"], { cwd });
    expect(stdout).to.contain("Carry the hop on: hint 1 of 3").and.not.contain("hint 2");
    const more = /Still stuck\? arcade (.*)/.exec(stdout)[1].split(" ");
    expect((await arcade(more)).stdout)
      .to.contain("hint 2 of 3")
      .and.not.contain("hint 3");
  });

  it("suggests a check for a misspelt one", async () => {
    const { stderr } = await arcade(["hint", "froggy", "road-recyles"]);
    expect(stderr).to.contain('Did you mean "road-recycles"?');
  });
});

describe("arcade reset", () => {
  it("changes nothing unasked, then puts back one file and keeps the student's", async () => {
    const files = froggyFiles();
    const cwd = froggyWorkspace(files);
    expect((await arcade(["reset", "froggy"], { cwd })).stderr).to.contain("Add --yes");
    expect((await arcade(["reset", "froggy", "Raod.ts"], { cwd })).stderr).to.contain('"Road.ts"?');
    expect(read(cwd, "exercises/froggy/Road.ts")).to.equal(files["Road.ts"]);

    const { stdout } = await arcade(["reset", "froggy", "road.ts", "--yes"], { cwd });
    expect(read(cwd, "exercises/froggy/Road.ts")).to.equal(loadPack("froggy").stubs["Road.ts"]);
    expect(read(cwd, "exercises/froggy/Frog.ts")).to.equal(files["Frog.ts"]);
    expect(read(cwd, /Your version is in (.*)/.exec(stdout)[1], "Road.ts")).to.equal(
      files["Road.ts"],
    );
  });
});

describe("arcade pack", () => {
  const namesIn = (...parts) => Object.keys(unzipSync(readFileSync(path.join(...parts))));

  it("writes just the student's files, which score as it says and as the folder does", async () => {
    const { given } = loadPack("froggy");
    const ignored = { "node_modules/x/index.js": "", ".git/config": "", "README.md": "" };
    const cwd = froggyWorkspace({ ...froggyFiles(popsUp), ...given, ...ignored, "Extra.ts": "" });
    const { stdout } = await arcade(["pack", "froggy"], {
      cwd: path.join(cwd, "exercises", "froggy"),
    });
    expect(namesIn(cwd, "froggy.zip")).to.eql(["Extra.ts", "Frog.ts", "Road.ts"]);
    const ofZip = await arcade(["check", "froggy", "--json", "--dir", "froggy.zip"], { cwd });
    expect(ofZip).to.eql(await arcade(["check", "froggy", "--json"], { cwd }));
    const { score, maxScore } = JSON.parse(ofZip.stdout);
    expect(stdout).to.contain(`Satisfactory: ${score} of ${maxScore} points`);
  });

  it("gives the same bytes in any time zone, and keeps a zip that it replaces", async () => {
    const cwd = froggyWorkspace(loadPack("froggy").stubs);
    writeFileSync(path.join(cwd, "a.zip"), "last week's");
    await arcade(["pack", "froggy", "--out", "a.zip"], { cwd, env: { TZ: "Asia/Tokyo" } });
    await arcade(["pack", "froggy", "--out", "b.zip"], { cwd, env: { TZ: "America/Lima" } });
    expect(readFileSync(path.join(cwd, "a.zip"))).to.eql(readFileSync(path.join(cwd, "b.zip")));
    const backups = path.join(cwd, ".arcade", "backups");
    expect(filesBelow(backups).map((file) => read(backups, file))).to.eql(["last week's"]);
    const slip = await arcade(["pack", "froggy", "--out", "exercises/froggy/Frog.ts"], { cwd });
    expect(slip.stderr).to.contain("name of a zip file");
  });

  it("takes the student's own media, and none of the given", async () => {
    const { id } = allAssignments().find(({ ownMedia }) => ownMedia).game;
    const given = Object.entries(loadGivenAssets(id)).filter(([file]) => /^[^/]+png$/.test(file));
    const [[replaced], [, picture]] = given;
    const assets = Object.fromEntries(given.map(([file, bytes]) => [`assets/${file}`, bytes]));
    const own = { [`assets/${replaced}`]: picture, "assets/mine.png": picture };
    const { stubs } = loadPack(id);
    const cwd = scratch({ ...stubs, ...assets, ...own });
    await arcade(["pack", id, "--dir", "."], { cwd });
    expect(namesIn(cwd, `${id}.zip`)).to.have.members(Object.keys({ ...stubs, ...own }));
  });
});

describe("arcade by itself, with no terminal", () => {
  it("prints progress and exits 0, even when a folder cannot be graded", async () => {
    const { code, stdout } = await arcade([], { cwd: froggyWorkspace(solutionFiles("froggy")) });
    expect([code, /^froggy +Excellent/.test(stdout)], stdout).to.eql([0, true]);
    const huge = await arcade([], { cwd: froggyWorkspace({ "Frog.ts": "x".repeat(2 ** 21) }) });
    expect([huge.code, huge.stdout.includes("over the limit")], huge.stdout).to.eql([0, true]);
  });

  it("outside a workspace, offers a finished game and init", async () => {
    const { code, stdout } = await arcade([]);
    expect(code).to.equal(0);
    expect(stdout).to.contain("arcade init my-games").and.contain("arcade play froggy --solution");
  });

  it("suggests a command for a slip, another tool's word, or an assignment's name", async () => {
    for (const [word, meant] of [
      ["hnit", "hint"],
      ["submit", "pack"],
      ["frogy", "play froggy"],
    ]) {
      expect((await arcade([word, "froggy"])).stderr).to.contain(`Did you mean "${meant}"`);
    }
  });
});
