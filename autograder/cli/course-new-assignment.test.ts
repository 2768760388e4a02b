import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { unzipSync } from "fflate";
import { parseClip } from "../../engine/core/clip-file";
import { launchBrowser } from "../../engine/testing/browser";
import { requireTmux, Terminal } from "../../engine/testing/tmux";
import { runScript } from "../class/testing/gradescope";
import { fileRoute, serve } from "../server/http";
import { ARCADE, arcade, newUser, scratch } from "../testing/command";
import {
  change,
  checksFile,
  COINS,
  COINS_SOLUTION,
  OVERSHOOTS,
  sampleCourse,
} from "../testing/course";
import { run } from "../testing/npm";
import { filesBelow } from "../system/installation";

describe("a course's own assignment", () => {
  const [course, env] = [scratch(), newUser()];
  const cwd = scratch({
    "mine/Basket.ts": OVERSHOOTS,
    "class/Ada Example/Basket.ts": COINS_SOLUTION,
    "class/Bo Sample/Basket.ts": OVERSHOOTS,
  });
  const written = (file: string) => readFileSync(path.join(cwd, file), "utf8");
  async function said(args: string[], wanted = 0, folder = course) {
    const { code, stdout, stderr } = await arcade([...args, "--course", folder], { cwd, env });
    expect(code, stdout + stderr).to.equal(wanted);
    return stdout + stderr;
  }

  before(async () => {
    await said(["new", "coins"]);
    change(course, { "course.yaml": ["# name:", "name:"] });
  });

  it("is checked, in a result that names the course as --version does", async () => {
    const result = JSON.parse(await said(["check", "coins", "--dir", "mine", "--json"], 1));
    const unmet = result.checks.filter(({ status }) => status !== "passed");
    expect(unmet.map(({ id }) => id)).to.eql(["basket-stays-on-screen"]);
    expect(unmet[0].message).to.contain("x = 690, not 630").and.contain("(Basket.ts:11)");
    expect(await said(["--version"])).to.contain(`course Games 101 (${result.course.digest})`);
  });

  it("has clips and suspects", async () => {
    await said(["replay", "coins", "--dir", "mine", "--save", "clip.json"]);
    const { marks } = parseClip(written("clip.json"), "clip.json");
    expect(marks.map(({ role, x }) => `${role} ${x}`)).to.eql(["culprit 690", "expected 630"]);
    const { stdout } = await arcade(
      ["why", "coins", "--dir", "mine", "--json", "--course", course],
      { cwd, env },
    );
    const faulty = JSON.parse(stdout).suspects.find(({ code }) => code.includes("Math.min"));
    expect(faulty.reason).to.contain("set `this.x` to 750");
  });

  it("is handed out in a workspace that remembers the course, with its hints", async () => {
    await said(["init", "games"]);
    expect(written("games/README.md")).to.contain("[Coins](exercises/coins/README.md)");
    const hint = await run(
      [process.execPath, "arcade", "hint", "coins"],
      path.join(cwd, "games"),
      0,
      env,
    );
    expect(hint).to.contain("The basket is drawn wherever its x says.").and.not.contain("--course");
  });

  it("is graded for a class under course.yaml, and again when a check is added", async () => {
    const own = sampleCourse({
      "course.yaml": "assignments: { coins: { points: { basket-moves: 4 } } }",
    });
    const scores = async () => {
      await said(["grade", "coins", "class", "--out", "grades"], 0, own);
      return JSON.parse(written("grades/results.json")).students.map(({ mark }) => mark.score);
    };
    expect(await scores()).to.eql([10, 9]);
    // Each student's run starts from a fresh copy of the file.
    const check =
      'it("runs once", { id: "once", rule: "" }, () => void expect(++runs).to.equal(1));';
    change(own, { [`${COINS}/checks/more.ts`]: `let runs = 0;\n${checksFile(check)}` });
    expect(await scores()).to.eql([11, 10]);
  });

  it("is merged only with its course", async () => {
    await said(["grade", "coins", "class", "--out", "part", "--shard", "1/1"]);
    const { code, stderr } = await arcade(["merge", "part", "--out", "merged"], { cwd, env });
    expect(code).to.equal(2);
    expect(stderr).to.contain("--course DIR");
    await said(["merge", "part", "--out", "merged"]);
    expect(written("merged/grades.csv")).to.contain("Bo Sample");
  });

  (process.platform === "win32" ? it.skip : it)("is graded on Gradescope", async () => {
    await said(["gradescope", "coins", "--out", "autograder.zip"]);
    const files = Object.entries(unzipSync(readFileSync(path.join(cwd, "autograder.zip"))));
    const root = scratch(
      Object.fromEntries(files.map(([file, bytes]) => [`source/${file}`, bytes])),
    );
    change(root, { "submission/Basket.ts": OVERSHOOTS, "submission_metadata.json": "{}" });
    cpSync(path.join(root, "source", "run_autograder"), path.join(root, "run_autograder"));
    await runScript(root, "run_autograder");
    expect(
      JSON.parse(readFileSync(path.join(root, "results/results.json"), "utf8")).score,
    ).to.equal(6);
  });

  it("is checked, hinted at and shown on the static site", async function () {
    const browser = await launchBrowser(this);
    await said(["web", "--build", "site"]);
    const site = path.join(cwd, "site");
    const server = await serve([fileRoute(/^(.*)$/, site, filesBelow(site))], 0);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(`${server.url}#/work/coins`);
      await page.getByText("the basket went from x = 375 to x = 375").waitFor();
      await page.getByRole("button", { name: /hint/i }).first().click();
      await page.getByText("The basket is drawn wherever its x says.").waitFor();
      await page.goto(`${server.url}#/play/coins`);
      await page.getByText("Coins, finished").waitFor();
    } finally {
      await browser.close();
      await server.close();
    }
  });

  describe("that goes wrong", () => {
    const more = `${COINS}/checks/more.ts`;
    const withCheck = (body: string) =>
      sampleCourse({ [more]: checksFile(`it("a", { id: "a", rule: "" },\n${body});`) });

    it("gives no grade, and names the line", async () => {
      const check = (folder: string) => said(["check", "coins", "--dir", "mine"], 2, folder);
      expect(await check(withCheck("() => ;"))).to.contain(`${more}:3: Syntax error`);
      expect(await check(withCheck('() => lab.play({ rig: "none" })')))
        .to.contain(`${more}:3: There is no rigs/none.ts`)
        .and.contain("not a fault in the student's code");
      expect(await check(withCheck("async () => void expect(1).to.equal(2)"))).to.contain(
        "cannot be async",
      );
    });

    it("by a misspelt function of a rig is not put down to the student", async () => {
      const folder = withCheck('() => lab.play({ rig: "held-coin" }).call("catchAt", 0)');
      expect(await said(["check", "coins", "--dir", "mine"], 2, folder)).to.contain(
        `${more}:3: rigs/held-coin.ts exports no function "catchAt". Did you mean "catchesAt"?`,
      );
    });

    it("by an answer of the wrong type tells the student what that was", async () => {
      const folder = sampleCourse({ [`${COINS}/checks/basket.ts`]: ["z.string()", "z.number()"] });
      expect(await said(["check", "coins", "--solution"], 1, folder)).to.contain(
        'Your code gave "true", where a value of type number was needed.',
      );
    });

    it("for want of a sound has the kit's reason among the notes", async () => {
      const files = {
        "Basket.ts": `import { playSound } from "arcade-workbench/pygame";\nplaySound("coim");\n${OVERSHOOTS}`,
      };
      const { notes } = JSON.parse(
        await said(["check", "coins", "--dir", scratch(files), "--json"], 1),
      );
      expect(notes.join()).to.match(/Basket.ts:2: .*"coim"/);
    });

    it("in a rig costs no student of a class", async () => {
      const broken = sampleCourse({
        [`${COINS}/rigs/held-coin.ts`]: ["basket.x + offset", "basket.box.x + offset"],
      });
      expect(await said(["grade", "coins", "class", "--out", "none"], 2, broken)).to.contain(
        "The solution of coins does not pass",
      );
      expect(filesBelow(path.join(cwd, "none"))).to.eql([]);
    });
  });

  describe("in tmux", () => {
    let terminal;
    const start = (folder: string, ...args: string[]) =>
      (terminal = new Terminal([process.execPath, ARCADE, ...args, "--course", folder], {
        cwd,
        env: { ...env, NO_COLOR: "1" },
      }));
    before(function () {
      requireTmux(this);
    });
    afterEach(() => terminal.close());

    it("has a dashboard that follows edits to the checks, broken or not", async () => {
      const own = sampleCourse();
      const file = `${COINS}/checks/basket.ts`;
      start(own, "check", "coins", "--dir", "mine", "--watch");
      await terminal.waitFor("After many presses of right");
      change(own, { [file]: ["const HALF =", "const HALF = ="] });
      await terminal.waitFor("Syntax error");
      change(own, { [file]: ["const HALF = =", "const HALF ="] });
      change(own, { [file]: ["After many presses", "After lots"] });
      await terminal.waitFor("After lots of right");
    });
  });
});
