import { expect } from "chai";
import { UserError } from "../../engine/core/fault";
import { findAssignment, loadGivenAssets, loadPack } from "../catalog";
import { solutionFiles } from "../testing/command";
import { inFolder, withField, withLink, zipOf, type Contents } from "../testing/zip";
import { zipEntries } from "./entries";
import { assembleSubmission } from "./submission";

const fromZip = (id: string, zip: Uint8Array) =>
  assembleSubmission(zipEntries(zip, "work.zip"), findAssignment(id), loadPack(id));
const read = (id: string, files: Contents) => fromZip(id, zipOf(files, 0));
const flat = (files: Contents) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [path.split("/").at(-1)!, it]));

describe("finding a student's files", () => {
  const work = solutionFiles("froggy");
  const { "Frog.ts": frog, "Road.ts": road } = work;
  const other = { "Frog.ts": `${frog}// other\n`, "Road.ts": `${road}// other\n` };
  const { stubs, given } = loadPack("froggy");
  const locked = withField(zipOf(other), "Frog.ts", "flags", 1);
  const repository = {
    ...inFolder("solutions/froggy/", other),
    ...inFolder("autograder/assignments/froggy/variants/one/", other),
    ...inFolder("exercises/froggy/", given),
  };

  const clear: Record<string, Contents> = {
    "wrapping folders": inFolder("my work/final/", work),
    "an inner zip": { "notes.txt": "hello", "work.zip": zipOf(inFolder("a/", work)) },
    "zips three deep": { "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipOf(work) }) }) },
    "a backup folder": { ...work, ...inFolder("old/", other) },
    "the same work loose and zipped": { ...work, "work.zip": zipOf(work) },
    "a copy of the stubs": { ...inFolder("a/", stubs), ...inFolder("b/", work) },
    "compiled code beside it": { ...work, "Frog.js": "export class Frog {}" },
    "a name of many copies": { ...work, [`a${" copy 1".repeat(60)}!.ts`]: "" },
    "a test beside it": { ...work, "Frog.test.ts": "it();" },
    "a whole repository": inFolder("repo/", {
      ...repository,
      ...inFolder("exercises/froggy/", work),
    }),
  };
  for (const name of [
    "frog.TS",
    "Frog (1).ts",
    "Frog-1.ts",
    "Frog.ts.txt",
    "Frog - Copy.ts",
    "Ada_Frog_v2.ts",
    "Frog.txt",
    "part1.ts",
    "src/Frog.ts",
  ]) {
    clear[`Frog.ts as ${name}`] = { [name]: frog, "Road.ts": road };
  }
  for (const [what, files] of Object.entries(clear)) {
    it(`is sure of the work in ${what}`, () => {
      const { setup, ambiguities } = read("froggy", files);
      expect(setup.files).to.include(work);
      expect(ambiguities).to.eql([]);
    });
  }

  for (const folder of ["old", "starter", "backup", "build", "dist", "original", "given"]) {
    it(`names an edited version in ${folder}/`, () => {
      const { leftOut, ambiguities } = read("froggy", {
        ...other,
        ...inFolder(`${folder}/`, work),
      });
      expect([...leftOut, ...ambiguities].join()).to.contain(
        `${folder}/Frog.ts looks like another`,
      );
    });
  }

  it("names no copy, stub or compiled file as another version", () => {
    const files = { ...work, ...inFolder("old/", work), ...inFolder("starter/", stubs) };
    expect(read("froggy", { ...files, "dist/Frog.js": "export class Frog {}" }).notes).to.eql([]);
  });

  it("names the other versions of a file that the student added", () => {
    const importing = { ...work, "Frog.ts": `import "./sizes";\n${frog}` };
    const leftOut = (...names: string[]) =>
      read("froggy", {
        ...importing,
        ...Object.fromEntries(names.map((name) => [name, `// ${name}`])),
      }).leftOut.join();
    expect(leftOut("sizes.ts", "sizes (1).ts")).to.contain("sizes (1).ts looks like another");
    expect(leftOut("sizes-1.ts", "sizes-2.ts")).to.contain("Any of these could be sizes.ts");
  });

  it("says which file stood in for which", () => {
    expect(read("froggy", { "a/Frog (1).ts": frog }).notes).to.eql([
      "Frog (1).ts was used as Frog.ts.",
      "Road.ts was not found, so the stub was used in its place.",
    ]);
  });

  it("never takes a repository's own solutions for the student's", () => {
    expect(
      read("froggy", { ...repository, ...inFolder("exercises/froggy/", stubs) }).setup.files,
    ).to.eql(stubs);
    expect(read("froggy", repository).ambiguities.join()).to.contain("None of");
    const half = read("froggy", { ...repository, "exercises/froggy/Frog.ts": frog });
    expect(half.setup.files).to.eql({ ...stubs, "Frog.ts": frog });
  });

  it("does not take a helper for the file that is missing", () => {
    const files = { "Frog.ts": `import "./road-sizes";\n${frog}`, "road-sizes.ts": "export {};" };
    const { setup, ambiguities } = read("froggy", files);
    expect(setup.files["Road.ts"]).to.equal(stubs["Road.ts"]);
    expect(ambiguities).to.eql([]);
  });

  it("keeps the files of an earlier zip out of the work", () => {
    expect(read("froggy", { ...work, "froggy.zip": zipOf(other) }).setup.files).to.eql(work);
  });

  const doubtful: [string, Contents, string][] = [
    [
      "Python",
      { "frog.py": "pass" },
      "None of the assignment's files (Frog.ts, Road.ts) is there: it has only frog.py.",
    ],
    ["nothing", {}, "it has no files"],
    [
      "half in Python",
      { "Frog.ts": frog, "road.py": "pass" },
      "Road.ts was not found, but may be in road.py",
    ],
    [
      "a second version",
      { ...work, "Frog (1).ts": other["Frog.ts"] },
      "Frog (1).ts looks like another version",
    ],
    [
      "the stubs beside the work",
      { ...stubs, ...inFolder("backup/", work) },
      "backup/Frog.ts looks like",
    ],
    [
      "a PDF by the right name",
      { ...work, "Road.ts": "%PDF-1.7" },
      "Road.ts is empty, or is not plain text",
    ],
    ["an empty file", { ...work, "Road.ts": "" }, "Road.ts is empty"],
    [
      "a refused zip beside the work",
      { ...work, "x.zip": zipOf({ "../y": "" }) },
      "x.zip has a path",
    ],
  ];
  for (const [what, files, doubt] of doubtful) {
    it(`has a doubt about ${what}`, () => {
      const { ambiguities, notes } = read("froggy", files);
      expect(ambiguities.join()).to.contain(doubt);
      expect(notes).to.include.members(ambiguities);
    });
  }

  const refused: [string, Uint8Array, string][] = [
    [
      "two folders",
      zipOf({ ...inFolder("a/", work), ...inFolder("b/", other) }),
      "folder: a/, b/.",
    ],
    [
      "two renamed files",
      zipOf({ "Frog (1).ts": frog, "Frog (2).ts": other["Frog.ts"] }),
      "Frog (1).ts, Frog (2).ts",
    ],
    ["an encrypted inner zip", zipOf({ "x.zip": locked }), "x.zip is encrypted"],
    ["a damaged inner zip", zipOf({ "x.zip": "PK" }), "x.zip is damaged"],
    [
      "zips four deep",
      zipOf({ "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipOf({ "d.zip": zipOf(work) }) }) }) }),
      "more than 3 zips deep",
    ],
    [
      "a link in place of a file",
      withLink({ "Frog.ts": frog }, "Road.ts", "Frog.ts"),
      "Road.ts is a link",
    ],
    [
      "a mass of code",
      zipOf(
        Object.fromEntries(
          Array.from({ length: 90 }, (_, n) => [`${n}.ts`, new Uint8Array(250_000)]),
        ),
        0,
      ),
      "limit of 20 MB",
    ],
    ["a huge file", zipOf({ ...work, "Road.ts": "x".repeat(300_000) }), "limit of 256 kB"],
  ];
  for (const [what, zip, message] of refused) {
    it(`refuses ${what}`, () => expect(() => fromZip("froggy", zip)).to.throw(UserError, message));
  }

  it("puts a flat upload back in its folders, beside the given files", () => {
    const [solution, pack] = [solutionFiles("submarine"), loadPack("submarine")];
    const { setup, ambiguities } = read(
      "submarine",
      inFolder("a/", flat({ ...pack.given, ...solution })),
    );
    expect(setup.files).to.include(solution);
    expect(ambiguities).to.eql([]);
  });

  describe("for an assignment of one file", () => {
    const { "beatHero.ts": main, ...helpers } = solutionFiles("beathero");

    it("takes the file that nothing imports, whatever its name", () => {
      const { setup, ambiguities } = read("beathero", {
        "CPSC217W24A3-AdaExample.ts": main,
        ...helpers,
      });
      expect(setup.files).to.include({ "beatHero.ts": main, ...helpers });
      expect(ambiguities).to.eql([]);
    });

    it("gives renamed helpers their names back", () => {
      const renamed = Object.entries(helpers).map(([path, text]) => [
        path.replace(".", "-1."),
        text,
      ]);
      const { setup, ambiguities } = read("beathero", {
        "beatHero-1.ts": main,
        ...Object.fromEntries(renamed),
      });
      expect(setup.files).to.eql({ "beatHero.ts": main, ...helpers });
      expect(ambiguities).to.eql([]);
    });

    it("ambiguities the stub when the work lies beside it", () => {
      const files = { ...loadPack("beathero").stubs, "Ada.ts": main, ...helpers };
      expect(read("beathero", files).ambiguities.join()).to.contain(
        "Ada.ts looks like another version",
      );
    });

    it("gives a renamed picture back the name that the code asks for", () => {
      const picture = loadGivenAssets("beathero")["hit.png"];
      const files = {
        "beatHero.ts": `${main}show("star", "moon-1");`,
        "star-1.png": picture,
        "moon-1.png": picture,
      };
      expect(read("beathero", files).assets).to.have.all.keys("star.png", "moon-1.png");
    });

    it("does not take another assignment's file", () => {
      expect(read("beathero", { "Frog.ts": frog }).ambiguities.join()).to.contain("None of");
    });

    it("finds pictures that were uploaded loose or in a zip of their own", () => {
      const picture = { "Star.png": loadGivenAssets("beathero")["hit.png"] };
      for (const media of [
        picture,
        { "assets.zip": zipOf(picture) },
        { "art.zip": zipOf(inFolder("assets/", picture)) },
      ]) {
        expect(
          read("beathero", { "beatHero.ts": main, ...media }).setup.media.images,
        ).to.have.property("star");
      }
    });
  });
});
