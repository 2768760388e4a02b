import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { ResultCache } from "../class/marks/cache";
import type { ClassResults } from "../class/marks/results";
import { readShards } from "../class/run/shards";
import { d2l, fileWith } from "../class/testing/classes";
import { arcade, ARCADE, scratch, solutionFiles } from "../testing/command";
import { inFolder, withField, zipOf } from "../testing/zip";
import { loadPack } from "../catalog";
import { GRADING_FILES } from "../catalog/assignment";
import { PACKAGE_ROOT } from "../system/installation";

const SAMPLE = path.join(PACKAGE_ROOT, "docs", "sample-class");
const SAMPLES = path.join(PACKAGE_ROOT, "autograder", "class", "samples");
const TO_FORMAT_2 = [/"format": ?1/, '"format": 2'] as const;
const text = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
const resultsIn = (out: string) => JSON.parse(text(out, "results.json")) as ClassResults;
const grade = (download: string, out: string, ...flags: string[]) =>
  arcade(["grade", "froggy", download, "--out", out, ...flags]);
const cached = (out: string) => {
  const folder = path.join(out, "arcade-cache");
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
};

describe("arcade grade", () => {
  const work = solutionFiles("froggy");
  const { stubs } = loadPack("froggy");
  /** Quick to grade, and unlike any other. */
  const begun = (name: string) => ({ ...stubs, "Frog.ts": `// ${name}\n${stubs["Frog.ts"]}` });

  describe("on the sample class", () => {
    const download = path.join(SAMPLE, "download");
    const flags = [
      "--roster",
      path.join(SAMPLE, "roster.csv"),
      "--settings",
      path.join(SAMPLE, "course.yaml"),
    ];
    const out = scratch();
    let run: Awaited<ReturnType<typeof arcade>>;
    before(async () => (run = await grade(download, out, ...flags)));

    it("accounts for everyone, and fills in the roster", () => {
      expect(run).to.include({ code: 0, stderr: "" });
      expect(run.stdout).to.contain("6 students: 4 graded, 1 needs a look, 1 handed in nothing.");
      const { students } = resultsIn(out);
      expect(students.map(({ id, lateDays }) => [id, lateDays])).to.eql([
        ["00001", 0],
        ["00002", 0],
        ["00003", 2],
        ["00004", 0],
        ["00006", null],
        ["00005", 0],
      ]);
      const { score, maxScore } = students[2].result!;
      const mark = +((80 * score) / maxScore).toFixed(2);
      expect(mark).to.be.above(0);
      expect(text(out, "grades.csv")).to.contain(
        `#00003,Sample,Cy,${mark},#\n#00004,Fictional,Dee,,#`,
      );
    });

    it("holds no finished solution, even between its students", () => {
      const results = resultsIn(out).students.flatMap(({ result }) => result ?? []);
      for (const id of ["frog-stays-on-screen", "road-recycled-gap"]) {
        const verdicts = results.map(({ checks }) => checks.find((it) => it.id === id)!.status);
        expect(verdicts, id).to.have.length.of.at.least(4).and.not.include("passed");
      }
    });

    it("keeps every field of format 1", () => {
      const keys = (value: object) => Object.keys(value);
      const [old, now] = [JSON.parse(text(SAMPLES, "results-1.json")), resultsIn(out)];
      expect(now).to.include({ format: old.format }).and.include.all.keys(keys(old));
      expect(now.students[0]).to.include.all.keys(keys(old.students[0]));
      expect(now.students[0].mark).to.include.all.keys(keys(old.students[0].mark));
    });

    it("gives the same files from shards and a merge, without grading anyone twice", async () => {
      const [one, two, merged] = [scratch(), scratch(), scratch()];
      await Promise.all([
        grade(download, one, ...flags, "--shard", "1/2"),
        grade(download, two, ...flags, "--shard", "2/2"),
      ]);
      const partial = await arcade(["merge", one, "--out", merged]);
      expect(partial.code).to.equal(2);
      expect(partial.stderr).to.contain("Shard 2/2 is missing");
      expect((await arcade(["merge", two, one, "--out", merged])).stdout).to.contain(
        "Ran the checks on 0",
      );
      for (const file of ["results.json", "grades.csv", "report.html"])
        expect(text(merged, file)).to.equal(text(out, file));
    });
  });

  it("refuses each bad submission alone, and grades the rest as check --dir does", async () => {
    const good = zipOf({
      "my work\\Frog (1).ts": work["Frog.ts"],
      "my work\\Road.ts": work["Road.ts"],
    });
    const download = zipOf({
      ...d2l("1 Ada", undefined, { "work.zip": good }),
      ...d2l("2 Bo", undefined, { "work.zip": good.subarray(0, 200) }),
      ...d2l("3 Cy", undefined, { "work.zip": withField(zipOf(work), "Frog.ts", "flags", 1) }),
      ...d2l("4 Dee \x1b[2J", undefined, { "answers.pdf": "%PDF" }),
      ...d2l("5 Eli", "8, 2026 110 PM", { "Road.ts": work["Road.ts"] }),
      ...d2l("5 Eli", "8, 2026 112 PM", { "Frog.ts": begun("Eli")["Frog.ts"] }),
      ...d2l("7 Gus", undefined, {
        ...stubs,
        "Frog.ts": 'import "./big";',
        "big.ts": ";".repeat(300_000),
      }),
      ...d2l("6 Fay", undefined, { ...stubs, "Frog.ts": `for (;;);\n${stubs["Frog.ts"]}` }),
    });
    const out = scratch();
    const [run, alone] = await Promise.all([
      grade(fileWith("class.zip", download), out),
      arcade(["check", "froggy", "--json", "--dir", fileWith("work.zip", good)]),
    ]);
    expect(run.code).to.equal(0);
    expect(run.stdout).not.to.contain("\x1b");
    const [ada, bo, cy, dee, eli, fay, gus] = resultsIn(out).students;
    expect(ada.result).to.eql(JSON.parse(alone.stdout)).and.include({ level: "excellent" });
    for (const [student, problem] of [
      [bo, "damaged"],
      [cy, "encrypted"],
      [dee, "only answers.pdf"],
    ] as const) {
      expect(student).to.include({ status: "needs a look", result: null, mark: null });
      expect(student.problem).to.contain(problem);
    }
    expect(eli.problem).to.contain("no work in Road.ts, but an earlier one has");
    expect(eli.result!.score).to.equal(0);
    expect(fay.mark).to.include({ score: 0 });
    expect(run.stdout).to.match(/Given a zero\n {2}Fay \(6\)\n {4}First failure: /);
    expect(gus.problem).to.contain("big.ts is over the limit");
  });

  it("gives no mark where it is not sure, says why everywhere, and saves no such result", async () => {
    const files = { ...stubs, "Frog.ts": `${stubs["Frog.ts"]}new Rect(0, 0, 1, 1).inflate_ip();` };
    const [out, roster] = [scratch(), fileWith("roster.csv", "Name,Froggy\nada,\n")];
    const { stdout } = await grade(scratch(inFolder("ada/", files)), out, "--roster", roster);
    const [ada] = resultsIn(out).students;
    expect(ada).to.include({ status: "needs a look", mark: null });
    for (const said of [stdout, ada.problem, text(out, "feedback", "ada.html")]) {
      expect(said).to.contain("inflate_ip");
    }
    expect(text(out, "grades.csv")).to.equal(text(roster));
    expect(cached(out)).to.eql([]);
  });

  it("resumes when stopped, and then grades only what has changed", async () => {
    const names = ["ada", "bo"];
    const download = scratch(
      Object.assign({}, ...names.map((name) => inFolder(`${name}/`, begun(name)))),
    );
    const out = scratch();
    const child = spawn(process.execPath, [
      ARCADE,
      "grade",
      "froggy",
      download,
      "--out",
      out,
      "--jobs",
      "1",
    ]);
    const closed = once(child, "close");
    while (cached(out).length === 0 && child.exitCode === null) await sleep(5);
    child.kill("SIGKILL");
    await closed;
    const kept = cached(out).length;
    expect(kept).to.be.above(0);
    expect((await grade(download, out)).stdout).to.contain(
      `Ran the checks on ${2 - kept}, and reused ${kept}`,
    );

    const damaged = path.join(out, "arcade-cache", cached(out)[0]);
    writeFileSync(damaged, text(damaged).replace('"score":0', '"score":9'));
    cpSync(scratch(begun("gus")), path.join(download, "gus"), { recursive: true });
    writeFileSync(path.join(out, "grades.csv"), "edited by hand");
    expect((await grade(download, out)).stdout).to.contain("Ran the checks on 2, and reused 1");
    expect(text(out, "grades-edited-1.csv")).to.equal("edited by hand");

    writeFileSync(path.join(download, "bo", "Road.ts"), work["Road.ts"]);
    const settings = fileWith(
      "course.yaml",
      "assignments: { froggy: { points: { road-recycles: 100 } } }",
    );
    expect((await grade(download, out, "--settings", settings)).stdout).to.contain(
      "Ran the checks on 1, and reused 2",
    );
    expect(resultsIn(out).students[1].mark!.score).to.be.above(100);
    expect(existsSync(path.join(out, "grades-edited-2.csv"))).to.equal(false);
    expect((await grade(download, out, "--seed", "5", "--shard", "1/3")).stdout).to.contain(
      "Ran the checks on 1.",
    );
  });

  it("never turns a fault of the grader into a mark, or reuses another grader's results", async () => {
    const [download, out, copy] = [scratch(inFolder("ada/", begun("ada"))), scratch(), scratch()];
    // A shard fills the cache, and spares the reports.
    await grade(download, out, "--shard", "1/1");
    expect(cached(out)).to.have.lengthOf(1);
    for (const part of [
      "package.json",
      "dist/node",
      "dist/packs/catalog.json",
      ...GRADING_FILES.map((file) => `dist/packs/froggy/${file}`),
      "dist/quickjs.wasm",
    ]) {
      cpSync(path.join(PACKAGE_ROOT, part), path.join(copy, part), { recursive: true });
    }
    writeFileSync(path.join(copy, "dist", "node", "class-worker.js"), 'throw new Error("broken");');
    const roster = fileWith("roster.csv", "Username,Froggy\nada,17\n");
    const args = ["grade", "froggy", download, "--out", out, "--roster", roster];
    const child = spawn(process.execPath, [path.join(copy, "dist", "node", "arcade.js"), ...args]);
    expect(await once(child, "close")).to.eql([2, null]);
    expect(resultsIn(out).students[0]).to.include({ status: "needs a look", result: null });
    expect(resultsIn(out).students[0].problem).to.contain("The grader itself failed");
    expect(text(out, "grades.csv")).to.equal(text(roster));
  });

  it("writes over nothing of the instructor's", async () => {
    const download = scratch(inFolder("ada/", stubs));
    const theirs = scratch({ "grades.csv": "Name\nada\n" });
    const other = scratch({
      "results.json": text(SAMPLES, "results-1.json").replace("froggy", "beathero"),
    });
    const newer = scratch({
      "results.json": text(SAMPLES, "results-1.json").replace(...TO_FORMAT_2),
    });
    const refusals: [string[], string][] = [
      [[download], "is inside"],
      [[path.join(download, "out")], "is inside"],
      [[theirs], "is not from an earlier run"],
      [[theirs, "--roster", path.join(theirs, "grades.csv")], "would replace"],
      [[path.join(theirs, "grades.csv")], "is a file"],
      [[other], "holds the grades for beathero"],
      [[newer], "from a newer version"],
    ];
    await Promise.all(
      refusals.map(async ([[out, ...flags], message]) => {
        const { code, stderr } = await grade(download, out, ...flags);
        expect([code, stderr.includes(message)], stderr).to.eql([2, true]);
      }),
    );
    expect([readdirSync(download), readdirSync(theirs), text(theirs, "grades.csv")]).to.eql([
      ["ada"],
      ["grades.csv"],
      "Name\nada\n",
    ]);
  });

  it("reads a cached result and a shard of format 1", () => {
    expect(new ResultCache("froggy", SAMPLES, [SAMPLES]).get("result-1")).to.include({
      score: 1,
      seed: 1,
    });
    expect(readShards([SAMPLES], { download: SAMPLE })).to.eql({
      assignment: "froggy",
      download: SAMPLE,
      due: "2026-09-08",
      seed: 7,
    });
    expect(() => readShards([SAMPLES], {})).to.throw("Say where it is with --download");
  });

  it("passes over a cached result of a newer format, and refuses such a shard", () => {
    const files = ["arcade-cache/result-1.json", "shard-1-of-1.json"];
    const newer = scratch(
      Object.fromEntries(files.map((file) => [file, text(SAMPLES, file).replace(...TO_FORMAT_2)])),
    );
    expect(new ResultCache("froggy", newer, [newer]).get("result-1")).to.equal(undefined);
    expect(() => readShards([newer], { download: SAMPLE })).to.throw("Update Arcade Workbench");
  });
});
