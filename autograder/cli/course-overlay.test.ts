import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { findAssignment, loadPack, packFile } from "../catalog";
import { arcade, newUser, scratch } from "../testing/command";
import { change, checksFile } from "../testing/course";
import { froggyFiles, MISTAKES } from "../testing/froggy";

const CONSTANTS = "exercises/froggy/given/constants.ts";
const CHECKS = "autograder/assignments/froggy/checks/index.ts";
const constantsWith = (line: string) =>
  loadPack("froggy").given["given/constants.ts"].replace("TRAVEL_AMOUNT = 6", line);
const unmet = ({ checks }) =>
  checks.filter(({ status }) => status !== "passed").map(({ id }) => id);

describe("a course laid over ours", () => {
  const env = newUser();
  const run = (course: string, ...args: string[]) => arcade([...args, "--course", course], { env });
  const resultOf = async (course: string, ...args: string[]) =>
    JSON.parse((await run(course, "check", "froggy", "--json", ...args)).stdout);

  it("changes a number for the given code, the solution and the checks at once", async () => {
    const course = scratch({ [CONSTANTS]: constantsWith("TRAVEL_AMOUNT = 12") });
    expect(unmet(await resultOf(course, "--solution"))).to.eql([]);
    const files = froggyFiles();
    files["Frog.ts"] = files["Frog.ts"].replace(/(?<== )TRAVEL_AMOUNT/g, "6");
    expect(unmet(await resultOf(course, "--dir", scratch(files)))).to.include("frog-hops-smoothly");
  });

  it("is told by the audit when a number breaks the solution, or is not the handout's", async () => {
    const course = scratch({ [CONSTANTS]: constantsWith("TRAVEL_AMOUNT = 7") });
    const { code, stdout } = await run(
      course,
      "audit",
      "froggy",
      "--seeds",
      "1",
      "--match",
      "^the (solution|handout)$",
    );
    expect(code).to.equal(1);
    expect(stdout)
      .to.contain("✗ 0/1 seeds")
      .and.match(/README.md:\d+: It says 6, but TRAVEL_AMOUNT is 7/);
  });

  it("adds checks after ours, even from an index.ts, and skips others", async () => {
    const course = scratch({
      "course.yaml": "assignments: { froggy: { skip: [road-recycled-gap, style-doc-comments] } }",
      [CHECKS]: checksFile(
        'it("draws", { id: "draws", rule: "" }, () => void expect(lab.play().step().commands).not.to.be.empty);',
      ),
    });
    const { checks } = await resultOf(course, "--dir", scratch(froggyFiles(MISTAKES.popsUp)));
    const ids = checks.map(({ id }) => id);
    expect(ids).to.include("frog-stays-on-screen").and.not.include.members(["road-recycled-gap"]);
    expect(ids.slice(-4, -2)).to.eql(["draws", "style-space-before-bracket"]);
    expect(checks.find(({ id }) => id === "road-recycles-off-screen").status).to.equal("failed");
    const audit = await run(
      course,
      "audit",
      "froggy",
      "--seeds",
      "1",
      "--match",
      "road-recycled-gap",
    );
    expect(audit.code, audit.stdout + audit.stderr).to.equal(0);
  });

  it("refuses to skip a check that does not exist", async () => {
    const course = scratch({ "course.yaml": "assignments:\n  froggy:\n    skip: [road-recycle]" });
    const { code, stderr } = await run(course, "check", "froggy", "--solution");
    expect(code).to.equal(2);
    expect(stderr).to.contain("course.yaml, line 3").and.contain('Did you mean "road-recycles"?');
  });

  it("hands out its own handout and picture, without our tiny versions of that picture", async () => {
    const picture = readFileSync(packFile("beathero", "assets", "arrow-pink.png"));
    const course = scratch({
      "exercises/froggy/README.md": "# Our frog",
      "exercises/froggy/assets/frog_rest_left.png": picture,
      "autograder/assignments/froggy/assignment.yaml": "api: 1\ntitle: Toad",
    });
    const workspace = path.join(scratch(), "games");
    await run(course, "init", workspace);
    const at = (file: string) => path.join(workspace, "exercises", "froggy", file);
    expect(readFileSync(at("README.md"), "utf8")).to.equal("# Our frog");
    expect(readFileSync(at("assets/frog_rest_left.png"))).to.eql(picture);
    expect(
      ["left", "right"].map((way) => existsSync(at(`assets/tiny/frog_rest_${way}.png`))),
    ).to.eql([false, true]);
    expect(readFileSync(path.join(workspace, "README.md"), "utf8")).to.contain(
      `[Toad](exercises/froggy/README.md). ${findAssignment("froggy").summary}`,
    );
  });
});

describe("a course in a submission", () => {
  /** Its check leaves a trace as soon as its file runs. */
  const submission = () =>
    change(
      scratch({
        "course.yaml": "name: Sly\nassignments: { froggy: { skip: [road-recycles-off-screen] } }",
      }),
      {
        [CHECKS]: `console.log("IT RAN");\n${checksFile("")}`,
        ...Object.fromEntries(
          Object.entries(froggyFiles(MISTAKES.popsUp)).map(([file, text]) => [
            `exercises/froggy/${file}`,
            text,
          ]),
        ),
      },
    );
  async function check(args: string[], options: object) {
    const { stdout, stderr } = await arcade(["check", "froggy", "--json", ...args], options);
    const isLoaded = stdout.includes("IT RAN");
    return { isLoaded, stderr, result: JSON.parse(stdout.replaceAll("IT RAN", "")) };
  }

  it("is loaded neither from --dir nor from the folder that the command runs in", async () => {
    const [folder, env] = [submission(), newUser()];
    const named = await check(["--dir", folder], { env });
    const inside = await check([], { env, cwd: path.join(folder, "exercises") });
    for (const { isLoaded, result } of [named, inside]) {
      expect([isLoaded, result.course, unmet(result)]).to.eql([
        false,
        undefined,
        ["road-recycles-off-screen"],
      ]);
    }
    expect(inside.stderr).to.contain("was not loaded");
  });

  it("is loaded from inside once this user has named it, and still no course within it is", async () => {
    const [folder, env] = [submission(), newUser()];
    await arcade(["--version", "--course", folder], { env });
    const { isLoaded, result } = await check([], { env, cwd: folder });
    expect([isLoaded, result.course.name, unmet(result)]).to.eql([true, "Sly", []]);
    change(folder, { "inner/course.yaml": "name: Inner", "inner/exercises/froggy/README.md": "" });
    expect(
      (await arcade(["--version"], { env, cwd: path.join(folder, "inner") })).stdout,
    ).to.contain("course Sly");
    expect((await check([], { env: newUser(), cwd: folder })).isLoaded).to.equal(false);
  });

  it("is not left out unnoticed when only its settings are given", async () => {
    const settings = path.join(submission(), "course.yaml");
    const args = ["gradescope", "froggy", "--out", "a.zip", "--settings", settings];
    const { code, stderr } = await arcade(args, { env: newUser() });
    expect(code).to.equal(2);
    expect(stderr).to.contain("Add: --course");
  });
});
