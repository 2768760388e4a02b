import { readFileSync } from "node:fs";
import { expect } from "chai";
import { UserError } from "../../../engine/core/fault";
import { findAssignment } from "../../catalog";
import { resultOf, type CheckResult } from "../../runner/result";
import { fileWith } from "../testing/classes";
import { applySettings, forStudent, letterFor } from "./apply";
import { loadSettings, parseSettings, settingsFor } from "./load";
import { parseTime } from "./time";

const froggy = findAssignment("froggy");
const parse = (text: string) => parseSettings(text, "course.yaml");
const own = (text: string) =>
  settingsFor(parse(`assignments:\n  froggy:\n    ${text.replaceAll("\n", "\n    ")}`), froggy);

describe("the settings file", () => {
  it("reads format 1, and keeps leading zeros", () => {
    const course = parse(
      readFileSync(new URL("../samples/course-1.yaml", import.meta.url), "utf8"),
    );
    expect(course).to.deep.include({
      timezone: "America/Edmonton",
      graceDays: 5,
      aliases: { "Bobby Placeholder": "00042" },
    });
    expect(course.assignments.froggy).to.deep.include({
      late: { percentADay: 10 },
      points: { "frog-stays-on-screen": 2.5 },
      seed: 90210,
      hidden: ["road-recycles", "Style"],
      published: false,
      suspects: false,
      adjustments: [{ student: "00042", add: -1.5, reason: "Missing citation" }],
    });
  });

  it("reads the example in the manual", () => {
    const manual = readFileSync(new URL("../../../docs/settings.md", import.meta.url), "utf8");
    const example = parse(/```yaml\n([^`]+)```/.exec(manual)![1]);
    expect(example.assignments.froggy.extensions[0]).to.eql({ student: "00017", days: 2 });
  });

  it("takes an empty file or an empty list for the defaults", () => {
    expect(settingsFor(parse("# nothing yet"), froggy)).to.eql(own("extensions:\nhidden:"));
  });

  it("passes over an old code page's byte in a comment, and says how to save one in a value", () => {
    const load = (...parts: Buffer[]) =>
      loadSettings(fileWith("course.yaml", Buffer.concat(parts)));
    const old = (text: string) => Buffer.from(text, "latin1");
    const alias = "aliases:\n  Zo: Zoë Example";
    expect(load(old("# Café\n"), Buffer.from(alias), old(" # é\ngraceDays: 2"))).to.deep.include({
      aliases: { Zo: "Zoë Example" },
      graceDays: 2,
    });
    for (const [bytes, start] of [
      [old(alias), 'line 2: "Zo\ufffd Example"'],
      [old("aliases:\n  Al: Alan\n\xa0\xa0Bo"), "line 3"],
      [Buffer.from(alias, "utf16le"), "line 1"],
    ] as const)
      expect(() => load(bytes)).to.throw(
        UserError,
        new RegExp(`${start}[^]*"UTF-8" under Save As`),
      );
  });

  const slips: [() => unknown, string][] = [
    [
      () => parse("format: 1\ngracedays: 5"),
      'line 2 (gracedays): There is no setting "gracedays". Did you mean "graceDays"?',
    ],
    [() => parse("format: 2\nnovelty: 1"), "Update Arcade Workbench"],
    [() => parse("timezone: MST"), "America/Edmonton"],
    [() => parse("graceDays: 1\ngraceDays: 2"), "not valid YAML"],
    [() => parse("just words"), "It must hold keys"],
    [() => parse("assignments: { frogy: {} }"), 'Did you mean "froggy"?'],
    [() => parse("assignments: { beathero: { late: 5% a day } }"), 'Set "letters"'],
    [() => own("due: 09/08/2026"), "line 3 (due): It is not a time. Write it year first"],
    [() => own("due: 2026-02-30"), "not a time"],
    [() => own("due:"), "It is empty"],
    [() => own("late: 10"), '"10% a day"'],
    [() => own("points:\n  a: 1,5"), "line 4 (a): It must be a number"],
    [() => own("letters: { A: 90 }"), "must start at 0"],
    [() => own("adjustments:\n  - student: Ada\n    add: 1"), "line 4 (reason): Give a reason."],
    [() => own("extensions: [{ student: Ada }]"), "either days or due"],
  ];
  for (const [attempt, message] of slips) {
    it(`says: ${message}`, () => expect(attempt).to.throw(UserError, message));
  }

  it("reads a time to its last instant", () => {
    const read = (text: string) => parseTime(text, "America/Edmonton")?.toUTC().toISO();
    for (const text of [
      "2026-09-08",
      "2026/9/8 11:59 pm",
      "2026-09-08T23:59:59",
      "2026-09-09 05:59 UTC",
      "2026-09-08 22:59 -07:00",
    ]) {
      expect(read(text), text).to.equal("2026-09-09T05:59:59.999Z");
    }
    expect(read("2026-09-08 23:59 MDT")).to.equal(undefined);
  });
});

describe("settings applied to a result", () => {
  const check = (id: string, status: CheckResult["status"], message = "", part = "Part 1") => ({
    id,
    part,
    title: `title of ${id}`,
    starred: false,
    status,
    points: +(status === "passed"),
    maxPoints: 1,
    message,
  });
  const checks = [
    check("hops", "passed"),
    check("secret", "failed", "saw 118"),
    check("waits", "blocked", "First make this pass: title of secret"),
    check("tidy", "passed", "", "Style"),
  ];
  const result = resultOf(froggy, { seed: 90210, checks, notes: [], output: "staged at 118" });

  it("weighs the checks and gives the letter", () => {
    const weighed = applySettings(
      result,
      own(
        "points: { hops: 0.1, tidy: 0.2, secret: 0, waits: 0.1 }\nletters: { F: 0, A: 90, B: 75 }",
      ),
    );
    expect(weighed).to.include({ score: 0.3, maxScore: 0.4, grade: "B", level: "incomplete" });
    expect(letterFor({ score: 89.99, maxScore: 100 }, { A: 90, F: 0 })).to.equal("F");
  });

  it("refuses a check that does not exist", () => {
    expect(() => applySettings(result, own("points: { hosp: 2 }"))).to.throw(
      UserError,
      'Did you mean "hops"?',
    );
    expect(() => applySettings(result, own("hidden: [Styel]"))).to.throw(
      UserError,
      'Did you mean "Style"?',
    );
  });

  it("shows a student no trace of a hidden check, and says that more remain", () => {
    const shown = forStudent(result, own("hidden: [secret, Style]"));
    expect(JSON.stringify(shown)).not.to.match(/secret|tidy|118|90210|incomplete/);
    expect(shown).to.include({ score: 1, maxScore: 2 });
    expect(shown.remaining).to.contain("2 more checks remain");
  });

  it("shows everything but the seed once grades are published", () => {
    const shown = forStudent(result, own("hidden: [secret]\npublished: true"));
    expect(shown)
      .to.deep.include({ checks, level: "incomplete" })
      .and.not.have.any.keys("seed", "remaining");
  });
});
