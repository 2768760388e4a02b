import { spawn } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { paletteIndex } from "../../../engine/terminal/color";
import { MARK_COLORS } from "../../../engine/terminal/paint/surface";
import { textOf } from "../../../engine/terminal/rows";
import { eventually, requireTmux, Terminal } from "../../../engine/testing/tmux";
import { allAssignments, loadPack } from "../../catalog";
import { ARCADE, arcade, scratch } from "../../testing/command";
import { froggyFiles, froggyWorkspace, MISTAKES } from "../../testing/froggy";
import { builtFile } from "../../system/installation";
import { markdownRows } from "./markdown";

const { popsUp, leftIsRight } = MISTAKES;

/** As editors do: a new file, renamed over the old. */
function save(cwd, file, text) {
  const target = path.join(cwd, "exercises", "froggy", file);
  writeFileSync(`${target}.new`, text);
  renameSync(`${target}.new`, target);
}

describe("the student's loop in tmux", () => {
  let terminal;
  before(function () {
    requireTmux(this);
  });
  afterEach(() => terminal.close());

  const start = (args, options) =>
    (terminal = new Terminal([process.execPath, ARCADE, ...args], options));
  const press = (key, wanted) => (terminal.press(key), terminal.waitFor(wanted));

  it("gets a newcomer playing with one key, and back to the handout and the first check", async () => {
    start([], { cwd: froggyWorkspace(loadPack("froggy").stubs) });
    await terminal.waitFor("Play Froggy now");
    await press("Enter", "arrows hop");
    await press("q", "Not started");
    await press("t", "Froggy handout");
    await press("End", "Adapted from");
    await press("q", "Not started");
    await press("Right", "sprites is empty");
    await press("?", "How it works");
    terminal.press("q", "q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
  });

  it("goes from a failure through hints and its clip to a part and a level", async () => {
    const cwd = froggyWorkspace(froggyFiles(leftIsRight, popsUp));
    start([], { cwd });
    await terminal.waitFor('After jump("left")');
    await terminal.waitFor(/The likeliest line: Frog.ts:\d+.*\n.*"left"\) this.rect.x \+=/);
    await press("h", "Hint 1 of 3");
    await press("h", "Hint 2 of 3");
    await press("Right", (text) => text.includes("start off screen") && !text.includes("Hint"));
    await press("c", "WRONG HERE");
    await press("q", "(2 of 2");
    save(cwd, "Road.ts", froggyFiles()["Road.ts"]);
    await terminal.waitFor("Part 2: Road is done!");
    save(cwd, "Frog.ts", "export class Frog {");
    expect(await terminal.waitFor("This passed before")).to.contain("Your code stopped before");
    save(cwd, "Frog.ts", froggyFiles()["Frog.ts"]);
    expect(await terminal.waitFor("You have reached excellent")).to.contain("arcade pack froggy");
    terminal.resize(140, 45);
    await terminal.waitFor("✓ sprites holds the eight pictures");
    await press("p", "arrows hop");
    terminal.press("C-c");
    expect(await terminal.exit()).to.eql({ code: 130, restored: true });
  });

  it("has room at 80x24 for every assignment's parts, a failure and a hint", async () => {
    const cwd = scratch();
    await arcade(["init", cwd]);
    start([], { cwd });
    for (const { game } of allAssignments()) {
      await terminal.waitFor(new RegExp(`> ${game.title}.*Not started`));
      expect(await press("h", "Hint 1 of")).to.match(/Style \d\/4[^]*Next to mend.*\n ✗ .*\n +\w/);
      terminal.press("Down");
    }
  });

  it("serves the browser workbench for as long as it is open", async () => {
    start([], { cwd: froggyWorkspace(froggyFiles()), env: { BROWSER: "true" } });
    await terminal.waitFor("w browser");
    const shown = await press("w", "It is at");
    const [url] = /http:\/\/127\.0\.0\.1:\S+#\/work\/froggy/.exec(shown);
    expect(await (await fetch(url)).text()).to.contain("<title>");
    terminal.press("q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
  });

  it("outside a workspace, offers the finished games and says how to begin", async () => {
    start([], { cwd: scratch(), env: { NO_COLOR: "1" } });
    expect(await terminal.waitFor("arcade init my-games")).to.contain("> Froggy");
    await press("h", "needs a workspace");
    await press("f", "arrows hop");
  });

  it("plays a saved clip with no code at hand, stops on the fault, and steps", async () => {
    const [cwd, dir] = [scratch(), scratch(froggyFiles(popsUp))];
    await arcade(["replay", "froggy", "--dir", dir, "--save", "clip.json"], { cwd });
    start(["replay", "clip.json"], { cwd });
    const text = await terminal.waitFor(/red: what happened[^]*WRONG HERE +tick \d+/);
    const tick = Number(/On tick (\d+)/.exec(text)[1]);
    expect(text).to.match(new RegExp(`WRONG HERE +tick ${tick}\\b`));
    const red = paletteIndex(MARK_COLORS.culprit);
    const outline = terminal
      .cells()
      .flat()
      .filter(({ background }) => background === red);
    expect(outline).to.have.length.above(5);
    await press(",", `tick ${tick - 1}, 1 tick to go`);
    await press(".", "WRONG HERE");
    await press("Tab", (shown) => !shown.includes("On tick"));
    terminal.press("q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
  });

  it("starts the game anew at a save, and quotes the new line of a fault", async () => {
    const cwd = froggyWorkspace(froggyFiles());
    const withLine = (line) =>
      froggyFiles(["Frog.ts", "update(): void {", `$&\n${line}`])["Frog.ts"];
    start(["play", "froggy", "--mute"], { cwd });
    await terminal.waitFor("arrows hop");
    save(cwd, "Frog.ts", withLine("this.rect.size.grow();"));
    await terminal.waitFor("| this.rect.size.grow();");
    save(cwd, "Frog.ts", withLine('console.log("mended");'));
    await terminal.waitFor(/tick \d+, Frog.ts:\d+: mended/);
  });

  it("asks before a reset, and takes Enter for no", async () => {
    const cwd = froggyWorkspace(froggyFiles());
    const frog = () => readFileSync(path.join(cwd, "exercises/froggy/Frog.ts"), "utf8");
    for (const [keys, wanted] of [
      [["Enter"], froggyFiles()],
      [["y", "Enter"], loadPack("froggy").stubs],
    ]) {
      await terminal?.close();
      await start(["reset", "froggy"], { cwd }).waitFor("[y/N]");
      terminal.press(...keys);
      await terminal.exit();
      expect(frog()).to.equal(wanted["Frog.ts"]);
    }
  });
});

describe("arcade check --watch with no terminal", () => {
  it("prints a result at the start and at each save", async () => {
    const cwd = froggyWorkspace(froggyFiles(popsUp));
    const args = [ARCADE, "check", "froggy", "--watch", "--poll", "--json"];
    const child = spawn(process.execPath, args, { cwd });
    let printed = "";
    child.stdout.on("data", (text) => (printed += text));
    const lines = (count) =>
      eventually(
        () => printed.split("\n").length > count,
        () => printed,
      );
    try {
      await lines(1);
      save(cwd, "Road.ts", froggyFiles()["Road.ts"]);
      await lines(2);
    } finally {
      child.kill();
    }
    const levels = printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).level);
    expect(levels).to.eql(["satisfactory", "excellent"]);
  });
});

describe("a handout in the terminal", () => {
  for (const { game } of allAssignments()) {
    it(`of ${game.id} fits 80 columns, and loses no word of code`, () => {
      const markdown = readFileSync(builtFile("packs", game.id, "README.md"), "utf8");
      const lines = markdownRows(markdown, 78).map((row) => textOf(row).trimEnd());
      expect(lines.filter((line) => line.length > 78)).to.eql([]);
      const text = lines.join("\n");
      expect(markdown.match(/(?<=`)\w+(?=`)/g).filter((word) => !text.includes(word))).to.eql([]);
    });
  }
});
