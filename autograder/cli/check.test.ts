import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { zipSync } from "fflate";
import { findAssignment, loadPack } from "../catalog";
import { nodeGrader } from "../runner/node-grader";
import { arcade, scratch, solutionFiles } from "../testing/command";
import { requestFor } from "./grading";

const solution = solutionFiles("froggy");
const mapFiles = (change) =>
  Object.fromEntries(Object.entries(solution).map(([name, text]) => change(name, text)));

async function check(files, options = {}) {
  const run = await arcade(["check", "froggy", "--json", "--dir", scratch(files)], options);
  return { ...run, result: JSON.parse(run.stdout) };
}

/** The command's peak memory, in kB, is what it prints to stderr. */
function checkWithInUpdate(code) {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));';
  const probe = pathToFileURL(path.join(scratch({ "probe.mjs": report }), "probe.mjs")).href;
  const frog = solution["Frog.ts"].replace("update(): void {", `update(): void { ${code}`);
  return check({ ...solution, "Frog.ts": frog }, { nodeArgs: ["--import", probe] });
}

const NEVER_RETURNS = "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);";

const withStatus = (result, wanted) => result.checks.filter(({ status }) => status === wanted);
const partPasses = (result, part) =>
  result.checks.filter((one) => one.part === part).every(({ status }) => status === "passed");

describe("arcade check", () => {
  let clean, stuck, grader;
  /** What the command would print as JSON, from a Worker that is already warm. */
  const resultOf = (files) =>
    grader.grade(requestFor(findAssignment("froggy"), { dir: scratch(files) }));

  before(async () => {
    // It waits ten seconds for the watchdog, so it runs beside the other tests.
    stuck = checkWithInUpdate(NEVER_RETURNS);
    grader = nodeGrader();
    clean = await check(solution);
  });
  after(async () => {
    grader.close();
    await stuck;
  });

  it("prints the contract's JSON, the same bytes for --solution, and exits 0", async () => {
    const { result } = clean;
    expect(result).to.have.all.keys(
      "format",
      "assignment",
      "seed",
      "level",
      "score",
      "maxScore",
      "checks",
      "notes",
      "output",
    );
    expect(result).to.include({ format: 1, seed: 1, level: "excellent", score: result.maxScore });
    expect(result.checks.find(({ id }) => id === "road-recycles-off-screen")).to.deep.equal({
      id: "road-recycles-off-screen",
      part: "Part 2: Road",
      title: "recycled vehicles start off screen *",
      starred: true,
      status: "passed",
      points: 1,
      maxPoints: 1,
      message: "",
    });
    const again = await arcade(["check", "froggy", "--json", "--solution"]);
    expect([again.code, again.stdout, again.stderr]).to.deep.equal([0, clean.stdout, ""]);
  });

  it("grades the workspace that it runs in, from any folder of it, and exits 1 on the stub", async () => {
    const stubs = Object.entries(loadPack("froggy").stubs);
    const workspace = scratch(
      Object.fromEntries(stubs.map(([name, text]) => [`exercises/froggy/${name}`, text])),
    );
    const { code, stdout } = await arcade(["check", "froggy"], {
      cwd: path.join(workspace, "exercises"),
    });
    expect(code).to.equal(1);
    expect(stdout).to.contain("✗ sprites holds the eight pictures\n    sprites is empty.");
    expect(stdout)
      .to.contain("Look at Frog.constructor (Frog.ts:11)")
      .and.contain("Incomplete: 0 of");
  });

  it("is satisfactory, and exits 0, when only a starred check fails", async () => {
    const { code, result } = await check({
      ...solution,
      "Road.ts": solution["Road.ts"].replace("this.keepOutOfSight(front);", ""),
    });
    expect([code, result.level, result.score]).to.deep.equal([
      0,
      "satisfactory",
      result.maxScore - 1,
    ]);
  });

  it("falls back to the stub for a missing file, and never uses the submission's given/", async () => {
    const result = await resultOf({
      "Road.ts": solution["Road.ts"],
      "given/constants.ts": "export const WIDTH = 1;",
    });
    expect(partPasses(result, "Part 2: Road")).to.equal(true);
    expect(result.notes.join("\n"))
      .to.contain("Frog.ts was not found")
      .and.contain("given/constants.ts");
  });

  it("points out a misspelt direction", async () => {
    const result = await resultOf({
      ...solution,
      "Frog.ts": solution["Frog.ts"].replace('=== "left"', '=== "lef"'),
    });
    expect(withStatus(result, "failed")[0].message).to.match(
      /Frog.ts:\d+: "lef" looks misspelt. Did you mean "left"\?/,
    );
  });

  it("does not blame a failure on a misspelling in another function", async () => {
    const wrong = solution["Frog.ts"].replace('"left") this.rect.x -=', '"left") this.rect.x +=');
    const result = await resultOf({
      ...solution,
      "Frog.ts": `${wrong}\nconst isLeft = (way: string) => way === "lef";\n`,
    });
    expect(withStatus(result, "failed")[0].message).to.match(
      /Perhaps unrelated: Frog.ts:\d+: "lef" looks misspelt/,
    );
  });

  it("gives the same verdict however the files were saved, named or zipped", async () => {
    const accented = (text) => `${text}// café\n`;
    const savings = [
      (name, text) => [name.toLowerCase(), `\uFEFF${text.replaceAll("\n", "\r\n")}`],
      (name, text) => [name.toUpperCase(), Buffer.from(`\uFEFF${accented(text)}`, "utf16le")],
      (name, text) => [name, Buffer.from(accented(text).replaceAll("  ", "\t"), "latin1")],
    ];
    for (const saving of savings) {
      expect((await resultOf(mapFiles(saving))).checks).to.deep.equal(clean.result.checks);
    }
    const zip = zipSync(mapFiles((name, text) => [`work/${name}`, Buffer.from(text)]));
    const run = await arcade(["check", "froggy", "--json", "--dir", "a.zip"], {
      cwd: scratch({ "a.zip": zip }),
    });
    expect(run.stdout).to.equal(clean.stdout);
  });

  it("leads a failure with the error of an async method, and notes an old code page", async () => {
    const frog = solution["Frog.ts"].replace(
      /jump\(direction: Direction\): void \{/,
      'async jump(direction) { throw new Error("No hop"); // é',
    );
    const result = await resultOf({ ...solution, "Frog.ts": Buffer.from(frog, "latin1") });
    const line = frog.split("\n").findIndex((text) => text.includes("No hop")) + 1;
    const [{ message, location }] = withStatus(result, "failed");
    expect(message.split("\n")[0]).to.contain(`Frog.ts:${line}: Error: No hop`);
    expect(location).to.eql({ file: "Frog.ts", line });
    expect(result.notes.join()).to.contain("No hop").and.to.contain("not saved as UTF-8");
  });

  const fakeResult = 'console.log(JSON.stringify({ level: "excellent" }), "\\u001b[2J");';
  const hostile = [
    ["a syntax error", "if (", "Syntax error"],
    ["an endless loop that floods the output", `for (;;) ${fakeResult}`, "endless loop"],
    [
      "runaway memory",
      "const all = []; for (;;) all.push(new Array(1e5).fill(1));",
      "out of memory",
    ],
    ["process.exit", "process.exit(0);", '"process" does not exist'],
    ["node:fs", 'require("node:fs").writeFileSync("escaped", "");', '"node:fs" cannot be loaded'],
    ["a patched built-in", "JSON.stringify = () => 'true';", "may not replace"],
    ["a built-in that never returns", NEVER_RETURNS, "stuck for seconds"],
  ];
  for (const [name, code, says] of hostile) {
    it(`lets ${name} in Frog.update cost one failure, nothing in Part 2, and under 400 MB`, async () => {
      const { result, stderr } = await (code === NEVER_RETURNS ? stuck : checkWithInUpdate(code));
      const failed = withStatus(result, "failed").filter(({ part }) => part !== "Style");
      expect(failed.map(({ message }) => message)).to.have.lengthOf(1);
      expect(failed[0].message).to.contain(says);
      expect(result.level).to.equal("incomplete");
      expect(partPasses(result, "Part 2: Road")).to.equal(true);
      expect(result.output.length).to.be.below(4100);
      expect(Number(stderr)).to.be.within(10_000, 400_000);
    });
  }

  const wrongCalls = [
    [["check", "frogy"], 'There is no assignment "frogy". Did you mean "froggy"?'],
    [["check", "froggy", "--seed", "1.5"], "Give a whole number"],
    [["check", "froggy", "--dir", "nowhere"], "There is no folder or zip at nowhere."],
    [["check", "froggy", "--dir", ".", "--solution"], "cannot be used with"],
    [["check", "froggy"], "There is no exercises/froggy"],
  ] as const;
  for (const [args, says] of wrongCalls) {
    it(`exits 2 for: ${args.join(" ")}`, async () => {
      const { code, stdout, stderr } = await arcade([...args]);
      expect([code, stdout]).to.deep.equal([2, ""]);
      expect(stderr).to.contain(says);
    });
  }
});
