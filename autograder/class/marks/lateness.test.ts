import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "chai";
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

describe("the grace-day ledger", () => {
  const sample = new URL("../samples/grace-days-1.json", import.meta.url);
  const person = (name: string, ids = {}) => ({ name, ids });

  it("counts across assignments and sites, and never twice", () => {
    const settings = fileWith("course.yaml", "graceDays: 5");
    const spend = (assignment: string, who: string, day: number) => {
      const download = scratch(d2l(who, `${day}, 2026 100 PM`));
      const { cases, ledger } = planClass({ assignment, download, settings, due, timezone: "UTC" });
      ledger!.save(new Map([[cases[0].person, cases[0].timing!.graceDaysUsed]]));
      return cases[0].timing!.problem ?? cases[0].timing!.remarks[0];
    };
    for (let run = 0; run < 2; run++) {
      expect(spend("froggy", "1 Ada Example", 11)).to.equal(
        "3 days late: 3 grace days used, 2 left.",
      );
    }
    expect(spend("beathero", "77 Example, Ada", 11)).to.contain(
      "3 days late, with 2 grace days left.",
    );
    expect(spend("froggy", "2 Bo Sample", 9)).to.contain("4 left");
    expect(spend("froggy", "1 Ada Example", 10)).to.contain("3 left");
    expect(spend("beathero", "77 Example, Ada", 11)).to.contain("3 grace days used, 0 left");
    expect(spend("submarine", "2 Bo Sample", 9)).to.contain("3 left");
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
    const ledger = new GraceLedger(file, "submarine", people);
    expect(people.map((it) => ledger.spentElsewhere(it))).to.eql([3, 0, "unknown", "unknown"]);
  });

  it("keeps what another assignment's run saved meanwhile", () => {
    const [file, bo] = [ledgerBeside(fileWith("course.yaml", "")), person("Bo Sample")];
    const ledgers = ["froggy", "beathero"].map((id) => new GraceLedger(file, id, [bo]));
    for (const ledger of ledgers) ledger.save(new Map([[bo, 1]]));
    expect(new GraceLedger(file, "submarine", [bo]).spentElsewhere(bo)).to.equal(2);
  });

  it("refuses a ledger that is damaged or newer, rather than start afresh", () => {
    const [text, file] = [readFileSync(sample, "utf8"), fileWith("ledger.json", "{")];
    expect(() => new GraceLedger(file, "froggy", [])).to.throw(UserError, "cut short");
    writeFileSync(file, text.replace('"format": 1', '"format": 2'));
    expect(() => new GraceLedger(file, "froggy", [])).to.throw(
      UserError,
      "Update Arcade Workbench",
    );
  });
});
