import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { decodePng } from "../../../../engine/core/png";
import { findAssignment } from "../../../catalog";
import { resultOf } from "../../../runner/result";
import { arcade, scratch } from "../../../testing/command";
import { froggyFiles, MISTAKES } from "../../../testing/froggy";
import type { StudentRecord } from "../../marks/results";
import { loadSettings, settingsFor } from "../../settings/load";
import { fileWith } from "../../testing/classes";
import { pageBody } from "./page";
import { teamRecord } from "./team";

const FROGGY = findAssignment("froggy");
const SETTINGS = settingsFor(loadSettings(undefined), FROGGY);
const WORK = { files: { "Frog.ts": "one\n<two>\nthree\n" }, stills: [] };
const RED = 0xff6d4dff;

function record(name: string, comments: object[], changes: Partial<StudentRecord> = {}) {
  const check = { id: "hops", part: "Part", title: "it hops", starred: false, message: "It sat." };
  const checks = [{ ...check, status: "failed" as const, points: 0, maxPoints: 1 }];
  return {
    ...{ name, id: name, slug: name, status: "graded", remarks: [] },
    result: resultOf(FROGGY, { seed: 1, checks, notes: [], output: "" }),
    mark: { score: 3, maxScore: 6, grade: null },
    marking: {
      comments: comments.map((it) => ({ marker: "Tam", time: "", ...it })),
      manual: [{ id: "design", title: "Design", points: 3, maxPoints: 5, marker: "Tam" }],
      overruled: [],
    },
    ...changes,
  } as StudentRecord;
}

describe("a feedback page", () => {
  const ON_LINE = { text: "<b>On a line", at: { file: "Frog.ts", line: 1, code: "<two>" } };

  it("has each comment as text, beside what it is about", () => {
    const gone = { text: "On a lost line", at: { file: "Frog.ts", line: 2, code: "four" } };
    const student = record("Ada", [ON_LINE, gone, { text: "On a check", check: "hops" }]);
    const page = pageBody(student, WORK, SETTINGS).toString();
    expect(page).to.match(
      /Design.*3\/5.*four.*On a lost line.*marked" data-line="2">&lt;two.*&lt;b&gt;On a line.*three.*It sat.*On a check/s,
    );
    const hidden = pageBody(student, WORK, { ...SETTINGS, hidden: ["hops"] }).toString();
    expect(hidden)
      .to.contain("On a line")
      .and.not.to.match(/On a check|It sat|3\/5/);
  });

  it("tells a team nothing that is about one member", () => {
    const mark = { score: 5, maxScore: 6, grade: null };
    const ada = record("Ada", [ON_LINE, { text: "Get well" }], { mark, remarks: ["An extension"] });
    const team = teamRecord("Red", [ada, record("Bo", [])]);
    expect(pageBody(team, WORK, SETTINGS).toString())
      .to.contain("On a line")
      .and.to.contain("different marks")
      .and.not.to.match(/Ada|Get well|An extension|5 of 6/);
    expect(teamRecord("Red", [ada, record("Bo", [], { result: null })])).to.equal(undefined);
  });

  it("goes back to Canvas with a visible failure's frame and line, the same on any private seed", async () => {
    const files = Object.entries(froggyFiles(MISTAKES.leftIsRight, MISTAKES.popsUp));
    const download = scratch({
      "exampleada_41_900_froggy.zip": zipSync(
        Object.fromEntries(files.map(([file, text]) => [file, strToU8(text)])),
      ),
    });
    const picturesOn = async (seed: number) => {
      const out = scratch();
      const rules = `assignments: { froggy: { seed: ${seed}, suspects: true, hidden: [road-recycles-off-screen] } }`;
      await arcade([
        "grade",
        "froggy",
        download,
        "--out",
        out,
        "--settings",
        fileWith("c.yaml", rules),
      ]);
      const zip = unzipSync(readFileSync(path.join(out, "feedback.zip")));
      const page = strFromU8(unzipSync(zip["exampleada_41_900_feedback.zip"])["feedback.html"]);
      expect(page.match(/The likeliest line: \w+/g)).to.eql(["The likeliest line: Frog"]);
      return page.match(/(?<=<img src="data:image\/png;base64,)[^"]+/g);
    };
    const pictures = await picturesOn(1);
    expect(pictures).to.have.lengthOf(1);
    const { data } = decodePng(Buffer.from(pictures[0], "base64"));
    expect(new Uint32Array(data.buffer).includes(RED)).to.equal(true);
    expect(await picturesOn(90210)).to.eql(pictures);
  });
});
