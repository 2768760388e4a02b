import { readFileSync } from "node:fs";
import { expect } from "chai";
import { indexMedia } from "../../../engine/core/media-index";
import { applyEdits } from "../../audit/plan";
import { nodeGrader } from "../../runner/node-grader";
import { solutionFiles } from "../../testing/command";
import { findAssignment, loadGivenAssets, loadPack } from "../../catalog";
import { missingCollections } from "./checks/collections";
import { letterOf } from "../../catalog/letters";
import { Footage } from "./robot/footage";

const file = "beatHero.ts";
const edit = (find, replace, where = file) => ({ file: where, find, replace });

const STEPS_1_TO_3 = [
  edit("// TODO step 3:", 'if (frameCounter >= 12 * 60) stage = "over"; //'),
  edit("// TODO step 6:", "drawTextOnScreen(Math.ceil(12 - frameCounter / 60), [60, 40]); //"),
];
const STEPS_4_TO_7 = [
  edit("[WIDTH / 2, 120]", "[200 + 175 * Math.floor(Math.random() * 3), 120]"),
  edit("rotateBy(beat, 90)", "rotateBy(beat, 90 * Math.floor(Math.random() * 4))"),
  edit("// TODO step 5:", "if (frameCounter % 60 === 0) generateBeat(); //"),
  edit(
    "moveByOffset(beatList[0], [0, beatList[0].speed]);",
    "for (const beat of beatList) moveByOffset(beat, [0, 3]);",
  ),
  edit("drawElement(beatList[0]);", "for (const beat of beatList) drawElement(beat);"),
];

describe("BeatHero's checks", () => {
  const pack = loadPack("beathero");
  const grader = nodeGrader();
  after(() => grader.close());

  const grade = (files, edits) => {
    const setup = { pack, files: applyEdits(files, "a test", edits), media: pack.media };
    return grader.grade({ assignment: findAssignment("beathero"), setup, seed: 1, notes: [] });
  };
  const idsOf = ({ checks }, wanted) => checks.filter(wanted).map(({ id }) => id);
  const passed = ({ status, starred }) => status === "passed" && !starred;
  const failed = ({ status, starred }) => status === "failed" && !starred;
  const short = edit("ROUND_TICKS = 45", "ROUND_TICKS = 12", "round.ts");

  it("give steps 1 to 3 their credit", async () => {
    const result = await grade(pack.stubs, STEPS_1_TO_3);
    const done = ({ part }) => /^Steps 1 |^The whole program/.test(part);
    expect(idsOf(result, passed)).to.eql(idsOf(result, done));
    expect(idsOf(result, failed)).to.eql(["beats-keep-coming", "key-indicator"]);
    expect(result.unsure).to.equal(undefined);
  });

  it("give steps 1 to 7 their credit, and none for the later ones", async () => {
    const result = await grade(pack.stubs, [...STEPS_1_TO_3, ...STEPS_4_TO_7]);
    const done = ({ part }) => /^Steps [14] |^The whole program/.test(part);
    expect(idsOf(result, passed)).to.eql(idsOf(result, done));
    expect([result.grade, result.unsure]).to.eql(["D+", undefined]);
  });

  it("charge a crash on the end screen to the checks of the end alone", async () => {
    const crash = edit("Final score: ${round.score}", "${round.result.score}", "screens.ts");
    const result = await grade(solutionFiles("beathero"), [short, crash]);
    expect(idsOf(result, failed)).to.eql(["timer-ends-game"]);
    expect(idsOf(result, (check) => !passed(check) && !check.starred)).to.have.members([
      ...["timer-ends-game", "beats-gone-at-end", "score-final", "score-frozen", "never-crashes"],
    ]);
  });

  for (const shown of ["miss", "hit", "neither"]) {
    it(`fail one check and block none when stopped beats show only ${shown}`, async () => {
      const change = "changeImage(beat, status);";
      const bare = edit(change, `if (status === "${shown}") ${change}`, "round.ts");
      const result = await grade(solutionFiles("beathero"), [short, bare]);
      expect(idsOf(result, ({ status }) => status !== "passed")).to.eql(["verdict-lingers"]);
    });
  }

  it("blame draw, and draw alone, for a value that update cannot do without", async () => {
    const { checks } = await grade(solutionFiles("beathero"), [
      short,
      edit("updateRound(round);", "updateRound(round); if (round.ticks > 1) round.shown.pop().y;"),
      edit("drawTimer(round);", "drawTimer(round); round.shown = [{}];", "screens.ts"),
    ]);
    const [only, ...others] = checks.filter(({ status }) => status !== "passed");
    expect([only.id, others]).to.eql(["draw-only-draws", []]);
    expect(only.message).to.contain("the second game stopped with an error, and the first did not");
  });

  it("say what they saw when no number follows the hits", async () => {
    const hidden = edit("`Score: ${round.score}`", '"Level 1"', "screens.ts");
    const { checks } = await grade(solutionFiles("beathero"), [short, hidden]);
    const { message } = checks.find(({ id }) => id === "score-shown");
    expect(message).to.contain("found no number that").and.contain('"Level 1"');
  });

  it("follow the student's own pictures, whichever way their arrows point", async () => {
    const given = loadGivenAssets("beathero");
    const names = {
      "arrow-orange": "sun",
      "arrow-pink": "rose",
      "arrow-blue": "sea",
      hit: "yes",
      miss: "no",
    };
    const own = Object.entries(names).map(([name, ownName]) => [
      `${ownName}.png`,
      given[`${name}.png`],
    ]);
    const plain = readFileSync(new URL("variants/plain/beatHero.ts", import.meta.url), "utf8");
    const code = plain
      .replace("GAME_SECONDS = 30", "GAME_SECONDS = 12")
      .replace(
        /(?<=(?:createElement\(|changeImage\(beat, )")[\w-]+/g,
        (name) => names[name] ?? name,
      )
      .replace("pointTo(beat, beat.direction);", "$& rotateBy(beat, -90);");
    const setup = {
      pack,
      files: { [file]: code },
      media: indexMedia(Object.fromEntries(own), pack.media),
    };
    const result = await grader.grade({
      assignment: findAssignment("beathero"),
      setup,
      seed: 1,
      notes: [],
    });
    expect(idsOf(result, (check) => !passed(check) && !check.starred)).to.eql([]);
  });

  it("keep a bounded number of commands from a flooded screen, and all of a calm one", () => {
    const keptOf = (texts) => {
      const footage = new Footage();
      const frames = Array.from({ length: 1000 }, (_, tick) => {
        const commands = Array.from({ length: texts }, (_, x) => ({ kind: "text", x, y: tick }));
        return footage.keep({ tick, commands, cues: [] });
      });
      return new Set(frames.flatMap(({ commands }) => commands)).size;
    };
    expect(keptOf(10)).to.equal(10_000);
    expect(keptOf(500)).to.be.within(10_000, 15_000);
  });

  it("find the collections that a program lacks", () => {
    const bare = 'const a = createElement("hit", [1, 2]); runGame({ update, draw, onKeyDown });';
    expect(missingCollections([bare])).to.eql(["array", "object"]);
    expect(missingCollections([bare, "const all = []; a.speed = 2;"])).to.eql([]);
    expect(missingCollections(["const all = new Map(), list = Array(3);"])).to.eql(["tuple"]);
  });

  it("give a letter by the unstarred checks, and a plus only for an A with an option", () => {
    const letter = (passes, option, style = "failed") =>
      letterOf(findAssignment("beathero").letters, [
        ...Array.from({ length: 100 }, (_, at) => ({
          starred: false,
          points: +(at < passes),
          maxPoints: 1,
        })),
        { id: "a-plus-option", starred: true, status: option, points: 0, maxPoints: 1 },
        { id: "style-doc-comments", starred: true, status: style, points: 0, maxPoints: 1 },
      ]);
    expect([letter(100, "passed"), letter(100, "failed", "passed"), letter(99, "passed")]).to.eql([
      "A+",
      "A",
      "A-",
    ]);
    expect([92, 91, 55, 30, 29].map((passes) => letter(passes, "failed"))).to.eql([
      "A-",
      "B+",
      "C",
      "D",
      "F",
    ]);
  });
});
