import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect } from "chai";
import { launchBrowser } from "../../engine/testing/browser";
import { requireTmux, Terminal } from "../../engine/testing/tmux";
import { fileRoute, serve } from "../server/http";
import { filesBelow, PACKAGE_ROOT } from "../system/installation";
import { ARCADE, arcade, newUser, scratch } from "../testing/command";
import { change } from "../testing/course";
import { run } from "../testing/npm";

const KITS = ["pygame", "simplegame", "wolfie"];
const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");

/** The manuals' examples that begin with their file's name, by their path in a course. */
function examples(): Record<string, string> {
  const pages = ["authoring.md", "checks.md"].map((page) =>
    readFileSync(path.join(PACKAGE_ROOT, "docs", page), "utf8"),
  );
  const blocks = [...pages.join("").matchAll(/^```ts\n\/\/ (\S+\.ts)\n([^]*?)^```/gm)];
  return Object.fromEntries(
    blocks.map(([, file, code]) => [`autograder/assignments/pong/${file}`, code]),
  );
}

describe("arcade new", () => {
  const [course, env] = [scratch(), newUser()];
  const read = (file: string) => readFileSync(path.join(course, file), "utf8");
  async function said(args: string[], wanted = 0, cwd = course) {
    const { code, stdout, stderr } = await arcade(args, { cwd, env });
    expect(code, stdout + stderr).to.equal(wanted);
    return stdout + stderr;
  }

  before(async () => {
    await said(["new", "pong", "--course", course], 0, scratch());
    for (const kit of KITS) await said(["new", `on-${kit}`, "--kit", kit]);
    for (const id of ["froggy", "beathero", "submarine"]) await said(["new", id]);
    change(course, examples());
  });

  for (const kit of KITS) {
    it(`writes a game on ${kit} that passes the audit, and kills its mutants`, async () => {
      expect(await said(["audit", `on-${kit}`, "--seeds", "2"])).to.contain("3/3 planted mistakes");
      expect(await said(["audit", `on-${kit}`, "--mutate"])).to.contain("(100.0%) leaving out");
    });

    it(`writes a game on ${kit} that answers the keys in a terminal`, async function () {
      requireTmux(this);
      const command = [process.execPath, ARCADE, "play", `on-${kit}`, "--solution", "--mute"];
      const terminal = new Terminal(command, { cwd: course, env });
      const basketColumn = () => {
        const sky = terminal.cells()[5][20].background;
        const row = terminal.cells()[20];
        const [left, right] = ["findIndex", "findLastIndex"].map((find) =>
          row[find]((cell) => cell.background === sky),
        );
        return row.slice(left, right).findIndex((cell) => cell.background !== sky);
      };
      try {
        await terminal.waitFor((text) => text.includes("Caught:") && basketColumn() > 15);
        terminal.press("Left");
        await terminal.waitFor(() => basketColumn() > 10 && basketColumn() < 16);
      } finally {
        terminal.close();
      }
    });
  }

  it("writes games that play in a browser", async function () {
    const browser = await launchBrowser(this);
    const site = path.join(scratch(), "site");
    await said(["web", "--build", site, "--with-solutions"]);
    const server = await serve([fileRoute(/^(.*)$/, site, filesBelow(site))], 0);
    try {
      for (const kit of KITS) {
        const page = await browser.newPage();
        await page.goto(`${server.url}#/play/on-${kit}`);
        await page
          .locator('.picture[data-tick]:not([data-tick="0"])')
          .waitFor({ timeout: 120_000 });
        await page.close();
      }
    } finally {
      await browser.close();
      await server.close();
    }
  });

  it("lays a sample over a built-in assignment that changes nobody's mark", async () => {
    const { checks, maxScore } = JSON.parse(
      await said(["check", "froggy", "--solution", "--json"]),
    );
    expect(checks.map(({ id }) => id)).to.include("sample-shows-something");
    expect(maxScore).to.equal(36);
    await said(["audit", "froggy", "--seeds", "1", "--match", "^the (stub|handout)$"]);
  });

  it("makes a course in which the manuals' examples pass the solution, and not the stub", async () => {
    expect(await said(["check", "pong", "--solution"])).to.contain("Excellent: 13 of 13 points");
    expect(await said(["check", "pong"], 1)).to.contain("Incomplete: 0 of 13 points");
  });

  it("is told by the audit which checks have no planted mistake", async () => {
    const plan = "autograder/assignments/on-pygame/audit.yaml";
    change(course, { [plan]: read(plan).replace(/ {2}- name: every coin[^]*?\n\n/, "") });
    expect(await said(["audit", "on-pygame", "--seeds", "1"])).to.match(/each: basket-catches$/m);
  });

  it("gives an editor the types of all of it, with nothing installed", async () => {
    rmSync(path.join(course, "arcade-reference"), { recursive: true });
    await said(["--version"]);
    const file = "autograder/assignments/pong/mistyped.ts";
    change(course, {
      [file]: 'import { stats } from "arcade-workbench/checks";\nstats.median("a");\n',
    });
    const errors = await run([process.execPath, TSC, "--skipLibCheck", "false"], course, 2);
    rmSync(path.join(course, file));
    // Zod names the browser's URL, in a part that the API does not offer.
    const lines = errors.trim().split(/\r?\n/);
    expect(lines.filter((line) => !/\/zod\/.*'URL'/.test(line))).to.eql([
      `${file}(2,14): error TS2345: Argument of type 'string' is not assignable to parameter of type 'readonly number[]'.`,
    ]);
  });

  it("gives the manuals that the course's README names", () => {
    const links = read("README.md").match(/(?<=\]\()[^)]+/g)!;
    expect(links).to.include("arcade-reference/docs/authoring.md");
    expect(links.filter((link) => !existsSync(path.join(course, link)))).to.eql([]);
  });

  it("changes no file that is there", async () => {
    change(course, { "exercises/beathero/README.md": "# Mine" });
    expect(await said(["new", "beathero"])).to.contain("Left as they were");
    expect(read("exercises/beathero/README.md")).to.equal("# Mine");
    expect(await said(["new", "pong"], 2)).to.contain("already exists, so nothing was changed");
  });

  it("refuses a bad id or kit, and writes nothing", async () => {
    const cwd = scratch();
    const refusal = (...args: string[]) => said(["new", ...args], 2, cwd);
    expect(await refusal("pong")).to.contain("--course my-course");
    expect(await refusal("../Pong", "--course", "c")).to.contain("cannot be an id");
    expect(await refusal("pong", "--course", "c", "--kit", "wolfe")).to.contain('mean "wolfie"?');
    expect(await refusal("froggy", "--course", "c", "--kit", "wolfie")).to.contain("is built in");
    expect(filesBelow(cwd)).to.eql([]);
  });
});
