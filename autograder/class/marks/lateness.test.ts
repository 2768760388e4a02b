import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { UserError } from "../../../engine/core/fault";
import { scratch } from "../../testing/command";
import type { Contents } from "../../testing/zip";
import { GraceLedger, ledgerBeside } from "./grace-ledger";
import { planClass } from "../run/plan";
import { d2l, fileWith, plan } from "../testing/classes";

const due = "2026-09-08 23:59";
const rules = (text: string, course = "") => `${course}\nassignments: { froggy: { ${text} } }`;
const timing = (files: Contents, settings?: string) =>
  plan(files, { due, settings }).cases[0].timing!;
const ada = (when: string) => d2l("1 Ada Example", when);

describe("lateness", () => {
  it("counts each day begun, from the minute after the deadline", () => {
    const days = ["8, 2026 1159 PM", "9, 2026 1200 AM", "9, 2026 1159 PM", "10, 2026 1200 AM"];
    expect(days.map((when) => timing(ada(when)).lateDays)).to.eql([0, 1, 1, 2]);
  });

  it("charges no day for the hour that the clocks go back", () => {
    const files = { "1-7 - Ada - Nov 2, 2025 1159 PM/Frog.ts": "" };
    expect(plan(files, { due: "2025-11-01" }).cases[0].timing!.lateDays).to.equal(1);
  });

  it("reads a deadline with an offset as that instant", () => {
    const lateBy = (time: string) =>
      plan(ada("8, 2026 1100 PM"), { due: time }).cases[0].timing!.lateDays;
    expect([lateBy("2026-09-09T05:00Z"), lateBy("2026-09-09T04:59Z")]).to.eql([0, 1]);
  });

  it("takes nothing off unless the settings say so, and says that it did not", () => {
    const { cases, warnings } = plan(ada("10, 2026 100 PM"), { due });
    expect(cases[0].timing).to.include({ lateDays: 2, penalty: 0, isRefused: false });
    expect(warnings.join()).to.contain("came late and lost nothing");
  });

  it("spends no grace days on work that the roster excuses, and has no doubt of its lateness", () => {
    const late = { ...ada("10, 2026 100 PM"), ...d2l("2 Bo Sample", "20, 2026 100 PM") };
    const timings = (cell: string) => {
      const roster = `Name,Froggy\nAda Example,${cell}\nBo Sample,${cell}`;
      return plan(late, { due, roster, settings: "graceDays: 5" }).cases.map((it) => it.timing!);
    };
    expect(timings("")[0]).to.include({ graceDaysUsed: 2, graceDaysWanted: 2 });
    expect(timings("")[1].problem).to.contain("12 days late");
    for (const one of [...timings("EX"), ...timings("excused")])
      expect(one)
        .to.include({ graceDaysUsed: 0, graceDaysWanted: 0 })
        .and.not.have.any.keys("problem");
  });

  it("spends grace days before a penalty, and none on work that is refused", () => {
    const files = ada("11, 2026 100 PM");
    expect(timing(files, rules("late: 10% a day", "graceDays: 1"))).to.include({
      graceDaysUsed: 1,
      penalty: 20,
    });
    expect(timing(files, rules("late: 60% a day"))).to.include({ penalty: 100 });
    expect(timing(files, rules("late: refuse", "graceDays: 3"))).to.include({
      graceDaysUsed: 3,
      isRefused: false,
    });
    expect(timing(files, rules("late: refuse", "graceDays: 2"))).to.include({
      graceDaysUsed: 0,
      isRefused: true,
    });
    expect(timing(files, "graceDays: 2").problem).to.contain('Set "late"');
  });

  it("moves one student's deadline by days or to a date", () => {
    const extended = (how: string) =>
      timing(ada("11, 2026 100 PM"), rules(`extensions: [{ student: ada example, ${how} }]`))
        .lateDays;
    expect([extended("days: 2"), extended("due: 2026-09-11")]).to.eql([1, 0]);
  });

  it("never shortens a deadline with an extension, or sets one where there was none", () => {
    const settings = rules("late: refuse, extensions: [{ student: Ada Example, due: 2026-09-05 }]");
    const { cases, warnings } = plan(ada("7, 2026 100 PM"), { due, settings });
    expect(cases[0].timing).to.deep.include({ lateDays: 0, remarks: [] });
    expect(warnings.join()).to.contain("Ada Example (1) ends before the class's deadline");
    const undated = plan(ada("7, 2026 100 PM"), { settings: settings.replace("refuse", "accept") });
    expect(undated.cases[0].timing!.lateDays).to.equal(null);
  });

  it("stops rather than pass over a late rule for want of a deadline or a worksheet", () => {
    const settings = rules("late: 10% a day");
    const moodle = { "Ada Example_31_assignsubmission_file/Frog.ts": "" };
    expect(() => plan(ada("7, 2026 100 PM"), { settings })).to.throw(UserError, "no deadline");
    expect(() => plan(moodle, { settings, due })).to.throw(UserError, "grading worksheet");
  });

  it("grades the latest attempt that the settings accept", () => {
    const files = {
      ...ada("7, 2026 100 PM"),
      ...ada("8, 2026 100 PM"),
      ...ada("9, 2026 100 PM"),
      ...ada("12, 2026 100 PM"),
    };
    const day = (settings?: string) => timing(files, settings).attempt.submittedAt!.day;
    expect(day()).to.equal(12);
    expect(day(rules("late: refuse"))).to.equal(8);
    expect(day(rules("late: refuse", "graceDays: 2"))).to.equal(9);
    expect(day(rules("late: 5% a day, attempt: on-time"))).to.equal(8);
    expect(timing(files).remarks).to.include("Attempt 2 was on time.");
  });

  it("asks how late a Canvas submission was, if that matters", () => {
    const files = { "exampleada_LATE_1_2_Frog.ts": "" };
    expect(timing(files).problem).to.equal(undefined);
    expect(timing(files, rules("late: 10% a day")).problem).to.contain("lateDays");
    const stated = rules(
      "late: 10% a day, adjustments: [{ student: 1, lateDays: 2, reason: Seen }]",
    );
    expect(timing(files, stated)).to.include({ lateDays: 2, penalty: 20 });
  });

  it("takes Moodle's times from its worksheet, and says when it has none", () => {
    const files = { "Ada Example_31_assignsubmission_file/Frog.ts": "" };
    const roster =
      'Identifier,Grade,Last modified (submission)\nParticipant 31,,"Wednesday, 9 September 2026, 1:12 PM"';
    expect(plan(files, { due, roster }).cases[0].timing!.lateDays).to.equal(1);
    expect(plan(files, { due }).warnings.join()).to.contain("no time for 1 submission");
  });
});

describe("Moodle's worksheet", () => {
  const THURSDAY = "Thursday, 10 September 2026, 1:12 PM";
  const cases = (rows: [status: string, time?: string][], settings = rules("late: 10% a day")) =>
    plan(Object.fromEntries(rows.map((_, n) => [`P${n}_${n}_assignsubmission_file/Frog.ts`, ""])), {
      due,
      settings,
      roster: [
        "Identifier,Full name,Status,Grade,Last modified (submission)",
        ...rows.map(
          ([status, time = THURSDAY], n) => `Participant ${n},P${n},"${status}",,"${time}"`,
        ),
      ].join("\n"),
    }).cases;

  it("honours its extensions, and counts lateness from their end", () => {
    const until = (day: string) =>
      `Submitted for grading - Extension granted until: ${day} September 2026, 11:59 PM`;
    const timings = cases([[until("Friday, 11")], [until("Wednesday, 9")], [until("Monday, 7")]]);
    expect(timings.map(({ timing }) => timing!.penalty)).to.eql([0, 10, 20]);
  });

  it("holds back a draft, a reopened attempt, and files that it does not know of", () => {
    const statuses = [
      "Draft (not submitted) - Graded",
      "Reopened",
      "No submission",
      "Submitted for grading",
    ];
    const held = cases(statuses.map((status) => [status])).map(({ unsubmitted }) =>
      Boolean(unsubmitted),
    );
    expect(held).to.eql([true, true, true, false]);
  });

  it("asks about a time that it cannot read, if lateness has a cost", () => {
    const rows: Parameters<typeof cases>[0] = [
      ["Submitted", "10/09/2026 13:12"],
      ["Submitted - Extension granted until: soon"],
    ];
    for (const { timing } of cases(rows)) expect(timing!.problem).to.contain("cannot be read");
    for (const { timing } of cases(rows, rules("late: accept")))
      expect(timing!.problem).to.equal(undefined);
  });

  it("asks about work that Moodle finds on time although earlier work was late", () => {
    const [late, overridden] = cases([
      ["Submitted - 13 hours late", "Wednesday, 9 September 2026, 1:12 PM"],
      ["Submitted"],
    ]);
    expect(late.timing).to.include({ penalty: 10 });
    expect(overridden.timing!.problem).to.contain("override");
  });

  it("counts no grace days for a student whom blind marking hides", () => {
    const roster = `Identifier,Grade,Last modified (submission)\nParticipant 1,,"${THURSDAY}"`;
    const files = { "Participant_1_assignsubmission_file/Frog.ts": "" };
    const [{ timing }] = plan(files, { due, roster, settings: "graceDays: 5" }).cases;
    expect(timing!.problem).to.contain("hides who this is");
  });
});

describe("the grace-day ledger", () => {
  const sample = new URL("../samples/grace-days-1.json", import.meta.url);
  const person = (name: string, ids = {}) => ({ name, ids });

  const terms = (assignment: string) => ({
    assignment,
    graceDays: 5,
    dues: new Map(["froggy", "beathero", "submarine"].map((id) => [id, undefined])),
  });
  const DUE_DAY: Record<string, number> = { submarine: 1, froggy: 8, beathero: 15 };

  /** Grades one student's work, so many days late. The deadlines are given only by flag. */
  function spend(settings: string, assignment: string, who: string, daysLate: number) {
    const download = scratch(d2l(who, `${DUE_DAY[assignment] + daysLate}, 2026 100 PM`));
    const due = `2026-09-${DUE_DAY[assignment]}`;
    const { cases, ledger } = planClass({ assignment, download, settings, due, timezone: "UTC" });
    const { graceDaysUsed: days, graceDaysWanted: wanted, problem, remarks } = cases[0].timing!;
    const again = [...ledger!.save(new Map([[cases[0].person, { days, wanted }]])).keys()];
    return { days, again, said: problem ?? remarks[0] };
  }

  it("counts across assignments and sites, and never twice", () => {
    const settings = fileWith("course.yaml", "graceDays: 5");
    for (let run = 0; run < 2; run++) {
      expect(spend(settings, "froggy", "1 Ada Example", 3)).to.eql({
        days: 3,
        again: [],
        said: "3 days late: 3 grace days used, 2 left.",
      });
    }
    expect(spend(settings, "beathero", "77 Example, Ada", 3).said).to.contain(
      "with 2 grace days left.",
    );
    expect(spend(settings, "froggy", "2 Bo Sample", 1).said).to.contain("4 left");
    expect(spend(settings, "froggy", "1 Ada Example", 2).again).to.eql(["beathero"]);
    expect(spend(settings, "beathero", "77 Example, Ada", 3).said).to.contain(
      "3 grace days used, 0 left",
    );
  });

  it("ends as in due-date order, whatever the order of grading, if its advice is followed", () => {
    const ids = Object.keys(DUE_DAY);
    const lateness = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 3, maxLength: 3 });
    const check = (order: string[], late: number[]) => {
      const rules = ids.map((id) => `${id}: { late: refuse }`).join();
      const settings = fileWith("course.yaml", `graceDays: 4\nassignments: { ${rules} }`);
      const used = [0, 0, 0];
      for (const queue = [...order]; queue.length > 0;) {
        const place = ids.indexOf(queue.shift()!);
        const { days, again } = spend(settings, ids[place], "1 Ada Example", late[place]);
        used[place] = days;
        queue.push(...again.filter((id) => !queue.includes(id)));
      }
      let left = 4;
      expect(used).to.eql(late.map((days) => (days <= left ? ((left -= days), days) : 0)));
    };
    fc.assert(fc.property(fc.shuffledSubarray(ids, { minLength: 3 }), lateness, check), {
      seed: 1,
      numRuns: 25,
    });
  });

  it("reads format 1, and charges no namesake", () => {
    const file = fileWith("x", "");
    copyFileSync(sample, file);
    const people = [
      person("A. Example", { number: "17" }),
      person("Ada Example", { number: "18" }),
      person("Sam Twin"),
      person("Sam Twin"),
    ];
    const ledger = new GraceLedger(file, terms("submarine"), people);
    expect(people.map((it) => ledger.available(it))).to.eql([2, 5, "unknown", "unknown"]);
    const froggy = new GraceLedger(file, terms("froggy"), people);
    const again = (days: number) => [
      ...froggy.save(new Map([[people[0], { days, wanted: days }]])).keys(),
    ];
    expect([again(3), again(4)]).to.eql([[], ["beathero"]]);
    expect(JSON.parse(readFileSync(file, "utf8")).spent).to.have.lengthOf(3);
  });

  it("keeps what another assignment's run saved meanwhile, and asks for the later one again", () => {
    const [file, bo] = [ledgerBeside(fileWith("course.yaml", "")), person("Bo Sample")];
    const ledgers = ["froggy", "beathero"].map((id) => new GraceLedger(file, terms(id), [bo]));
    const again = ledgers.map((it) => [...it.save(new Map([[bo, { days: 3, wanted: 3 }]])).keys()]);
    expect(again).to.eql([[], ["beathero"]]);
    expect(new GraceLedger(file, terms("submarine"), [bo]).available(bo)).to.equal(0);
  });

  it("refuses a ledger that is damaged or newer, rather than start afresh", () => {
    const [text, file] = [readFileSync(sample, "utf8"), fileWith("ledger.json", "{")];
    expect(() => new GraceLedger(file, terms("froggy"), [])).to.throw(UserError, "cut short");
    writeFileSync(file, text.replace('"format": 1', '"format": 2'));
    expect(() => new GraceLedger(file, terms("froggy"), [])).to.throw(
      UserError,
      "Update Arcade Workbench",
    );
  });
});
