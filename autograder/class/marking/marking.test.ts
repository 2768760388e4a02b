import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import fc from "fast-check";
import { resultOf } from "../../runner/result";
import { scratch } from "../../testing/command";
import { inFolder, zipOf, type Contents } from "../../testing/zip";
import { Examiner } from "../marks/examiner";
import { markingForStudent } from "../marks/marked";
import { assess } from "../marks/record";
import { lastRequest } from "../run/last-run";
import { planClass } from "../run/plan";
import { d2l, fileWith } from "../testing/classes";
import { refOf } from "./class-marking";
import { placeOf } from "./comments";
import { decisionSchema, type Action } from "./decision";
import { DecisionStore } from "./store";
import { isAboutAllAttempts, topicsOf, unreplaced } from "./topics";

const SAMPLES = fileURLToPath(new URL("../samples", import.meta.url));
const work = { "Frog.ts": "frog", "Road.ts": "road" };
const reason = "Agreed";

/** A class whose grader passes 8 of 10 checks, and reports the files that it was given. */
function classOf(files: Contents, { rules = "", roster = "", id = "froggy" } = {}) {
  const out = scratch();
  const store = new DecisionStore(out, id);
  const request = {
    assignment: id,
    download: scratch(files),
    timezone: "UTC",
    roster: roster ? fileWith("roster.csv", `Name,ID\n${roster}`) : undefined,
    settings: fileWith("course.yaml", `assignments: { ${id}: { due: 2026-09-08, ${rules} } }`),
  };
  const plan = () => planClass(request, store.readAll());
  const caseOf = (name: string, planned = plan()) =>
    planned.cases.findLast(({ person }) => person.name === name)!;
  const checks = Array.from({ length: 10 }, (_, n) => ({
    ...{
      id: `c${n}`,
      part: "",
      title: `rule ${n}`,
      starred: false,
      maxPoints: 1,
      points: +(n < 8),
    },
    status: n < 8 ? ("passed" as const) : ("failed" as const),
    message: n < 8 ? "" : `It moved ${n} pixels.`,
  }));
  return {
    ...{ out, request, plan },
    decide(name: string, action: Action, replaces: string[] = []) {
      const planned = plan();
      const { person, timing } = caseOf(name, planned);
      const all = person.handIn?.attempts ?? [];
      const seen = isAboutAllAttempts(action.type)
        ? all
        : all.filter((it) => it === timing?.attempt);
      const about = { student: refOf(person, all), work: planned.marking.digests.of(seen) };
      store.add([{ ...(action.type !== "shared comment" && about), action, replaces }], "Pat");
    },
    async record(name: string) {
      const planned = plan();
      const one = caseOf(name, planned);
      const blank = resultOf(planned.assignment, { seed: 1, checks, notes: [], output: "" });
      const cache = { keyOf: () => "", get: () => undefined, put: () => {} };
      let graded: Record<string, string> = {};
      one.examined =
        one.work &&
        (await new Examiner({ ...planned, seed: 1, cache }).examine(
          one.work.attempt,
          one.work.earlier,
          { grade: async ({ setup }) => ((graded = setup.files), blank) },
        ));
      const { record, topics, problems } = assess(one, {
        ...planned,
        blank,
        shared: planned.marking.shared,
      });
      return { ...record, graded, topics, problems, settings: planned.settings };
    },
  };
}

const ada = (files: Contents = work, when?: string) => d2l("1 Ada Example", when, files);
const design = "manual: [{ id: design, title: Design, points: 10 }]";
const file = (to: string, text: string, from = to): Action => ({
  type: "file",
  path: to,
  from,
  isSupplied: from === to,
  text,
});

describe("markers' decisions", () => {
  it("hold a mark back while an item is open, then take the penalty, a deduction and an adjustment in order", async () => {
    const course = classOf(ada(work, "9, 2026 100 PM"), { rules: `late: 50% a day, ${design}` });
    expect(await course.record("Ada Example")).to.include({ mark: null, isOnlyUnmarked: true });
    course.decide("Ada Example", { type: "manual", item: "design", points: 7 });
    course.decide("Ada Example", { type: "overrule", check: "c8", passes: true, reason });
    course.decide("Ada Example", {
      type: "repair",
      file: "Frog.ts",
      line: 1,
      before: "frog",
      after: "toad",
      deduction: 2,
      reason,
    });
    course.decide("Ada Example", { type: "add", value: 0.5, reason });
    const { mark, graded } = await course.record("Ada Example");
    expect(mark).to.eql({ score: (9 + 7) / 2 - 2 + 0.5, maxScore: 20, grade: null });
    expect(graded).to.eql({ ...work, "Frog.ts": "toad" });
  });

  it("open an item again that is now worth less than it was given", async () => {
    const course = classOf(ada(), { rules: design });
    course.decide("Ada Example", { type: "manual", item: "design", points: 11 });
    expect((await course.record("Ada Example")).mark).to.equal(null);
  });

  it("never leave a letter from the checks on points that were changed", async () => {
    const course = classOf(ada({ "beathero.ts": "game" }), { id: "beathero" });
    course.decide("Ada Example", { type: "score", value: 3, reason });
    expect((await course.record("Ada Example")).problem).to.contain("Set the letter too");
    course.decide("Ada Example", { type: "grade", value: "D", reason });
    expect((await course.record("Ada Example")).mark).to.include({ score: 3, grade: "D" });
  });

  it("give no mark where the settings set another score", async () => {
    const course = classOf(ada(), {
      rules: "adjustments: [{ student: Ada Example, score: 1, reason: x }]",
    });
    course.decide("Ada Example", { type: "score", value: 3, reason });
    expect((await course.record("Ada Example")).problem).to.contain("both set");
  });

  it("tell a student nothing of a hidden check", async () => {
    const course = classOf(ada(), { rules: "hidden: [c8, c9]" });
    course.decide("Ada Example", { type: "overrule", check: "c8", passes: true, reason });
    course.decide("Ada Example", {
      type: "shared comment",
      comment: "1",
      check: "c9",
      message: "It moved 40 pixels.",
      text: "Too far",
    });
    const record = await course.record("Ada Example");
    expect(record.marking!.comments).to.have.lengthOf(1);
    expect(record.remarks).to.eql([]);
    expect(markingForStudent(record, record.settings)).to.eql({
      comments: [],
      manual: [],
      overruled: [],
    });
  });

  it("are flagged when the code changes, and not when it is only packed another way", async () => {
    const course = classOf(ada(), { roster: "Ada Example,7" });
    course.decide("Ada Example", { type: "add", value: 1, reason });
    course.request.download = scratch({ "7.zip": zipOf(inFolder("froggy/", work)) });
    expect((await course.record("Ada Example")).mark?.score).to.equal(9);
    course.request.download = scratch(ada({ ...work, "Road.ts": "a new road" }));
    expect(await course.record("Ada Example")).to.include({
      mark: null,
      problem: "The work has changed since it was marked.",
    });
    course.request.roster = undefined;
    course.request.download = scratch(d2l("2 Bo Sample"));
    expect(course.plan().warnings.join()).to.contain(
      "kept but not used, since this run cannot find Ada Example",
    );
  });

  it("do not let a supplied file hide work that arrives later", async () => {
    const course = classOf(d2l("2 Bo Sample"), { roster: "Ada Example,7\nBo Sample,8" });
    course.decide("Ada Example", file("Frog.ts", "emailed"));
    expect((await course.record("Ada Example")).graded["Frog.ts"]).to.equal("emailed");
    course.request.download = scratch(ada());
    expect(await course.record("Ada Example")).to.deep.include({ mark: null, graded: work });
  });

  it("settle one file of two in doubt, and leave the other in doubt", async () => {
    const other = { "Frog.ts": "frog 2", "Road.ts": "road 2" };
    const course = classOf(ada({ ...inFolder("one/", work), ...inFolder("two/", other) }));
    course.decide("Ada Example", file("Frog.ts", "frog 2", "two/Frog.ts"));
    expect((await course.record("Ada Example")).problem).to.contain("Road.ts");
    course.decide("Ada Example", file("Road.ts", "road", "one/Road.ts"));
    expect(await course.record("Ada Example")).to.deep.include({
      status: "graded",
      graded: { ...work, "Frog.ts": "frog 2" },
    });
  });

  it("never grade a stub in place of a file in a zip that cannot be read", async () => {
    const course = classOf(ada({ "work.zip": zipOf(work).subarray(0, 40) }));
    course.decide("Ada Example", file("Frog.ts", "emailed"));
    expect((await course.record("Ada Example")).result).to.equal(null);
    course.decide("Ada Example", file("Road.ts", "emailed"));
    expect((await course.record("Ada Example")).status).to.equal("graded");
  });

  it("let a result stand in spite of the doubts that were seen, and no others", async () => {
    const course = classOf(ada({ ...work, "Frog_final.ts": "other", "Road_final.ts": "other" }));
    const { doubts } = (await course.record("Ada Example")).problems;
    course.decide("Ada Example", { type: "accept", doubts: doubts.slice(0, 1), reason });
    const { problem, topics } = await course.record("Ada Example");
    expect(problem).to.equal(doubts[1]);
    course.decide("Ada Example", { type: "accept", doubts, reason }, [topics[0].decisions[0].id]);
    expect((await course.record("Ada Example")).status).to.equal("graded");
  });

  it("make attempts of a student's two submissions, and ask which counts", async () => {
    const course = classOf(
      { ...ada(), ...d2l("2 Addie", undefined, { ...work, "Frog.ts": "second" }) },
      { roster: "Ada Example,7" },
    );
    course.decide("Addie", { type: "owner", students: [{ name: "Ada Example", id: "7" }] });
    expect((await course.record("Ada Example")).problem).to.contain("Choose the one to grade");
    course.decide("Ada Example", { type: "attempt", source: "2-700 - Addie - Sep 8, 2026 112 PM" });
    const { status, graded } = await course.record("Ada Example");
    expect([status, graded["Frog.ts"], course.plan().cases.length]).to.eql(["graded", "second", 1]);
  });

  it("give a group its work and its marks by eye, but each member their own adjustment", async () => {
    const students = [
      { name: "Ada Example", id: "7" },
      { name: "Bo Sample", id: "8" },
    ];
    const course = classOf(d2l("1 Team Red", undefined, work), {
      rules: design,
      roster: "Ada Example,7\nBo Sample,8",
    });
    course.decide("Team Red", { type: "owner", students });
    course.decide("Ada Example", { type: "manual", item: "design", points: 5 });
    course.decide("Bo Sample", { type: "add", value: -1, reason });
    const records = await Promise.all(students.map(({ name }) => course.record(name)));
    expect(records.map(({ mark }) => mark?.score)).to.eql([13, 12]);
  });

  it("keep a comment with its line when the lines move", () => {
    const at = { file: "Frog.ts", line: 2, code: "  hop();" };
    expect(placeOf(at, { "Frog.ts": "a\nb\nhop();\nc\nhop();" })).to.eql({
      file: "Frog.ts",
      line: 3,
    });
    expect(placeOf(at, { "Frog.ts": "a\nb" })).to.equal(undefined);
  });
});

describe("the folder of decisions", () => {
  const sample = () => {
    const out = scratch();
    cpSync(path.join(SAMPLES, "marking-1"), path.join(out, "marking"), { recursive: true });
    return { out, store: new DecisionStore(out, "froggy") };
  };

  it("opens the sample of format 1, which has every type", () => {
    const decisions = sample().store.readAll();
    const types = decisionSchema.shape.action.options.map(({ shape }) => shape.type.value);
    expect([...new Set(decisions.map(({ action }) => action.type))]).to.have.members(types);
    const marks = topicsOf(unreplaced(decisions)).filter(({ subject }) =>
      subject.includes("design"),
    );
    expect(marks.flatMap((it) => it.decisions).map(({ action }) => action)).to.eql([
      { type: "manual", item: "design", points: 4 },
    ]);
  });

  it("opens the sample of a last run, whose folder has moved along with its download", () => {
    const root = scratch({
      "download.zip": "",
      "out/last-run.json": readFileSync(path.join(SAMPLES, "last-run-1.json")),
    });
    expect(lastRequest(path.join(root, "out"), {})).to.eql({
      assignment: "froggy",
      download: path.join(root, "download.zip"),
      due: "2026-09-08",
    });
  });

  it("counts a decision once, however often it was copied and whatever its line ends", () => {
    const { out, store } = sample();
    const { length } = store.readAll();
    cpSync(path.join(SAMPLES, "marking-1"), path.join(out, "marking", "from Quinn"), {
      recursive: true,
    });
    const first = path.join(out, "marking", readdirSync(path.join(out, "marking")).sort()[0]);
    writeFileSync(first, `\uFEFF${readFileSync(first, "utf8").replaceAll("\n", "\r\n")}`);
    expect(store.readAll()).to.have.lengthOf(length);
  });

  for (const [what, change, words] of [
    ["cut short", (text: string) => text.slice(0, 80), "cut short"],
    [
      "newer",
      (text: string) => text.replace('"format": 1', '"format": 2'),
      "Update Arcade Workbench",
    ],
    [
      "another assignment's",
      (text: string) => text.replace("froggy", "beathero"),
      "is about beathero",
    ],
    ["an edited copy", (text: string) => text.replace("Pat Example", "Quinn"), "but differ"],
  ] as const) {
    it(`names a file that is ${what}, and leaves it as it is`, () => {
      const { out, store } = sample();
      const folder = path.join(out, "marking");
      const text = change(readFileSync(path.join(folder, readdirSync(folder).sort()[0]), "utf8"));
      writeFileSync(path.join(folder, "odd.json"), text);
      expect(() => store.readAll())
        .to.throw("odd.json")
        .with.property("message")
        .that.contains(words);
      store.add(
        [
          {
            action: { type: "shared comment", comment: "1", check: "c", message: "", text: "x" },
            replaces: [],
          },
        ],
        "Pat",
      );
      expect(readFileSync(path.join(folder, "odd.json"), "utf8")).to.equal(text);
    });
  }

  it("shows a clash exactly when two copies end on different marks, whatever their clocks say", () => {
    const [base] = sample().store.readAll();
    const edits = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 });
    const onCopy = (marker: string, marks: number[]) =>
      marks.map((points, at) => ({
        ...base,
        ...{ id: `${marker}${at}`, marker, time: `2026-01-0${9 - at}T00:00:00Z` },
        action: { type: "manual" as const, item: "design", points },
        replaces: [`${marker}${at - 1}`],
      }));
    fc.assert(
      fc.property(edits, edits, (pats, quinns) => {
        const [topic] = topicsOf(unreplaced([...onCopy("pat", pats), ...onCopy("quinn", quinns)]));
        expect(topic.isClash).to.equal(pats.at(-1) !== quinns.at(-1));
      }),
      { seed: 1 },
    );
  });
});
