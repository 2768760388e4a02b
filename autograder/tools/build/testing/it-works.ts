import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { unzipSync } from "fflate";
import { launchBrowser } from "../../../../engine/testing/browser";
import { eventually, requireTmux, Terminal } from "../../../../engine/testing/tmux";
import { allAssignments } from "../../../catalog";
import { scratch, solutionFiles } from "../../../testing/command";
import { run, start } from "../../../testing/npm";
import { inFolder } from "../../../testing/zip";
import { NOTICES_FILE } from "../notices";

interface Installation {
  /** Holds the sample class as `class`, and gets the workspace. */
  home: string;
  /** The package's folder. */
  installed: string;
  /** The command that npm has put in place. */
  arcade: string[];
}

/** Call inside a `describe`. It defines the tests that every installed copy must pass, in order. */
export function itWorks({ home, installed, arcade }: Installation): void {
  const workspace = path.join(home, "my gämes");
  const launcher = [process.execPath, "arcade"];
  const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

  it("carries the licences of the command, the Workers, the web view and the fonts", () => {
    const notices = read(installed, "dist", NOTICES_FILE);
    const names = ["commander", "mocha", "pixi.js", "typescript", "@fontsource/silkscreen"];
    for (const name of names) expect(notices).to.contain(`=\n${name} `);
    expect(notices).to.contain("Fabrice Bellard").and.contain("SIL OPEN FONT LICENSE");
  });

  it("init makes a workspace, in which check fails the stub and passes finished work", async () => {
    await run([...arcade, "init", workspace], home);
    expect(await run([...launcher, "check", "froggy"], workspace, 1)).to.contain(
      "Incomplete: 0 of",
    );
    const finished = path.join(installed, "solutions", "froggy");
    cpSync(finished, path.join(workspace, "exercises", "froggy"), { recursive: true });
    expect(await run([...launcher, "check", "froggy"], workspace)).to.contain("Excellent");
  });

  for (const { game } of allAssignments()) {
    it(`check --solution finds ${game.id} excellent`, async () => {
      const printed = await run([...arcade, "check", game.id, "--solution", "--json"], home);
      expect(JSON.parse(printed)).to.deep.include({ level: "excellent", notes: [] });
    });
  }

  it("grade marks the sample class", async () => {
    const inputs = ["download", "--roster", "roster.csv", "--settings", "course.yaml"];
    const folder = path.join(home, "class");
    const printed = await run([...arcade, "grade", "froggy", ...inputs, "--out", "grädes"], folder);
    expect(printed).to.contain("6 students: 4 graded, 1 needs a look, 1 handed in nothing.");
    expect(read(folder, "grädes", "grades.csv")).to.match(/Example,Ada,\d/);
    expect(read(folder, "grädes", "report.html")).to.contain("<script");
  });

  it("gradescope builds a zip that grades with nothing else beside it", async () => {
    const printed = await run([...arcade, "gradescope", "froggy", "--out", "autograder.zip"], home);
    const files = unzipSync(readFileSync(path.join(home, "autograder.zip")));
    expect(files).to.include.all.keys("setup.sh", "run_autograder");
    const root = scratch({
      ...inFolder("source/", files),
      ...inFolder("submission/", solutionFiles("froggy")),
      "results/results.json": "",
    });
    await run(
      [process.execPath, path.join("source", "dist", "node", "gradescope-run.js"), root],
      root,
    );
    const { score } = JSON.parse(read(root, "results", "results.json"));
    expect(score).to.be.above(0);
    expect(printed).to.contain(`autograder points to ${score}.`);
  });

  describe("in tmux", () => {
    let terminal: Terminal;
    before(function () {
      requireTmux(this);
    });
    after(() => terminal?.close());

    it("play draws the game in colour, answers a key, and gives the terminal back", async () => {
      terminal = new Terminal([...arcade, "play", "froggy", "--mute"], { cwd: workspace });
      await terminal.waitFor("arrows hop");
      const colors = () =>
        new Set(terminal.cells().flatMap((row) => row.map((cell) => cell.background)));
      await terminal.waitFor(() => colors().size > 8);
      terminal.press("p");
      await terminal.waitFor(/paused/i);
      terminal.press("q");
      expect(await terminal.exit()).to.deep.equal({ code: 0, restored: true });
    });
  });

  describe("web", () => {
    let server, closed, url;
    before(async () => {
      let printed = "";
      server = start([...arcade, "web", "--no-open"], workspace);
      closed = once(server, "close");
      for (const stream of [server.stdout, server.stderr])
        stream.on("data", (text) => (printed += text));
      url = await eventually(
        () => /(http:\S+)\s/.exec(printed)?.[1],
        () => `an address in: ${printed}`,
      );
    });
    after(() => (server.kill(), closed));

    it("serves the page and the handout over HTTP", async () => {
      const text = async (address: string) => (await fetch(url + address)).text();
      expect(await text("")).to.contain("Arcade Workbench");
      expect(await text("packs/froggy/README.md")).to.equal(
        read(workspace, "exercises/froggy/README.md"),
      );
    });

    it("shows the workspace's code in Chromium, plays it and checks it", async function () {
      const browser = await launchBrowser(this);
      try {
        const page = await browser.newPage({ viewport: { width: 1400, height: 700 } });
        const mishaps: string[] = [];
        page.setDefaultTimeout(120_000);
        page.on("pageerror", (error) => mishaps.push(error.message));
        page.on("response", (reply) => reply.status() >= 400 && mishaps.push(reply.url()));
        await page.goto(`${url}#/work/froggy`);
        await page.getByRole("tab", { name: "Frog.ts" }).click();
        await page.locator(".cm-content", { hasText: "class Frog" }).waitFor();
        await page.locator('.picture[data-tick]:not([data-tick="0"])').waitFor();
        await page.locator('.standing[data-level="excellent"]').first().waitFor();
        expect(mishaps).to.deep.equal([]);
      } finally {
        await browser.close();
      }
    });
  });
}
