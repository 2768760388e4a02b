import { expect } from "chai";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { UserError } from "../../../engine/core/fault";
import { findAssignment } from "../../assignments";
import { filledGradebook, plainGradebook } from "./gradebook";
import type { StudentRecord } from "./results";
import { findColumn } from "../roster/column";
import { parseRoster } from "../roster/roster";

const record = (name: string, score?: number) =>
  ({
    name,
    remarks: [],
    mark: score === undefined ? null : { score, maxScore: 40, grade: "B+" },
  }) as unknown as StudentRecord;

/** Gives the first student 31 of 40, and the others no mark. */
function fill(sheet: string | Uint8Array, column?: string) {
  const roster = parseRoster(Buffer.from(sheet), "roster.csv");
  const records = new Map(
    roster.students.map((it, place) => [it, record(it.name, place ? undefined : 31)]),
  );
  const { bytes, remarks } = filledGradebook(
    roster,
    findColumn(roster, findAssignment("froggy").game, column),
    records,
  );
  return {
    bytes: Buffer.from(bytes),
    text: Buffer.from(bytes).toString(),
    remarks: remarks.join(" "),
    roster,
  };
}

const D2L =
  "OrgDefinedId,Last Name,First Name,Quiz Points Grade,Froggy Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line Indicator\n" +
  "#0017,Example,Zoë,9,@,#\n#0018,Sample,Bo,8,55,#\n";
const CANVAS =
  "Student,ID,SIS User ID,Section,Quiz (1),Froggy (2),Final Score\n,,,,,Manual Posting,\n" +
  '    Points Possible,,,,5.00,20.00,(read only)\n"Example, Ada",4821,007,A,4.00,@,80\n"Sample, Bo",77,008,A,,EX,\n';
const MOODLE =
  "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n" +
  "Participant 31,Ada Example,@,10.00,-\nParticipant 32,Bo Sample,3.00,10.00,-\n";

describe("filling in a roster", () => {
  for (const [site, sheet, mark] of [
    ["D2L", D2L, "77.5"],
    ["Canvas", CANVAS, "15.5"],
    ["Moodle", MOODLE, "7.75"],
  ]) {
    it(`changes one cell of ${site}'s sheet, on its scale, and keeps the mark of a student who has none`, () => {
      const { text, remarks, roster } = fill(sheet.replace("@", ""));
      expect(text).to.equal(sheet.replace("@", mark));
      expect(roster.students).to.have.lengthOf(2);
      expect(remarks).to.contain("scaled from 40 points").and.not.contain("already had");
      expect(fill(sheet.replace("@", "1")).remarks).to.contain(
        "1 mark that the roster already had",
      );
    });
  }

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

  it("drops titles, blank rows and empty columns, and leaves an old code page behind", () => {
    const sheet = `sep=,\nMy class\n\n${D2L.replace("@", "").replaceAll("\n", ",,\n,,,\n")}`;
    expect(fill(Buffer.from(sheet, "latin1")).text).to.equal(`\ufeff${D2L.replace("@", "77.5")}`);
  });

  it("writes a decimal comma where the sheet does", () => {
    expect(fill("Identifier;Grade;Maximum Grade\nParticipant 1;;10,00\n").text).to.contain(
      ";7,75;",
    );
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
      "Username,BeatHero Points Grade,Froggy Points Grade,End-of-Line Indicator\n#ada,5,31,#\n",
    );
    expect(fill("Student,ID,Section\nPoints Possible,,\nAda,1,A\n").text).to.equal(
      "Student,ID,Section,Froggy\nPoints Possible,,,40\nAda,1,A,31\n",
    );
  });

  it("puts the letter in a column of symbols", () => {
    expect(fill("Username,A3 Grade Symbol,End-of-Line Indicator\n#ada,,#").text).to.contain(
      "#ada,B+,#",
    );
  });

  it("asks which column, rather than replace another assignment's marks", () => {
    const sheet = D2L.replace("Froggy", "A3").replace("@", "");
    expect(() => fill(sheet)).to.throw(
      UserError,
      '--column HEADING from: "Quiz Points Grade", "A3',
    );
    expect(() => fill("OrgDefinedId,Quiz Points Grade\n1,9")).to.throw(UserError, "--column");
    expect(() => fill(sheet, "Last Name")).to.throw(UserError, "no single column of marks");
    expect(fill(sheet, "a3").text).to.contain("9,77.5,#");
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
  it("stays in its own cell, and is never a formula", () => {
    const start = fc.constantFrom("=", "+", "-", "@", "\t=", "\r=", "");
    const rest = fc.string({ unit: fc.constantFrom(...'a1(,";\n\r é') });
    fc.assert(
      fc.property(start, rest, (sign, text) => {
        const name = `${sign}A${text}`;
        const [, row, ...more] = parse(Buffer.from(plainGradebook([record(name, 31)]).bytes), {
          bom: true,
        });
        expect([row[0], row[3], more]).to.eql([sign ? `'${name}` : name, "31", []]);
      }),
      { seed: 1 },
    );
    expect(fill("Name,ID\n=SUM(A1),1").text).to.contain("'=SUM(A1),1,31");
  });
});
