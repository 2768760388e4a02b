import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { unzipSync } from "fflate";
import { decodePng } from "../../engine/core/png";
import { fileWith } from "../class/testing/classes";
import { OLD_NODE, runScript, standInNode } from "../class/testing/gradescope";
import { arcade, scratch } from "../testing/command";
import { froggyFiles, MISTAKES } from "../testing/froggy";
import { inFolder, type Contents } from "../testing/zip";

const SEED = "902107771";
const SETTINGS = `
timezone: America/Edmonton
assignments:
  froggy: { seed: ${SEED}, late: 10% a day, hidden: [road-recycles-off-screen], points: { frog-has-rect: 3 } }`;
const TELLS_ITS_NUMBERS = "console.log(Math.random()); throw new Error(`${Math.random()}`);";
const METADATA = JSON.stringify({
  created_at: "2026-03-21T10:00:00.000000-07:00",
  assignment: { due_date: "2026-03-20T23:59:00.000000-06:00", total_points: "100.0" },
  users: [{ name: "Ada Example", email: "ada@example.edu" }],
});

async function build(...flags: string[]) {
  const zip = path.join(scratch(), "autograder.zip");
  const { code, stderr } = await arcade(["gradescope", "froggy", "--out", zip, ...flags]);
  expect({ code, stderr }).to.eql({ code: 0, stderr: "" });
  return zip;
}

/** Lays the folders out as Gradescope does. */
function machine(zip: string, files: Contents = {}) {
  const root = scratch({ ...inFolder("source/", unzipSync(readFileSync(zip))), ...files });
  cpSync(path.join(root, "source", "run_autograder"), path.join(root, "run_autograder"));
  return root;
}

async function resultsOf(root: string, tools?: Record<string, string>) {
  expect((await runScript(root, "run_autograder", tools)).code).to.equal(0);
  return JSON.parse(readFileSync(path.join(root, "results", "results.json"), "utf8"));
}

describe("arcade gradescope", () => {
  let zip: string;
  before(async () => (zip = await build("--settings", fileWith("course.yaml", SETTINGS))));

  it("puts both scripts at the root, executable and with LF", () => {
    const bytes = readFileSync(zip);
    const files = unzipSync(bytes);
    for (const name of ["setup.sh", "run_autograder"]) {
      expect(Buffer.from(files[name]).toString()).to.match(/^#!\/usr\/bin\/env bash\n[^\r]+$/);
      expect(bytes.readUInt16LE(bytes.lastIndexOf(name) - 6)).to.equal(0o100755);
    }
  });

  it("writes over its own zip only, and refuses settings that name no check", async () => {
    const other = fileWith("other.zip", "precious");
    const refusal = await arcade(["gradescope", "froggy", "--out", other]);
    expect([refusal.code, readFileSync(other, "utf8")]).to.eql([2, "precious"]);
    const settings = fileWith("course.yaml", "assignments: { froggy: { hidden: [road-recycle] } }");
    const slip = await arcade(["gradescope", "froggy", "--out", zip, "--settings", settings]);
    expect(slip.stderr).to.contain('Did you mean "road-recycles"');
  });

  (process.platform === "win32" ? describe.skip : describe)("run_autograder", () => {
    it("marks late work under the course's points, and shows nothing of a hidden check", async () => {
      const work = inFolder(
        "submission/my game/",
        froggyFiles(MISTAKES.popsUp, ["Frog.ts", "const SCREEN", 'console.log("staged");\n$&']),
      );
      const results = await resultsOf(
        machine(zip, { ...work, "submission_metadata.json": METADATA }),
      );
      const total = results.tests.reduce((sum, { max_score = 0 }) => sum + max_score, 0);
      expect(results.score).to.be.closeTo(0.9 * (total - 1), 0.005);
      expect(results.tests.find(({ name }) => name.includes("size of its picture")).score).to.equal(
        3,
      );
      expect(results).to.include({ output_format: "text", stdout_visibility: "hidden" });
      expect(results.output)
        .to.contain("1 more check remains")
        .and.to.contain("1 day late")
        .and.to.contain("counts 100");

      const hidden = results.tests.filter(({ visibility }) => visibility !== "visible");
      expect(hidden.map(({ visibility }) => visibility)).to.eql([
        "after_published",
        "after_published",
      ]);
      expect(hidden[0]).to.deep.include({ status: "failed", score: 0, tags: ["excellence"] });
      const shown = JSON.stringify([
        results.output,
        results.tests.filter((it) => !hidden.includes(it)),
      ]);
      expect(shown).not.to.match(/start off screen|came back|satisfactory|Mark:|staged/);
      expect(JSON.stringify(results)).not.to.contain(SEED);
    });

    it("shows a failure's frame, with the game's own art in it, and its likeliest line", async () => {
      const work = inFolder("submission/", froggyFiles(MISTAKES.leftIsRight, MISTAKES.popsUp));
      const { tests } = await resultsOf(machine(zip, work));
      const shown = tests.filter(({ output_format }) => output_format === "html");
      expect(shown.map(({ visibility }) => visibility)).to.eql(["visible"]);
      expect(tests.filter(({ output }) => output.includes("likeliest"))).to.eql(shown);
      expect(shown[0].output).to.match(/The likeliest line: Frog.ts:\d+\n.*this.rect.x \+=/);
      const [, png] = /<img src="data:image\/png;base64,([^"]+)"/.exec(shown[0].output);
      const { data } = decodePng(Buffer.from(png, "base64"));
      expect(new Set(new Uint32Array(data.buffer)).size).to.be.above(20);
    });

    it("shows none of a private seed's numbers", async () => {
      const settings = fileWith("course.yaml", `assignments: { froggy: { seed: ${SEED} } }`);
      const work = froggyFiles(["Frog.ts", "const SCREEN", `${TELLS_ITS_NUMBERS}\n$&`]);
      const root = machine(await build("--settings", settings), inFolder("submission/", work));
      const numbersOn = async (seed: string) => {
        const dir = path.join(root, "submission");
        return (
          await arcade(["check", "froggy", "--dir", dir, "--seed", seed, "--json"])
        ).stdout.match(/0\.\d{8}/g);
      };
      const results = await resultsOf(root);
      const shown = JSON.stringify(results);
      expect((await numbersOn(SEED)).filter((number) => shown.includes(number))).to.eql([]);
      expect((await numbersOn("1")).filter((number) => !shown.includes(number))).to.eql([]);
    });

    it("grades without metadata, and says when nothing could be graded", async () => {
      const { "Frog.ts": frog } = froggyFiles();
      const half = await resultsOf(
        machine(zip, { "submission/Frog.ts": frog, "submission_metadata.json": "{" }),
      );
      expect(half.score).to.be.above(10);
      expect(half.output).to.contain("Road.ts was not found");
      const none = await resultsOf(machine(zip, { "submission/essay.txt": "" }));
      expect(none.output).to.match(/^NOT GRADED[^]*essay\.txt[^]*arcade pack/);
    });

    it("never lets a fault of its own pass for a zero", async () => {
      const root = machine(zip, inFolder("submission/", froggyFiles()));
      const killed = await resultsOf(root, { node: "kill -9 $$" });
      expect(killed.output).to.contain("This 0 is not your mark");
      rmSync(path.join(root, "source", "dist", "quickjs.wasm"));
      expect((await resultsOf(root)).output).to.match(/not your mark[^]*no fault of yours/);
    });
  });

  (process.platform === "linux" ? describe : describe.skip)("setup.sh", () => {
    it("fetches nothing when a Node fits", async () => {
      const said = `Node ${process.version} is here already.\n`;
      expect(await runScript(machine(zip), "source/setup.sh")).to.eql({ code: 0, said });
    });

    it("installs the Node that came with --node, which the run then uses", async () => {
      const root = machine(
        await build("--node", standInNode()),
        inFolder("submission/", froggyFiles()),
      );
      expect(await runScript(root, "source/setup.sh", OLD_NODE)).to.eql({
        code: 0,
        said: `Installed Node ${process.version}.\n`,
      });
      expect((await resultsOf(root, OLD_NODE)).output).to.match(
        /^Mark: (\d+) of \1\. .* excellent/,
      );
    });
  });
});
