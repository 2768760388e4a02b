import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { launchBrowser } from "../../engine/testing/browser";
import { requireTmux, Terminal } from "../../engine/testing/tmux";
import { allAssignments } from "../catalog";
import { loadPlan } from "../audit/plan";
import { readSources } from "../tools/build/starter";
import { fileWith } from "../class/testing/classes";
import { fileRoute, serve } from "../server/http";
import { arcade, scratch, solutionFiles } from "../testing/command";
import { froggyFiles, MISTAKES } from "../testing/froggy";
import { npmCommand, run } from "../testing/npm";
import { builtFile, filesBelow } from "../system/installation";

const SEED = "902107771";
const HIDDEN = ["road-recycles-off-screen", "frog-stays-on-screen", "frog-hop-counts-down"];
const DEPENDANT = "frog-hop-into-edge-ends";
/** Of those checks: titles, a rule, a message, a helper's name, and two hints. */
const SECRETS = [
  "recycled vehicles start off screen",
  "A recycled vehicle must start beyond the edge",
  "came back at x",
  "the frog stays on the screen",
  "pixelsOffScreen",
  "Four short vehicles do not fill a road",
  "the frog hangs in mid-air for ever",
];

/** Without white space and escapes, so that code is found in JSON and in a bundle alike. */
const squeezed = (text: string) => text.replace(/\\[nt]|[\s\\]/g, "");
const texts: Record<string, string> = {};
const textBelow = (folder: string) =>
  (texts[folder] ??= filesBelow(folder)
    .filter((file) => !/\.(png|wav|wasm|woff2)$/.test(file))
    .map((file) => squeezed(readFileSync(path.join(folder, file), "utf8")))
    .join("\n"));

describe("arcade release", () => {
  const out = scratch({ "notes.txt": "The instructor's own." });
  const home = scratch({ "package.json": "{}" });
  const [installed, site] = [
    path.join(home, "node_modules", "arcade-workbench"),
    path.join(out, "site"),
  ];
  const student = (...args: string[]) => [
    process.execPath,
    path.join(installed, "dist", "node", "arcade.js"),
    ...args,
  ];
  const workspace = path.join(home, "my-games");
  let said: string;

  before(async () => {
    const settings = fileWith(
      "course.yaml",
      `assignments: { froggy: { seed: ${SEED}, hidden: [${HIDDEN}] } }`,
    );
    const { code, stdout, stderr } = await arcade([
      "release",
      "--out",
      out,
      "--settings",
      settings,
    ]);
    expect({ code, stderr }).to.eql({ code: 0, stderr: "" });
    said = stdout;
    const tarball = path.join(
      out,
      readdirSync(out).find((file) => file.endsWith(".tgz")),
    );
    await run(npmCommand("install", "--offline", "--no-audit", "--no-fund", tarball), home);
    await run(npmCommand("exec", "--offline", "--", "arcade", "init", "my-games"), home);
  });

  it("says which checks went because they need a hidden one", () => {
    expect(said).to.contain("cut out 7 checks").and.to.contain(DEPENDANT);
  });

  it("checks without them, and tells the student that more remain", async () => {
    const dir = scratch(froggyFiles(MISTAKES.popsUp));
    const { checks, notes, hiddenChecks } = JSON.parse(
      await run(student("check", "froggy", "--dir", dir, "--json"), workspace),
    );
    const asked = ["road-recycles", ...HIDDEN, DEPENDANT];
    expect(checks.map(({ id }) => id).filter((id) => asked.includes(id))).to.eql([asked[0]]);
    expect(checks.filter(({ status }) => status !== "passed")).to.eql([]);
    expect([hiddenChecks, notes.join().includes("7 more checks remain")]).to.eql([7, true]);
    expect(await run(student("hint", "froggy"), workspace)).to.contain("hint 1 of");
  });

  it("packs, and says that the score is not the mark", async () => {
    const said = await run(student("pack", "froggy", "--dir", scratch(froggyFiles())), workspace);
    expect(said).to.contain("7 more checks remain, hidden by your instructor");
  });

  it("does not grade a class from the students' copy", async () => {
    const refusal = await run(
      student("grade", "froggy", scratch(), "--out", scratch()),
      home,
    ).catch(String);
    expect(refusal).to.contain("lacks the hidden checks");
  });

  it("offers no finished game in its help's examples", async () => {
    for (const args of [["help"], ["help", "play"]]) {
      const [, examples] = (await run(student(...args), home)).split("Examples:");
      expect(examples).to.contain("arcade ").and.not.to.contain("--solution");
    }
  });

  it("plays in a terminal", async function () {
    requireTmux(this);
    const terminal = new Terminal(student("play", "froggy", "--mute"), { cwd: workspace });
    await terminal.waitFor("Streak").finally(() => terminal.close());
  });

  it("checks in the browser, from a plain file server", async function () {
    const browser = await launchBrowser(this);
    const server = await serve([fileRoute(/^(.*)$/, site, filesBelow(site))], 0);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(`${server.url}#/work/froggy`);
      await page.getByText("7 more checks remain").waitFor({ state: "attached" });
      const checks = await page.locator(".checks").textContent();
      expect(checks).to.contain("sprites holds the eight pictures").and.not.to.contain(SECRETS[0]);
      // Only if no file was changed after it was listed for the offline copy.
      await page.goto(`${server.url}#/`);
      await page.getByText("without a network").waitFor();
    } finally {
      await browser.close();
      await server.close();
    }
  });

  it("holds no hidden check, private seed or source map", async () => {
    // The command is the same for every course, and an example in its help names a check.
    const { stdout: help } = await arcade(["help", "why"]);
    const whole = textBelow(builtFile("packs"));
    for (const secret of [...SECRETS, ...HIDDEN])
      expect(whole.includes(squeezed(secret)), secret).to.equal(true);
    for (const folder of [installed, site]) {
      const text = textBelow(folder);
      const found = [
        ...SECRETS,
        ...HIDDEN.filter((id) => !help.includes(id)),
        DEPENDANT,
        SEED,
        "sourceMappingURL=data:application/json;base64,ey",
      ];
      expect(found.filter((secret) => text.includes(squeezed(secret)))).to.eql([]);
      expect(
        filesBelow(folder).filter(
          (file) =>
            /\.map$|solutions|variants|\.ya?ml$/.test(file) && !file.startsWith("node_modules/"),
        ),
      ).to.eql([]);
    }
  });

  it("holds no solution, correct variant or planted mistake", () => {
    const handedOut = textBelow(path.join(workspace, "exercises")) + textBelow(builtFile("docs"));
    const released = textBelow(installed) + textBelow(site);
    for (const { game } of allAssignments()) {
      const { variantFolders, mistakes } = loadPlan(game.id);
      const sources = [solutionFiles(game.id), ...variantFolders.map(readSources)].flatMap(
        Object.values,
      );
      // Each file's three longest lines stand for it, leaving out those that students are given.
      const lines = sources.flatMap((text: string) =>
        text
          .split("\n")
          .map(squeezed)
          .filter(
            (line) => line.length > 40 && !line.startsWith("import") && !handedOut.includes(line),
          )
          .sort((one, other) => other.length - one.length)
          .slice(0, 3),
      );
      const planted = mistakes
        .flatMap(({ edits }) => edits.map(({ replace }) => squeezed(replace)))
        .filter((code) => code.length > 60 && !handedOut.includes(code))
        .slice(0, 10);
      expect(Math.min(lines.length, planted.length)).to.be.above(2);
      expect(
        [...lines, ...planted, 'caughtBy:"', 'caughtBy":'].filter((it) => released.includes(it)),
      ).to.eql([]);
    }
  });

  it("hands out one assignment with its due date, and the workspace loses nothing", async () => {
    writeFileSync(path.join(workspace, "exercises/froggy/Frog.ts"), "// My own.");
    const before = filesBelow(path.join(workspace, "exercises"));
    const next = scratch();
    const settings = fileWith(
      "course.yaml",
      "timezone: America/Edmonton\nassignments: { beathero: { due: 2026-10-02 23:59 } }",
    );
    await arcade(["release", "--out", next, "--only", "beathero", "--settings", settings]);
    expect(readdirSync(path.join(next, "site", "packs"))).to.eql(["beathero"]);
    const tarball = path.join(
      next,
      readdirSync(next).find((file) => file.endsWith(".tgz")),
    );
    await run(npmCommand("install", "--offline", "--no-audit", "--no-fund", tarball), home);
    await run(student("init", "."), workspace);

    const read = (file) => readFileSync(path.join(workspace, file), "utf8");
    const due = "Due Fri 2 Oct 2026, 23:59 (America/Edmonton).";
    expect(read("exercises/beathero/README.md")).to.contain(`# BeatHero\n\n**${due}**\n\n`);
    expect(read("README.md")).to.contain(due).and.not.to.contain("Submarine");
    expect(read("exercises/froggy/Frog.ts")).to.equal("// My own.");
    expect(filesBelow(path.join(workspace, "exercises"))).to.eql(before);
  });

  it("keeps what is in --out, and writes nothing when it refuses", async () => {
    const before = filesBelow(out);
    expect((await arcade(["release", "--out", out])).stderr).to.contain("is there already");
    expect(filesBelow(out)).to.eql(before).and.to.include("notes.txt");

    const empty = scratch();
    const settings = fileWith("course.yaml", "assignments: { froggy: { hidden: [Frogs] } }");
    const { code, stderr } = await arcade(["release", "--out", empty, "--settings", settings]);
    expect([code, readdirSync(empty)]).to.eql([2, []]);
    expect(stderr).to.contain("Frogs");
  });
});
