import { expect } from "chai";
import { plan } from "../../testing/classes";
import { addressesOf } from "./addresses";

function addressed(names: string[], options: Parameters<typeof plan>[1] = {}) {
  const { cases, site } = plan(Object.fromEntries(names.map((name) => [name, "x"])), options);
  const { addresses, leftOut } = addressesOf(cases, {
    site,
    slugs: cases.map((_, at) => `s${at}`),
  });
  return { entries: addresses.map(({ entry }) => entry).sort(), addresses, leftOut };
}

const WORKSHEET = "Identifier,Full name,Group,Status,Grade,Maximum grade,Last modified (grade)\n";

describe("the names in feedback.zip", () => {
  it("answer D2L's graded attempt, in a folder or flat", () => {
    const [early, late] = ["112 PM", "905 PM"].map(
      (at) => `11-7 - Ada Example - Sep 8, 2026 ${at}`,
    );
    expect(addressed([`${early}/Frog.ts`, `${late}/Frog.ts`]).entries).to.eql([
      `${late}/feedback.html`,
    ]);
    expect(addressed([`${late} - Frog.ts`, `${late} - Road.ts`]).entries).to.eql([
      `${late} - feedback.html`,
    ]);
  });

  it("keep the id of a file that Canvas has, and answer a zip with a zip", () => {
    const { entries, leftOut } = addressed([
      "exampleada_41_900_a picture.png",
      "exampleada_41_901_Frog.ts",
      "samplebo_LATE_42_902_froggy.zip",
      "LATE_anon_12345_903_Frog.ts",
      "team_2_43_904_Frog.ts",
      "team_2_43_905_Road.ts",
      "madeupcy_44_text.html",
    ]);
    expect(entries).to.eql([
      "LATE_anon_12345_903_feedback.html",
      "exampleada_41_901_feedback.html",
      "samplebo_LATE_42_902_feedback.zip",
      "team_n2_43_904_feedback.html",
    ]);
    expect(leftOut.map(({ why }) => why)).to.eql(["Canvas has no file of theirs to answer"]);
  });

  it("have Moodle's number after the first underscore, blind or not", () => {
    const { entries } = addressed([
      "Ada Example_31_assignsubmission_file/Frog.ts",
      "Bo_Sample_32_assignsubmission_file_/Frog.ts",
      "Participant_33_assignsubmission_file_Frog.ts",
    ]);
    expect(entries).to.eql([
      "Ada Example_31_assignsubmission_file/feedback.html",
      "Bo Sample_32_assignsubmission_file_/feedback.html",
      "Participant_33_assignsubmission_file_feedback.html",
    ]);
  });

  it("give a team one page", () => {
    const rows = ["31,Ada Example", "32,Bo Sample"].map(
      (it) => `Participant ${it},Red,Submitted,,10,-\n`,
    );
    const roster = WORKSHEET + rows.join("");
    expect(addressed(["Red_5_assignsubmission_file/Frog.ts"], { roster }).addresses).to.eql([
      { entry: "Red_5_assignsubmission_file/feedback.html", students: [0, 1], team: "Red" },
    ]);
  });

  it("give one page to a Canvas group whose members are graded one by one", () => {
    const names = ["exampleada_41_900_Frog.ts", "samplebo_42_900_Frog.ts"];
    expect(addressed(names).addresses).to.eql([
      { entry: "exampleada_41_900_feedback.html", students: [0, 1], team: "Your team" },
    ]);
  });

  it("never send one student's page to a classmate who uploaded the work", () => {
    const { entries, leftOut } = addressed(["11-7 - Ada Example - Sep 8, 2026 112 PM/Frog.ts"], {
      roster:
        "OrgDefinedId,Last Name,First Name,Froggy Points Grade,End-of-Line Indicator\n" +
        "#1,Example,Ada,,#\n#2,Sample,Bo,,#\n",
      settings: "aliases: { Ada Example: Bo Sample }",
    });
    expect(entries).to.eql([]);
    expect(leftOut[0].why).to.contain("would give it to Ada Example");
  });

  it("are those of feedback/ where the download is from no site", () => {
    expect(addressed(["Ada/Frog.ts", "Bo/Frog.ts"]).entries).to.eql(["s0.html", "s1.html"]);
  });
});
