import { expect } from "chai";
import { UserError } from "../../../engine/core/fault";
import { describe as label } from "../intake/identity";
import { d2l, plan } from "../testing/classes";

const D2L = "OrgDefinedId,Username,First Name,Last Name,End-of-Line Indicator\n";
const people = (...args: Parameters<typeof plan>) =>
  plan(...args).cases.map(
    ({ person }) => `${label(person)}: ${person.problem ?? (person.handIn ? "ok" : "absent")}`,
  );

describe("telling who is who", () => {
  it("joins by name, however it is accented or ordered, and lists both kinds of stranger", () => {
    const roster = `${D2L}#001,#zo,Zoë,O'Neil,#\n#002,#bo,Bo,Sample,#\n#003,#cy,Cyril,Madeup,#`;
    const files = { ...d2l("2 ZOE ONEIL"), ...d2l("1 Sample, Bo"), ...d2l("3 Cyrl Madeup") };
    expect(people(files, { roster })).to.eql([
      "Bo Sample (002): ok",
      "Cyril Madeup (003): absent",
      'Cyrl Madeup (3): Nobody in the roster matches. Did you mean "Cyril Madeup"? Say whose it is in the settings: aliases: { "3": ROSTER ID }',
      "Zoë O'Neil (001): ok",
    ]);
  });

  it("prefers the exact name to one that is only alike", () => {
    const roster = `${D2L}3,c,José,Paz,#\n4,d,Jose,Paz,#`;
    expect(people(d2l("9 José Paz"), { roster })).to.eql([
      "Jose Paz (4): absent",
      "José Paz (3): ok",
    ]);
  });

  describe("with names that mirror each other", () => {
    const others = ["Ada Example", "Bo Sample", "Cy Madeup"];
    const rows = others.map((name, n) => `1${n},u${n},${name.replace(" ", ",")},#`);
    const roster = `${D2L}1,a,Lee,Morgan,#\n2,b,Morgan,Lee,#\n${rows.join("\n")}`;
    const owner = (name: string, classmates: string[], sheet = roster) => {
      const files = Object.assign(
        d2l(`8 ${name}`),
        ...classmates.map((it, n) => d2l(`2${n} ${it}`)),
      );
      const { person } = plan(files, { roster: sheet }).cases.find(
        (it) => it.person.ids.d2l === "8",
      )!;
      return person.enrolled?.name;
    };
    const turned = others.map((name) => name.split(" ").reverse().join(" "));

    it("goes by a comma, or by the order that the site writes the other names in", () => {
      expect(owner("Morgan, Lee", [])).to.equal("Lee Morgan");
      expect(owner("Morgan Lee", others)).to.equal("Morgan Lee");
      expect(owner("Morgan Lee", turned)).to.equal("Lee Morgan");
    });

    it("guesses nothing where the order does not show", () => {
      expect(owner("Morgan Lee", [])).to.equal(undefined);
      expect(owner("Morgan Lee", [others[0], ...turned.slice(1)])).to.equal(undefined);
      expect(
        owner("Morgan Lee", others, `Name\nLee Morgan\nMorgan Lee\n${others.join("\n")}`),
      ).to.equal(undefined);
      expect(people({ "Morgan Lee/Frog.ts": "" }, { roster }).join()).to.contain("This could be");
    });

    it("does not credit the mirror of a student who is in another section", () => {
      expect(owner("Lee Morgan", others, roster.replace("1,a,Lee,Morgan,#\n", ""))).to.equal(
        undefined,
      );
    });
  });

  describe("from Canvas", () => {
    const roster = (name: string) => `Student,ID,Section\n"${name}",48223,A\n"Sample, Cy",2,A`;
    const credited = (name: string, ...files: string[]) =>
      plan(Object.fromEntries(files.map((file) => [file, ""])), { roster: roster(name) })
        .cases.filter(({ person }) => person.enrolled && person.handIn)
        .map(
          ({ person, timing }) =>
            `${person.ids.canvas} ${timing!.attempt.entries().map(({ path }) => path)}`,
        );

    it("finds the id after a name with underscores and digits, and before a file name with them", () => {
      expect(credited("Van_Example, Ada", "van_exampleada_LATE_48223_9_Frog.ts")).to.eql([
        "48223 Frog.ts",
      ]);
      expect(credited("Example, Ada_2", "exampleada_2_48223_9_Frog.ts")).to.eql(["48223 Frog.ts"]);
      expect(credited("Example, Ada_2", "exampleada_2_48223_text.html")).to.eql([
        "48223 text.html",
      ]);
      expect(credited("Example, Ada", "samplecy_2_48223_9_Frog.ts")).to.eql(["2 9_Frog.ts"]);
      expect(credited("Example, Ada", "team_2_48223_8_Frog.ts", "team_2_48223_9_Road.ts")).to.eql([
        "48223 Frog.ts,Road.ts",
      ]);
    });

    it("credits nobody with a number that may be part of a name, or an anonymous id", () => {
      for (const file of [
        "team_2_48223_9_Frog.ts",
        "anon_48223_9_Frog.ts",
        "LATE_anon_48223_9_Frog.ts",
      ]) {
        expect(credited("Example, Ada", file), file).to.eql([]);
      }
      const listed = people(
        { "anon_k7TqZ_8_Frog.ts": "", "anon_k7TqZ_9_Road.ts": "" },
        { roster: roster("Ada") },
      );
      expect(listed.filter((line) => line.includes("anonymous grading"))).to.have.lengthOf(1);
    });

    it("calls nobody absent who may be in a group", () => {
      const ada = (file: string) => people({ [file]: "" }, { roster: roster("Example, Ada") })[0];
      expect(ada("teamred_2_9_Frog.ts")).to.contain("May be in a group");
      expect(ada("samplecy_2_9_Frog.ts")).to.contain("absent");
    });
  });

  describe("from Moodle", () => {
    const groups = ["7,Team Blue", "8,Team: Red", "9,Team: Red", "10,Default group"];
    const blind = `Identifier,Group,Grade\n${groups.map((row) => `Participant ${row},`).join("\n")}`;
    const credited = (folder: string, roster = blind) =>
      plan({ [`${folder}_assignsubmission_file/Frog.ts`]: "" }, { roster })
        .cases.filter(({ person }) => person.enrolled && person.handIn)
        .map(({ person }) => person.ids.moodle);

    it("gives a team's work to its members, and never to the participant with the group's number", () => {
      expect(credited("Team Red_7")).to.eql(["8", "9"]);
      expect(credited("Default group")).to.eql(["10"]);
      expect(credited("Team Green_7")).to.eql([]);
      expect(credited("Team Red-Participant_8")).to.eql(["8"]);
    });

    it("joins a blind folder to a worksheet that shows names", () => {
      expect(
        credited("Participant_7", "Identifier,Full name,Grade\nParticipant 7,Ada Example,"),
      ).to.eql(["7"]);
    });
  });

  describe("with two students of one name", () => {
    const roster = `${D2L}#001,#sam1,Sam,Twin,#\n#002,#sam2,Sam,Twin,#`;
    const both = { ...d2l("8 Sam Twin"), ...d2l("9 Sam Twin") };

    it("guesses nothing, and calls neither absent", () => {
      const listed = people(d2l("8 Sam Twin"), { roster });
      expect(listed[0]).to.contain("(001): May have handed in 8-700");
      expect(listed[1]).to.contain("(002): May have handed in 8-700");
      expect(listed[2]).to.contain("This could be Sam Twin (001) or Sam Twin (002).");
    });

    it("flags them without a roster, and when the roster has only one", () => {
      expect(
        people(both).filter((line) => line.includes("2 submissions are under")),
      ).to.have.lengthOf(2);
      const listed = people(both, { roster: `${D2L}#001,#sam1,Sam,Twin,#` });
      expect(listed.filter((line) => line.includes("2 submissions could be"))).to.have.lengthOf(2);
    });

    it("takes the instructor's word, or a username", () => {
      const { cases } = plan(both, { roster, settings: "aliases: { 8: 002, 9: sam1 }" });
      expect(cases.map(({ person }) => [person.ids.number, person.ids.d2l])).to.eql([
        ["001", "9"],
        ["002", "8"],
      ]);
      expect(people(d2l("8 sam2 Sam Twin"), { roster })).to.eql([
        "Sam Twin (001): absent",
        "Sam Twin (002): ok",
      ]);
    });

    it("refuses an extension that could be for either", () => {
      const settings = "assignments: { froggy: { extensions: [{ student: Sam Twin, days: 1 }] } }";
      expect(() => plan(both, { settings })).to.throw(UserError, "Use an id");
    });
  });

  it("joins Canvas by id, and never by name against the id", () => {
    const roster =
      'Student,ID,Section\n    Points Possible,,\n"Twin, Sam",1,A\n"Twin, Sam",2,A\n"Sample, Bo",3,A';
    const listed = people({ "twinsam_2_9_Frog.ts": "", "samplebo_4_9_Frog.ts": "" }, { roster });
    expect(listed.map((line) => line.slice(0, 22))).to.eql([
      "Sample, Bo (3): absent",
      "Twin, Sam (1): absent",
      "Twin, Sam (2): ok",
      "samplebo (4): Nobody i",
    ]);
  });

  it("does not trust the numbers of another assignment's Moodle worksheet", () => {
    const roster =
      "Identifier,Full name,Grade\nParticipant 31,Ada Example,\nParticipant 32,Bo Sample,";
    expect(people({ "Ada Example_31_assignsubmission_file/Frog.ts": "" }, { roster })[0]).to.equal(
      "Ada Example (31): ok",
    );
    expect(people({ "Ada Example_32_assignsubmission_file/Frog.ts": "" }, { roster })).to.include(
      "Bo Sample (32): absent",
    );
  });

  it("joins folders that are named by number, username or repository", () => {
    const roster = `${D2L}42,ada,Ada,A,#\n2,bo-s,Bo,B,#\n3,cy,Cy,C,#`;
    const files = { "0042/Frog.ts": "", "froggy-bo-s/Frog.ts": "", "CY/Frog.ts": "" };
    expect(people(files, { roster })).to.eql(["Ada A (42): ok", "Bo B (2): ok", "Cy C (3): ok"]);
  });

  it("does not take a first name for a username", () => {
    const roster = "Username,End-of-Line Indicator\n#ada,#\n#bsample,#";
    const listed = people({ ...d2l("1 Ada Example"), ...d2l("2 bsample Bo Sample") }, { roster });
    expect(listed).to.include.members(["ada: absent", "bsample Bo Sample (bsample): ok"]);
  });

  it("does not let a misspelt extension pass unseen", () => {
    const settings = "assignments: { froggy: { extensions: [{ student: Bo Smaple, days: 1 }] } }";
    expect(plan(d2l("1 Bo Sample"), { settings }).warnings.join()).to.contain(
      'Did you mean "Bo Sample"?',
    );
    expect(() => plan(d2l("1 Bo Sample"), { settings, roster: "Name\nBo Sample" })).to.throw(
      UserError,
      "not in the class",
    );
  });
});
