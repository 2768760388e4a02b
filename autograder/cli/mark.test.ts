import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import type { Action } from "../class/marking/decision";
import type { ClassResults } from "../class/marks/results";
import type { ClassView, StudentView } from "../server/marking/protocol";
import { serving } from "../server/testing/serving";
import { arcade, scratch } from "../testing/command";
import { sampleCourse } from "../testing/course";
import { froggyFiles } from "../testing/froggy";
import { inFolder } from "../testing/zip";

/** Starts the command, decides one thing about the first student as the page would, and stops it. */
async function decide(cwd: string, args: string[], action: Action, signal: NodeJS.Signals) {
  const { url, stop } = await serving(["mark", ...args], cwd);
  try {
    const get = async <T>(address: string) =>
      (await (await fetch(`${url}api/${address}`)).json()) as T;
    const [{ key, student }] = (await get<ClassView>("class")).rows;
    const { work } = await get<StudentView>(`students/${key}`);
    const body = JSON.stringify([{ student, work: work.graded, action, replaces: [] }]);
    expect((await fetch(`${url}api/decisions`, { method: "POST", body })).status).to.equal(200);
    expect((await fetch(new URL("/api/class", url))).status).to.equal(403);
  } finally {
    await stop(signal);
  }
}

function firstIn(out: string) {
  return (JSON.parse(readFileSync(path.join(out, "results.json"), "utf8")) as ClassResults)
    .students[0];
}

const takeOff = (points: number): Action => ({ type: "add", value: -points, reason: "Agreed" });

describe("arcade mark", () => {
  it("keeps what two markers did on copies, through --fresh, and stops at a file that it cannot read", async () => {
    const root = scratch(inFolder("in/Ada Example/", froggyFiles()));
    const grade = () => arcade(["grade", "froggy", "in", "--out", "out", "--fresh"], { cwd: root });
    await grade();
    const copy = scratch();
    cpSync(root, copy, { recursive: true });
    renameSync(path.join(root, "in"), path.join(root, "away"));
    await decide(copy, ["out", "--marker", "Quinn"], takeOff(2), "SIGKILL");
    renameSync(path.join(root, "away"), path.join(root, "in"));
    await decide(root, ["out", "--marker", "Pat"], takeOff(1), "SIGINT");
    const out = path.join(root, "out");
    const { score, maxScore } = firstIn(out).mark!;
    expect(score).to.equal(maxScore - 1);

    cpSync(path.join(copy, "out", "marking"), path.join(out, "marking"), { recursive: true });
    await grade();
    expect(firstIn(out).problem).to.equal(
      "Decisions by Quinn and Pat clash over the points to add.",
    );

    const newer = '{ "kind": "marking decision", "format": 2 }';
    writeFileSync(path.join(out, "marking", "newer.json"), newer);
    for (const { code, stderr } of [
      await grade(),
      await arcade(["mark", "out", "--no-open"], { cwd: root }),
    ]) {
      expect(code).to.equal(2);
      expect(stderr).to.contain("newer.json").and.contain("Update Arcade Workbench");
    }
    expect(readFileSync(path.join(out, "marking", "newer.json"), "utf8")).to.equal(newer);
  });

  it("marks a course's own assignment, but only with that course", async () => {
    const course = sampleCourse();
    const root = scratch();
    cpSync(path.join(course, "solutions", "coins"), path.join(root, "in", "Ada Example"), {
      recursive: true,
    });
    await arcade(["grade", "coins", "in", "--out", "out", "--course", course], { cwd: root });
    expect((await arcade(["mark", "out", "--no-open"], { cwd: root })).stderr).to.contain(
      "--course DIR",
    );
    await decide(root, ["out", "--course", course], takeOff(1), "SIGINT");
    const { score, maxScore } = firstIn(path.join(root, "out")).mark!;
    expect(score).to.equal(maxScore - 1);
  });

  it("says what to give it in place of a folder with no grades", async () => {
    const { code, stderr } = await arcade(["mark", "nowhere", "--no-open"]);
    expect([code, stderr.trim()]).to.eql([
      2,
      "nowhere holds no grades. Give the --out folder of arcade grade or arcade merge.",
    ]);
  });
});
