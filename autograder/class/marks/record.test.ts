import { expect } from "chai";
import { resultOf } from "../../runner/result";
import type { Contents } from "../../testing/zip";
import { recordsOf } from "./record";
import { d2l, plan } from "../testing/classes";

/** The records of a class in which everyone passes 8 of 10 checks, or else is refused. */
function records(
  files: Contents,
  rules: string,
  {
    id = "froggy",
    problems = [] as string[],
    course = "",
    roster = "",
    unsure = "",
    option = "",
  } = {},
) {
  const settings = `${course}\nassignments: { ${id}: { due: 2026-09-08, ${rules} } }`;
  const planned = plan(files, { assignment: id, settings, roster: roster || undefined });
  const checks = Array.from({ length: 10 }, (_, n) => ({
    id: `c${n}`,
    part: "",
    title: "",
    starred: false,
    message: "",
    maxPoints: 1,
    points: +(n < 8),
    status: n < 8 ? ("passed" as const) : ("failed" as const),
  }));
  if (option) Object.assign(checks[0], { id: option, starred: true });
  const result = resultOf(planned.assignment, { seed: 1, checks, notes: [], output: "", unsure });
  const examined = {
    result: problems.length ? undefined : result,
    problems,
    remarks: [],
    how: "graded" as const,
  };
  return recordsOf(
    planned.cases.map((it) => ({ ...it, examined })),
    { ...planned, shared: [], blank: result, column: planned.sheet?.column },
  );
}

const late = d2l("1 Ada Example", "10, 2026 100 PM");
const adjust = (change: string) =>
  `adjustments: [{ student: Ada Example, ${change}, reason: Agreed }]`;

describe("a student's mark", () => {
  it("takes the penalty, then the adjustment, then the letter, and says so", () => {
    const [ada] = records(
      late,
      `late: 10% a day, letters: { A: 80, B: 70, F: 0 }, ${adjust("add: 1")}`,
    );
    expect(ada.mark).to.eql({ score: 7.4, maxScore: 10, grade: "B" });
    expect(ada.result).to.include({ score: 8, grade: "A" });
    expect(ada.remarks).to.eql([
      "2 days late. 20% of the points earned was taken off.",
      "Adjusted, +1 to the score: Agreed.",
    ]);
  });

  it("is never below zero", () => {
    expect(records(late, adjust("add: -50"))[0].mark!.score).to.equal(0);
  });

  it("is the lowest letter for work that is refused, and the instructor's for work judged by eye", () => {
    const mark = (rules: string) => records(late, rules, { id: "beathero" })[0].mark;
    expect(mark("late: refuse")).to.eql({ score: 0, maxScore: 10, grade: "F" });
    expect(mark(adjust("grade: A+"))).to.eql({ score: 8, maxScore: 10, grade: "A+" });
  });

  it("is withheld while something needs a look, until the instructor sets a score", () => {
    const problems = ["It is a PDF."];
    expect(records(late, adjust("add: 1"), { problems })[0]).to.include({
      status: "needs a look",
      mark: null,
      problem: "It is a PDF.",
    });
    const [settled] = records(late, `late: refuse, ${adjust("score: 6")}`, { problems });
    expect(settled).to.deep.include({
      status: "graded",
      problem: null,
      mark: { score: 6, maxScore: 10, grade: null },
    });
    expect(settled.remarks.join()).not.to.contain("not accepted");
  });

  it("is withheld where the grader is not sure, until the instructor sets a score", () => {
    const unsure = "A limit in seconds stopped the code.";
    const [ada] = records(late, "late: accept", { unsure });
    expect(ada).to.include({ status: "needs a look", mark: null });
    expect(ada.problem).to.contain(unsure);
    expect(records(late, adjust("score: 6"), { unsure })[0].mark).to.include({ score: 6 });
  });

  it("costs no grace days when it is set", () => {
    const used = (change: string) =>
      records(late, adjust(change), { course: "graceDays: 3" })[0].graceDaysUsed;
    expect([used("add: 1"), used("score: 6")]).to.eql([2, 0]);
  });

  it("is in no remark while checks are hidden", () => {
    const remarks = (rules: string) =>
      records(late, `${rules}, ${adjust("score: 6.25, grade: D+")}`)[0].remarks.join();
    expect(remarks("hidden: [c1]"))
      .to.contain("Agreed")
      .and.not.match(/6\.25|D\+/);
    expect(remarks("hidden: [c1], published: true")).to.contain(
      "score set to 6.25, grade set to D+",
    );
  });

  it("keeps the A+ of an option under the course's own letters", () => {
    const grade = (letters: string, option = "a-plus-option") =>
      records(late, `letters: { ${letters}, F: 0 }`, { id: "beathero", option })[0].mark!.grade;
    expect(grade("A: 80")).to.equal("A+");
    expect([
      grade("A: 80", ""),
      grade("A: 90, B: 80"),
      grade("A+: 95, A: 80"),
      grade("Pass: 50"),
    ]).to.eql(["A", "B", "A", "Pass"]);
  });

  it("is never a number in a column that takes only symbols or a scale", () => {
    const symbols = "OrgDefinedId,Name,Froggy Grade Symbol\n1,Ada Example,\n2,Bo Sample,";
    const scale =
      'Identifier,Full name,Grade,Scale\nParticipant 1,Ada Example,,"Not yet\nCompetent"';
    expect(() => records(late, "", { roster: symbols })).to.throw("letters: {");
    expect(() => records(late, "letters: { A: 80, F: 0 }", { roster: scale })).to.throw(
      'letters: { "Competent": 50, "Not yet": 0 }',
    );
    const both = { ...late, ...d2l("2 Bo Sample") };
    const statuses = records(both, adjust("grade: B"), { roster: symbols }).map(
      ({ status }) => status,
    );
    expect(statuses).to.eql(["graded", "needs a look"]);
  });

  it("comes with a file name that is safe and unique", () => {
    const files = { "张三/a": "", "李四/a": "", "Zoë/a": "", "zoe!/a": "", "index/a": "" };
    expect(records(files, "late: accept").map(({ slug }) => slug)).to.eql([
      "student-index",
      "zoe",
      "zoe-2",
      "student",
      "student-2",
    ]);
  });
});
