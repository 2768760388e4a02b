import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { UserError } from "../../../engine/core/fault";
import { findAssignment } from "../../catalog";
import { scratch } from "../../testing/command";
import { findColumn } from "../roster/column";
import { parseRoster } from "../roster/roster";
import { readEarlierRun } from "../run/earlier-run";
import { filledGradebook } from "./fill-roster";
import { plainGradebook } from "./gradebook";
import type { StudentRecord } from "./results";
import { WrittenMarks } from "./written-marks";

const record = (name: string, score?: number) =>
  ({
    name,
    remarks: [],
    mark: score === undefined ? null : { score, maxScore: 40, grade: "B+" },
  }) as unknown as StudentRecord;

/** Gives the first student 31 of 40, and the others no mark. */
function fill(
  sheet: string | Uint8Array,
  { asked = undefined as string | undefined, replace = false, score = 31, out = "" } = {},
) {
  const roster = parseRoster(Buffer.from(sheet), "roster.csv");
  const records = new Map(
    roster.students.map((it, place) => [it, record(it.name, place ? undefined : score)]),
  );
  const column = findColumn(roster, findAssignment("froggy").game, asked);
  const written = new WrittenMarks(out || "nowhere", column, []);
  const { bytes, remarks, kept } = filledGradebook(roster, { column, records, written, replace });
  if (out) written.save();
  return {
    bytes: Buffer.from(bytes),
    text: Buffer.from(bytes).toString(),
    remarks: remarks.join(" "),
    kept: kept.map(({ why }) => why).join(" "),
    roster,
  };
}

const D2L =
  "OrgDefinedId,Last Name,First Name,Froggy Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line Indicator\n" +
  "#0017,Example,Zoë,@,#\n#0018,Sample,Bo,55,#\n";
const CANVAS =
  "Student,ID,SIS User ID,Section,Froggy (2)\n,,,,Manual Posting\n" +
  '    Points Possible,,,,20.00\n"Example, Ada",4821,007,A,@\n"Sample, Bo",77,008,A,EX\n';
const CANVAS_IN_PARTS =
  "LastName,FirstName,ID,Section,Froggy (2)\n    Points Possible,,,,20.00\n" +
  "Example,Ada,4821,A,@\nSample,Bo,77,A,EX\n";
const MOODLE =
  "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n" +
  "Participant 31,Ada Example,@,10.00,-\nParticipant 32,Bo Sample,3.00,10.00,-\n";

describe("filling in a roster", () => {
  for (const [site, sheet, mark] of [
    ["D2L", D2L, "77.5"],
    ["Canvas", CANVAS, "15.5"],
    ["Canvas with names in parts", CANVAS_IN_PARTS, "15.5"],
    ["Moodle", MOODLE, "7.75"],
  ]) {
    it(`changes one cell of ${site}'s sheet, on its scale, and keeps the mark of a student who has none`, () => {
      const { text, remarks, roster } = fill(sheet.replace("@", ""));
      expect(text).to.equal(sheet.replace("@", mark));
      expect(roster.students).to.have.lengthOf(2);
      expect(remarks).to.contain("scaled from 40 points").and.not.contain("already had");
    });

    it(`keeps what a person put in ${site}'s sheet, and replaces a number only when asked`, () => {
      for (const [cell, replace, after] of [
        ["3.00", false, "3.00"],
        ["0", false, "0"],
        ["EX", true, "EX"],
        ["N/A", true, "N/A"],
        ["see me", true, "see me"],
        ["3.00", true, mark],
      ] as const) {
        const { text, kept } = fill(sheet.replace("@", cell), { replace });
        expect(text).to.equal(sheet.replace("@", after));
        expect(kept.includes(`The roster has ${cell}. The work earns ${mark}.`)).to.equal(
          cell === after,
        );
      }
      expect(fill(sheet.replace("@", Number(mark).toFixed(2))).kept).to.equal("");
    });
  }

  it("replaces a mark that any run since the last import wrote, and no other", () => {
    const out = scratch();
    const run = (cell: string, score: number) =>
      /007,A,(.*)/.exec(fill(CANVAS.replace("@", cell), { out, score }).text)![1];
    expect([run("", 10), run("", 20), run("5.00", 30), run("15.00", 40)]).to.eql([
      "5",
      "10",
      "15",
      "20",
    ]);
    expect([run("5.00", 2), run("1.00", 4)]).to.eql(["5.00", "1.00"]);
  });

  it("knows its own marks in a folder of either age", () => {
    const roster = parseRoster(Buffer.from(D2L), "roster.csv");
    const column = findColumn(roster, findAssignment("froggy").game, undefined);
    const samples = fileURLToPath(new URL("../samples", import.meta.url));
    const older = scratch({ "results.json": readFileSync(path.join(samples, "results-1.json")) });
    const newer = scratch({
      "written-marks.json": readFileSync(path.join(samples, "written-marks-1.json")),
    });
    for (const out of [older, newer]) {
      const written = new WrittenMarks(out, column, readEarlierRun(out));
      expect(roster.students.map((it) => written.recognise(it, "100.00"))).to.eql([true, false]);
      expect(written.recognise(roster.students[0], "99")).to.equal(false);
    }
  });

  it("leaves out the columns that an import would put back", () => {
    const canvas = fill(
      "Student,ID,Section,Notes,Quiz (1),Froggy (2),Override Score (2026)\n,,,,Manual Posting,,\n" +
        "Points Possible,,,,5,20,\nAda,1,A,Shy,4,,90\n",
    );
    expect(canvas.text).to.equal(
      "Student,ID,Section,Froggy (2)\nPoints Possible,,,20\nAda,1,A,15.5\n",
    );
    expect(canvas.remarks).to.contain("other grade columns were left out");
    const d2l =
      "OrgDefinedId,Quiz Points Grade,Froggy Points Grade,Adjusted Final Grade Numerator\n1,9,,70";
    expect(fill(d2l).text).to.equal(
      "OrgDefinedId,Froggy Points Grade,End-of-Line Indicator\n1,31,#\n",
    );
    expect(fill("Name,Quiz,Froggy\nAda,9,").text).to.equal("Name,Quiz,Froggy\nAda,9,31\n");
  });

  it("fills a column unasked only if it is surely the assignment's", () => {
    const canvas = (title: string) =>
      `Student,ID,Section,${title} (9)\nPoints Possible,,,80\nAda,1,A,`;
    const d2l = (title: string) =>
      `OrgDefinedId,${title} Points Grade <Numeric MaxPoints:80 Category:Froggy>\n1,`;
    const own = (title: string) => `Name,${title} /80\nAda,`;
    for (const sheet of [canvas, d2l, own]) {
      for (const title of ["froggy", "A3: Froggy", "Assignment 3 - Froggy", "Froggy Project"]) {
        expect(fill(sheet(title)).text, title).to.contain(",62");
      }
      for (const title of [
        "Froggy Reading Quiz",
        "Froggy comments",
        "Froggy 2",
        "Pre-Froggy",
        "Froggy late days",
      ]) {
        expect(() => fill(sheet(title)), title).to.throw(UserError, "--column");
      }
    }
    for (const sheet of [canvas, d2l])
      expect(() => fill(sheet("Midterm"))).to.throw(UserError, "--column");
    expect(fill("Name,Froggy comments,Froggy\nAda,Good,").text).to.contain("Ada,Good,31");
    expect(fill("Name,Froggy (%)\nAda,").text).to.contain("Ada,77.5");
  });

  it("fills a Canvas heading that has no id, and states its full mark", () => {
    const sheet = (outOf: string, mark = "") =>
      `Student,ID,Section,Froggy\nPoints Possible,,,${outOf}\nAda,1,A,${mark}\n`;
    expect(fill(sheet("80")).text).to.equal(sheet("80", "62"));
    expect(fill(sheet("")).text).to.equal(sheet("40", "31"));
    expect(() => fill("Student,ID,Section,Froggy (2)\nAda,1,A,")).to.throw(
      UserError,
      "Points Possible",
    );
  });

  it("writes what Moodle will import: a word of its scale, nothing above the maximum, nothing locked", () => {
    const scale = 'Identifier,Grade,Scale\nParticipant 1,,"C\n b+\nA"';
    expect(fill(scale).text).to.contain("Participant 1,b+,");
    expect(fill(MOODLE.replace("@", ""), { score: 44 }).text).to.contain("Example,10,");
    const locked = "Identifier,Grade,Maximum grade,Grade can be changed\nParticipant 1,,10,No\n";
    expect(fill(locked)).to.include({ text: locked });
    expect(fill(locked).kept).to.contain("locked");
  });

  it("refuses a Moodle worksheet in another language, and says so", () => {
    for (const [header, participant, time] of [
      [
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Abgabe,Bewertet",
        "Teilnehmer/in31",
        "Montag, 7. September 2026, 13:12",
      ],
      [
        "Identifiant,Nom complet,Statut,Note,Note maximale,Remis,Noté",
        "Participant 31",
        "lundi 7 septembre 2026, 13:12",
      ],
      ["ID,氏名,状態,評点,最大評点,提出,評定", "参加者31", "2026年 09月 7日(月曜日) 13:12"],
    ]) {
      const sheet = `${header}\n${participant},Ada Example,x,,"100,00","${time}",-\n`;
      expect(() => fill(sheet)).to.throw(UserError, "language other than English");
    }
    expect(fill("ID,Name,Quiz,Lab,Exam\nStudent1,Ada,5,-,4").text).to.contain(",4,31");
  });

  it("names the line of a byte that is no UTF-8, and guesses no code page", () => {
    const stray = Buffer.concat([Buffer.from("Name\nZoë\n"), Buffer.from("André\n", "latin1")]);
    expect(() => fill(stray)).to.throw(UserError, /line 3 .*\n.*CSV UTF-8/);
    expect(() => fill(Buffer.from("Name\nAda", "utf16le"))).to.throw(UserError, "CSV UTF-8");
  });

  const savings: Record<string, (text: string) => Buffer> = {
    "a byte order mark and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    semicolons: (text) => Buffer.from(text.replaceAll(",", ";")),
    "UTF-16 and tabs": (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le"),
  };
  for (const [how, save] of Object.entries(savings)) {
    it(`writes a sheet saved with ${how} back the same way`, () => {
      expect(fill(save(D2L.replace("@", ""))).bytes).to.eql(save(D2L.replace("@", "77.5")));
    });
  }

  it("drops titles, blank rows and empty columns", () => {
    const sheet = `sep=,\nMy class\n\n${D2L.replace("@", "").replaceAll("\n", ",,\n,,,\n")}`;
    expect(fill(sheet).text).to.equal(D2L.replace("@", "77.5"));
  });

  it("writes a decimal comma where the sheet does", () => {
    for (const [sheet, cell] of [
      ["Identifier;Grade;Maximum Grade\nParticipant 1;;10,00", ";7,63;"],
      ['Identifier,Grade,Maximum Grade\nParticipant 1,,"10,00"', ',"7,63",'],
      ["Name;Attendance;Froggy\nAda;87,5 %;", ";30,5"],
      ["Name\tQuiz\tFroggy\nAda\t-1,5\t", "\t30,5"],
      ["Name;Froggy\nAda;", ";30,5"],
      ["Name;Quiz;Froggy\nAda;8.5;", ";30.5"],
      ['Name,Section,Froggy\nAda,"1,2",', ",30.5"],
    ]) {
      expect(fill(sheet, { score: 30.5 }).text).to.contain(cell);
    }
  });

  it("reads a full mark with thousands, and says so when there is none", () => {
    const outOf = (stated: string) =>
      fill(`Identifier,Grade,Maximum Grade\nParticipant 1,,"${stated}"`);
    for (const stated of ["1000", "1,000.00", "1.000,00", "1\u00a0000,00"]) {
      expect(outOf(stated).text).to.contain(",775,");
    }
    expect(() => outOf("1,000")).to.throw(UserError, 'out of "1,000"');
    expect(outOf("").remarks).to.contain("out of 40, since the sheet states no full mark");
  });

  it("adds a column when there is none for the assignment", () => {
    expect(fill("Username,BeatHero Points Grade,End-of-Line Indicator\n#ada,5,#\n").text).to.equal(
      "Username,Froggy Points Grade,End-of-Line Indicator\n#ada,31,#\n",
    );
    expect(fill("Student,ID,Section\nPoints Possible,,\nAda,1,A\n").text).to.equal(
      "Student,ID,Section,Froggy\nPoints Possible,,,40\nAda,1,A,31\n",
    );
  });

  it("puts the letter in a column of symbols", () => {
    expect(fill("Username,Froggy Grade Symbol,End-of-Line Indicator\n#ada,,#").text).to.contain(
      "#ada,B+,#",
    );
  });

  it("asks which column, rather than replace another assignment's marks", () => {
    const sheet = "OrgDefinedId,Last Name,Quiz Points Grade,A3 Points Grade\n1,Example,9,";
    expect(() => fill(sheet)).to.throw(
      UserError,
      '--column HEADING from: "Quiz Points Grade", "A3',
    );
    expect(() => fill(sheet, { asked: "Last Name" })).to.throw(
      UserError,
      "no single column of marks",
    );
    expect(fill(sheet, { asked: "a3" }).text).to.contain("Example,31,#");
    expect(() => fill(D2L.replace("Numeric", "PassFail"))).to.throw(UserError, "takes no score");
  });

  it("refuses what is not a roster, and says why", () => {
    expect(() => fill("PK\x03\x04")).to.throw(UserError, "Save it as CSV");
    expect(() => fill("a,b\n1,2")).to.throw(UserError, "no column that names the students");
    expect(() => fill("Name,ID\nAda,1.23E+11")).to.throw(UserError, "has rounded an id");
    expect(() => fill("Name,ID\n")).to.throw(UserError, "lists no students");
    expect(() => fill("Name,ID\nExample, Ada,1")).to.throw(UserError, "more cells than headings");
    expect(() => fill('Name,ID\n"Ada,1')).to.throw(UserError, "not valid CSV");
    expect(() => fill(CANVAS.replace("20.00", "0.00"))).to.throw(UserError, 'out of "0.00"');
  });
});

describe("students' text in a gradebook", () => {
  it("stays in its own cell, and is never a formula or a control character", () => {
    const start = fc.constantFrom("=", "+", "-", "@", "\t=", "\r=", "");
    const rest = fc.string({ unit: fc.constantFrom(...'a1(,";\n\r é\x1b\x07\x9b\0') });
    fc.assert(
      fc.property(start, rest, (sign, text) => {
        const name = `${sign}A${text}`;
        const [, row, ...more] = parse(Buffer.from(plainGradebook([record(name, 31)]).bytes), {
          bom: true,
        });
        expect([row[3], more]).to.eql(["31", []]);
        expect(row[0]).to.match(sign ? /^'\s*[=+@-]A\P{Cc}*$/u : /^A\P{Cc}*$/u);
        expect(row[0].replace(/[^a1,";é]/g, "")).to.equal(text.replace(/[^a1,";é]/g, ""));
      }),
      { seed: 1 },
    );
    expect(fill("Name,ID\n=SUM(A1),1").text).to.contain("'=SUM(A1),1,31");
  });
});
