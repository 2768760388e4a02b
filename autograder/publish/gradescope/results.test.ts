import { expect } from "chai";
import { findAssignment } from "../../catalog";
import { resultOf, type CheckResult } from "../../runner/result";
import { loadSettings, settingsFor } from "../../class/settings/load";
import { graded } from "./results";

const FROGGY = findAssignment("froggy");
const REASON = "It ran out of seconds.";

function unsureResults(statuses: Record<string, CheckResult["status"]>, hidden: string[] = []) {
  const checks = Object.entries(statuses).map(([id, status]) => ({
    ...{ id, part: "Part", title: id, starred: false, status, message: "" },
    ...{ points: status === "passed" ? 1 : 0, maxPoints: 1 },
  }));
  const result = resultOf(FROGGY, { seed: 1, checks, notes: [], output: "" });
  const mark = { score: result.score, maxScore: result.maxScore, grade: null };
  const settings = { ...settingsFor(loadSettings(undefined), FROGGY), hidden };
  return graded({ result, mark, fileProblems: [], remarks: [], unsure: REASON }, settings);
}

describe("an unsure result on Gradescope", () => {
  it("says first that staff must confirm the mark, and why", () => {
    const { score, output } = unsureResults({ one: "passed", two: "failed" });
    expect(score).to.equal(1);
    expect(output)
      .to.match(/^STAFF MUST CONFIRM THIS MARK/)
      .and.to.contain(REASON);
  });

  it("tells nothing of a hidden check until grades are published", () => {
    for (const one of ["passed", "failed"] as const) {
      const { output, tests } = unsureResults({ one, two: "failed" }, ["two"]);
      expect([output.includes("STAFF"), output.includes(REASON)]).to.eql([one === "failed", false]);
      expect(tests.at(-1)).to.include({ output: REASON, visibility: "after_published" });
    }
  });
});

describe("a failure's picture on Gradescope", () => {
  it("comes with the message as text, and never for a hidden check", () => {
    const message = "It drew <script>.\n<b>";
    const checks = ["one", "two"].map((id) => ({
      ...{ id, part: "Part", title: `"${id}"`, starred: false, status: "failed" as const, message },
      ...{ points: 0, maxPoints: 1 },
    }));
    const result = resultOf(FROGGY, { seed: 1, checks, notes: [], output: "" });
    const stills = checks.map(({ id }) => ({
      check: id,
      message,
      png: "AAAA",
      caption: "Tick 1.",
    }));
    const settings = { ...settingsFor(loadSettings(undefined), FROGGY), hidden: ["two"] };
    const mark = { score: 0, maxScore: 2, grade: null };
    const [one, two] = graded(
      { result, mark, fileProblems: [], remarks: [], stills },
      settings,
    ).tests;
    expect(one.output_format).to.equal("html");
    expect(one.output.match(/<\w+/g)).to.eql(["<p", "<pre", "<p", "<img", "<p"]);
    expect(two).to.include({ output: message }).and.not.to.have.property("output_format");
  });
});
