import { expect } from "chai";
import { findAssignment, loadGivenAssets, loadPack } from "../../catalog";
import { resultOf } from "../../runner/result";
import { solutionFiles } from "../../testing/command";
import { inFolder, zipOf, type Contents } from "../../testing/zip";
import { zipEntries } from "../../submission/entries";
import { Examiner } from "./examiner";

/** Examines the last of some attempts, with a grader whose one check fails unless told otherwise. */
async function examine(id: string, attempts: Contents[], { passes = false, unsure = "" } = {}) {
  const assignment = findAssignment(id);
  const status = passes ? ("passed" as const) : ("failed" as const);
  const checks = [
    {
      id: "one",
      part: "",
      title: "",
      starred: false,
      status,
      points: 0,
      maxPoints: 1,
      message: "",
    },
  ];
  const result = resultOf(assignment, { seed: 1, checks, notes: [], output: "", unsure });
  let isCached = false;
  const cache = { keyOf: () => "", get: () => undefined, put: () => void (isCached = true) };
  const all = attempts.map((files, place) => ({
    source: `attempt ${place + 1}`,
    entries: () => zipEntries(zipOf(files, 0), "work.zip"),
  }));
  const examiner = new Examiner({ assignment, pack: loadPack(id), seed: 1, cache });
  const { problems } = await examiner.examine(all.at(-1)!, all.slice(0, -1), {
    grade: async () => result,
  });
  return { problems: problems.join(" "), isCached };
}

describe("a failure that may not be the student's mistake", () => {
  const froggy = solutionFiles("froggy");
  const beathero = solutionFiles("beathero");
  const picture = loadGivenAssets("beathero")["hit.png"];
  const asking = (name: string) => ({
    ...beathero,
    "beatHero.ts": `${beathero["beatHero.ts"]}show("${name}");`,
  });

  it("needs a look if only an earlier attempt has a file that the code imports", async () => {
    const work = { ...froggy, "Frog.ts": `import "./numbers";\n${froggy["Frog.ts"]}` };
    for (const first of [
      { ...work, "numbers.ts": "1" },
      { "numbers (1).ts": "1" },
      { ...work, "numbers/index.ts": "1" },
    ]) {
      expect((await examine("froggy", [first, work])).problems).to.match(/numbers.*attempt 1/);
    }
    expect((await examine("froggy", [work, work])).problems).to.equal("");
    expect((await examine("froggy", [{ ...work, "numbers.ts": "1" }, froggy])).problems).to.equal(
      "",
    );
  });

  it("needs a look if only an earlier attempt has a picture that the code asks for", async () => {
    const first = { ...asking("star"), "assets/star.png": picture };
    expect((await examine("beathero", [first, asking("star")])).problems).to.match(
      /star\.png.*attempt 1/,
    );
    expect((await examine("beathero", [first, beathero])).problems).to.equal("");
  });

  it("needs a look beside another version in any folder, unless every check passes", async () => {
    const files = {
      ...froggy,
      ...inFolder("starter/", { "Frog.ts": `${froggy["Frog.ts"]}more();` }),
    };
    expect((await examine("froggy", [files])).problems).to.contain(
      "starter/Frog.ts looks like another",
    );
    expect((await examine("froggy", [files], { passes: true })).problems).to.equal("");
  });

  it("needs a look if a picture or a sound that the game could use cannot be read", async () => {
    for (const [file, content] of [
      ["background1.png", picture.subarray(0, 40)],
      ["hit1.wav", "ID3"],
      ["star.png", "RIFF....WEBP"],
      ["star.jpg", "JFIF"],
    ] as const) {
      const { problems } = await examine("beathero", [
        { ...asking("star"), [`assets/${file}`]: content },
      ]);
      expect(problems).to.contain(file);
    }
    const unused = { ...beathero, "holiday.jpg": "JFIF", "assets/background1.jpg": "JFIF" };
    expect((await examine("beathero", [unused])).problems).to.equal("");
  });

  it("is not cached if the grader is unsure of it", async () => {
    expect((await examine("froggy", [froggy])).isCached).to.equal(true);
    expect((await examine("froggy", [froggy], { unsure: "A clock decided." })).isCached).to.equal(
      false,
    );
  });
});
