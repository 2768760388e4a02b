// Follows docs/authoring.md, in a copy of the project.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { ASSIGNMENTS } from ".";
import { parseClip } from "../../engine/core/clip-file";
import { requireTmux, Terminal } from "../../engine/testing/tmux";
import { scratch } from "../testing/command";
import { npmCommand, run } from "../testing/npm";
import { filesBelow, PACKAGE_ROOT } from "../workspace/installation";

const FIXTURE = path.join(PACKAGE_ROOT, "autograder", "testing", "fourth-assignment");
const PROJECT = ["engine", "autograder", "exercises", "solutions", "docs"];
const SETTINGS = ["package.json", "tsconfig.json", "LICENSE"];
const TAKES_MEDIA = ASSIGNMENTS.find(({ ownMedia }) => ownMedia).game.id;
const OWN_PICTURE = `exercises/${TAKES_MEDIA}/assets/mine.png`;

const solution = readFileSync(path.join(FIXTURE, "solutions", "coins", "Basket.ts"), "utf8");
const overshoots = solution.replace("WIDTH - this.rect.width", "WIDTH");

describe("a fourth assignment", () => {
  const [tree, work] = [scratch(), scratch({ "mine/Basket.ts": overshoots })];
  const command = [process.execPath, path.join(tree, "dist", "node", "arcade.js")];
  const arcade = (args, code = 0) => run([...command, ...args], work, code);
  const written = (file) => readFileSync(path.join(work, file), "utf8");

  before(async () => {
    for (const name of [...PROJECT, ...SETTINGS]) {
      cpSync(path.join(PACKAGE_ROOT, name), path.join(tree, name), { recursive: true });
    }
    // Unlike other links, a junction needs no special rights on Windows.
    symlinkSync(
      path.join(PACKAGE_ROOT, "node_modules"),
      path.join(tree, "node_modules"),
      "junction",
    );
    cpSync(FIXTURE, tree, { recursive: true });
    const list = path.join(tree, "autograder", "assignments", "index.ts");
    const listed = readFileSync(list, "utf8").replace(/(ASSIGNMENTS.* = \[.*)\]/, "$1, coins]");
    writeFileSync(list, `import { coins } from "./coins/manifest";\n${listed}`);
    await run(npmCommand("run", "art", "coins"), tree);
    await run(npmCommand("run", "starters"), tree);
    cpSync(
      path.join(FIXTURE, "exercises", "coins", "screenshot.png"),
      path.join(tree, OWN_PICTURE),
    );
    await run(npmCommand("run", "build", "--", "--no-web"), tree);
  });

  it("is three folders of its own", () => {
    const folders = new Set(filesBelow(FIXTURE).map((file) => file.split("/coins/")[0]));
    expect([...folders]).to.deep.equal(["autograder/assignments", "exercises", "solutions"]);
  });

  it("is handed out by init, with its hints", async () => {
    await arcade(["init", "games"]);
    expect(written("games/README.md")).to.contain("[Coins](exercises/coins/README.md)");
    expect(written("games/exercises/coins/Basket.ts")).to.contain("TODO");
    const hint = await run([...command, "hint", "coins"], path.join(work, "games"));
    expect(hint).to.contain("The basket is drawn wherever its rect is.");
  });

  it("leaves a picture that a student added to the clone theirs, to be handed in", async () => {
    const dir = path.join(tree, "exercises", TAKES_MEDIA);
    const listed = (await arcade(["pack", TAKES_MEDIA, "--dir", dir])).match(/assets\/\S+/g);
    expect(listed).to.eql(["assets/mine.png"]);
  });

  it("is checked, with a message that points into the student's file", async () => {
    const { checks } = JSON.parse(await arcade(["check", "coins", "--dir", "mine", "--json"], 1));
    const unmet = checks.filter(({ status }) => status !== "passed");
    expect(unmet.map(({ id }) => id)).to.deep.equal(["basket-stays-on-screen"]);
    expect(unmet[0].message)
      .to.contain("Going right, the basket reached x = 570, not x = 540.")
      .and.contain("Look at Basket.move (Basket.ts:11)");
  });

  it("gives a clip of a failure, with the culprit marked", async () => {
    await arcade(["replay", "coins", "--dir", "mine", "--save", "clip.json"]);
    const { checkId, marks, frames } = parseClip(written("clip.json"), "clip.json");
    expect(checkId).to.equal("basket-stays-on-screen");
    expect(marks.map(({ role, x }) => `${role} ${x}`)).to.eql(["culprit 570", "expected 540"]);
    expect(frames.at(-1).commands.find(({ image }) => image === "basket").x).to.equal(570);
  });

  it("passes the audit", async () => {
    expect(await arcade(["audit", "coins", "--seeds", "2"]))
      .to.contain("3/3 planted mistakes")
      .and.contain("1/1 correct variants")
      .and.contain("1/1 stub");
    expect(await arcade(["audit", "coins", "--mutate"])).to.contain("(100.0%) leaving out");
  });

  it("is graded for a class", async () => {
    const download = scratch({
      "Ada Example/Basket.ts": solution,
      "Bo Sample/Basket.ts": overshoots,
    });
    await arcade(["grade", "coins", download, "--out", "grades"]);
    const { students } = JSON.parse(written("grades/results.json"));
    expect(students.map(({ name, result }) => [name, result.level, result.score])).to.deep.equal([
      ["Ada Example", "excellent", 7],
      ["Bo Sample", "incomplete", 6],
    ]);
    expect(written("grades/grades.csv")).to.contain("Bo Sample");
    expect(written("grades/report.html")).to.contain("Coins");
    expect(filesBelow(path.join(work, "grades", "feedback"))).to.have.lengthOf(2);
  });

  describe("in tmux", () => {
    let terminal;
    before(function () {
      requireTmux(this);
    });
    afterEach(() => terminal.close());

    const basketColumn = (text) =>
      text
        .split("\n")
        .find((row) => row.includes("\\___"))
        ?.indexOf("\\___");

    it("plays, and answers the keys", async () => {
      const args = ["play", "coins", "--solution", "--mute"];
      terminal = new Terminal([...command, ...args], { cwd: work, env: { NO_COLOR: "1" } });
      const first = await terminal.waitFor(
        (text) => text.includes("Caught:") && basketColumn(text),
      );
      terminal.press("Left", "Left");
      await terminal.waitFor((text) => basketColumn(text) === basketColumn(first) - 12);
      terminal.press("q");
      expect(await terminal.exit()).to.deep.equal({ code: 0, restored: true });
    });

    it("shows the clip of a failure", async () => {
      terminal = new Terminal([...command, "replay", "coins", "--dir", "mine"], { cwd: work });
      await terminal.waitFor("the basket reached x = 570");
    });
  });
});
