import { expect } from "chai";
import { findAssignment } from "../../catalog";
import { resultOf, type CheckResult } from "../../runner/result";
import { withoutPrivateSeed } from "./private-seed";
import { loadSettings, settingsFor } from "../settings/load";

const FROGGY = findAssignment("froggy");
const SETTINGS = settingsFor(loadSettings(undefined), FROGGY);

/** Every place that student code can reach holds the word. */
function resultSaying(word: string, seed: number, statuses: CheckResult["status"][]) {
  const checks = statuses.map((status, place) => ({
    ...{ id: `check-${place}`, part: "Part", title: `title ${place}`, starred: false, status },
    ...{ points: status === "passed" ? 1 : 0, maxPoints: 1 },
    ...{ message: word, location: { file: `${word}.ts`, line: seed } },
  }));
  return resultOf(FROGGY, { seed, checks, notes: [word], output: word, unsure: word });
}

describe("a result under a private seed", () => {
  const graded = resultSaying("SECRET", 90210, ["passed", "failed", "failed", "blocked"]);
  const marksOf = ({ score, level, checks }) => [score, level, checks.map(({ points }) => points)];

  it("keeps its marks, and takes all its words from the public seed", async () => {
    const open = resultSaying("open", 1, ["failed", "failed", "passed", "passed"]);
    const shown = await withoutPrivateSeed(graded, SETTINGS, async () => open);
    expect(JSON.stringify(shown)).not.to.match(/SECRET|90210/);
    expect(marksOf(shown)).to.eql(marksOf(graded));
    expect(shown).to.include({ output: "open", unsure: "open" });
    const [passed, both, privateOnly, blocked] = shown.checks.map(({ message }) => message);
    expect([passed, both, blocked]).to.eql(["", "open", "This waits for an earlier check."]);
    expect(privateOnly).to.contain("arcade check froggy --seed 2");
  });

  it("gives nothing away, and stays unsure, when the public run fails", async () => {
    const shown = await withoutPrivateSeed(graded, SETTINGS, () => Promise.reject(new Error()));
    expect(JSON.stringify(shown)).not.to.match(/SECRET|90210/);
    expect(marksOf(shown)).to.eql(marksOf(graded));
    expect(shown.unsure).to.contain("could not tell");
  });

  it("is shown whole once published", async () => {
    const settings = { ...SETTINGS, published: true };
    expect(await withoutPrivateSeed(graded, settings, async () => undefined)).to.equal(graded);
  });
});
