import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { expect } from "chai";
import { UserError } from "../../../engine/core/fault";
import { arcade, scratch } from "../../testing/command";
import { inFolder, type Contents } from "../../testing/zip";
import { loadPack } from "../../catalog";
import { d2l, fileWith, plan } from "../testing/classes";
import { keepEarlierRun } from "./earlier-run";
import { claimOutFolder } from "./out-folder";

const text = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

describe("a folder that an earlier run wrote", () => {
  const mark = { score: 1, maxScore: 1, grade: null };
  const source = "1-700 - Ada Example - Sep 8, 2026 112 PM";
  const isKept = (earlier: object, ...next: Parameters<typeof plan>) => {
    const out = scratch({ "results.json": "old" });
    const people = plan(...next).cases.map(({ person }) => person);
    keepEarlierRun(out, [{ name: "Ada Example", id: "1", source, mark, ...earlier }], people);
    return existsSync(path.join(out, "earlier-1", "results.json"));
  };

  it("is written over by the same class, with new attempts, students and aliases", () => {
    expect(
      isKept({}, { ...d2l("1 Ada Example", "9, 2026 100 PM"), ...d2l("2 Bo Sample") }),
    ).to.equal(false);
    const joined = { roster: "ID,Name\n55,Adeline Example", settings: "aliases: { 1: 55 }" };
    expect(isKept({ mark: null }, d2l("1 Ada Example"), joined)).to.equal(false);
    expect(isKept({ source: null, mark: null }, d2l("2 Bo Sample"))).to.equal(false);
  });

  it("is kept when another download, a namesake or another roster would take its place", () => {
    expect(isKept({}, d2l("2 Bo Sample"))).to.equal(true);
    expect(isKept({}, d2l("2 Ada Example"))).to.equal(true);
    expect(
      isKept({}, d2l("2 Bo Sample"), { roster: "ID,Name\n1,Ada Example\n2,Bo Sample" }),
    ).to.equal(true);
    expect(isKept({}, d2l("1 Ada Example"), { roster: "Name\nBo Sample" })).to.equal(true);
  });

  it("has both sections' grades after a second download, and says where", async () => {
    const { stubs } = loadPack("froggy");
    const out = scratch();
    const grade = (files: Contents, ...flags: string[]) =>
      arcade(["grade", "froggy", scratch(files), "--out", out, ...flags]);
    await grade({ "Ada/essay.pdf": "%PDF" });
    const settings = fileWith(
      "course.yaml",
      "assignments: { froggy: { hidden: [Style], adjustments: [{ student: Bo, score: 777.5, reason: Seen }] } }",
    );
    const roster = fileWith("roster.csv", "Name,Froggy\nBo,\nCy,EX\n");
    const files = { "Bo/essay.pdf": "%PDF", ...inFolder("Cy/", stubs) };
    const { stdout, stderr } = await grade(files, "--settings", settings, "--roster", roster);
    expect(stdout, stderr).to.contain("earlier-1");
    expect(text(out, "earlier-1", "grades.csv")).to.contain("Ada");
    expect(text(out, "earlier-1", "feedback", "ada.html")).to.contain("Ada");
    expect(text(out, "grades.csv")).to.equal("Name,Froggy\nBo,777.5\nCy,EX\n");
    expect(stdout)
      .to.match(/Above the maximum\n {2}Bo\n/)
      .and.match(/Kept as the roster had it\n {2}Cy\n/);
    expect(text(out, "feedback", "bo.html"))
      .to.contain("Seen")
      .and.not.contain("777")
      .and.not.contain("their own entry");
    expect(text(out, "feedback", "cy.html")).to.contain("their own entry");
  });
});

describe("two runs into one folder", () => {
  const claim = (out: string, isShard = false) =>
    claimOutFolder(out, { id: "froggy", inputs: [], isShard });
  const lockOf = (pid: number) => ({
    [`arcade.${pid}@${encodeURIComponent(hostname())}.lock`]: "",
  });

  it("refuses the second, unless it is a shard", () => {
    const out = scratch(lockOf(process.ppid));
    expect(() => claim(out)).to.throw(UserError, "Another run is writing");
    expect(readdirSync(out)).to.eql(Object.keys(lockOf(process.ppid)));
    expect(() => claim(out, true)).not.to.throw();
  });

  it("is not held up by a run that was killed, and leaves no lock", () => {
    const out = scratch(lockOf(spawnSync(process.execPath, ["--version"]).pid));
    const release = claim(out);
    expect(readdirSync(out)).to.have.members(["arcade-cache", ...Object.keys(lockOf(process.pid))]);
    release();
    expect(readdirSync(out)).to.eql(["arcade-cache"]);
  });
});
