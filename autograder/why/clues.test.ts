import { expect } from "chai";
import { applyEdits } from "../audit/plan";
import { findAssignment } from "../catalog";
import { nodeGrader } from "../runner/node-grader";
import { loadSubmission } from "../submission/load-submission";
import { answerOf } from "./answer";
import { investigateWith } from "./worker-tasks";

const SCENE = "scenes/HW2Scene.ts";
const PLAYER = "ai/PlayerController.ts";

/** The assignment, the file, the text and its slip, and what its line must be suspected of. */
const SLIPS: [string, string, string, string, string | RegExp][] = [
  [
    "froggy",
    "Road.ts",
    "sprite, frontX, y",
    "sprite, y, frontX",
    "`y` goes down and `frontX` goes",
  ],
  ["froggy", "Frog.ts", "WIDTH, HEIGHT)", "WIDTH, WIDTH)", "Rect is given `WIDTH` twice."],
  ["beathero", "beat.ts", "beat of beats", "beat in beats", "the indexes of `beats`"],
  ["froggy", "Road.ts", "sprite.getWidth()", "sprite.getWidth", "it is not called here"],
  ["beathero", "zones.ts", '"arrow-blue"', '"arrow-pink"', /has `"arrow-pink"`, and so does line/],
  ["beathero", "screens.ts", "...GOLD, fontSize: 56", 'color: "goldd"', 'no colour called "goldd"'],
  ["beathero", "round.ts", "% TICKS_PER_BEAT === 0", "% TICKS_PER_BEAT", "any number but 0"],
  ["submarine", SCENE, "clamp(circle.center.y", "clamp(circle.center.x", "`x`, which goes across"],
  ["submarine", PLAYER, "this.isDead = true", "this.isDead = false", "so it is never true"],
  ["submarine", PLAYER, "HEALTH_CHANGE, data)", "HEALTH_CHANGE, { data })", "It has: data."],
  [
    "submarine",
    "ai/MineBehavior.ts",
    "this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);",
    "",
    "waits for `HW2Events.PLAYER_MINE_COLLISION`, but no line of this file subscribes",
  ],
];

describe("the clues", () => {
  const grader = nodeGrader("why-worker");
  after(() => grader.close());

  /** With no type errors, which would give some of these away. */
  async function answerFor(id: string, file: string, find: string, replace: string) {
    const assignment = findAssignment(id);
    const { setup } = loadSubmission(assignment, { solution: true });
    const files = applyEdits(setup.files, find, [{ file, find, replace }]);
    const request = { assignment, setup: { ...setup, files }, notes: [], seed: 1 };
    const investigation = await investigateWith(grader, request);
    return { ...answerOf(investigation, files, []), message: investigation.check.message };
  }

  for (const [id, file, find, replace, reason] of SLIPS) {
    it(`tell of ${id}'s "${replace}" for "${find}"`, async () => {
      const { suspects } = await answerFor(id, file, find, replace);
      const faulty = suspects.find((one) => one.file === file && one.code.includes(replace));
      expect(faulty?.reason).to[typeof reason === "string" ? "contain" : "match"](reason);
    });
  }

  it("have the values of the call that failed, where a check makes hundreds", async () => {
    const slip = ["aabb.top, aabb.bottom", "aabb.bottom, aabb.top"] as const;
    const { message, suspects } = await answerFor("submarine", SCENE, ...slip);
    expect(message).to.contain("a circle at (300, 550) with radius 170");
    const faulty = suspects.find(({ code }) => code.includes(slip[1]));
    expect(faulty.values).to.include({ "circle.center.y": "550", "aabb.top": "250" });
  });

  it("are from the tick of the fault, where the clip ends on the one before", async () => {
    const answer = await answerFor(
      "froggy",
      "Road.ts",
      "rect.left >= WIDTH",
      "rect.right >= WIDTH",
    );
    expect(answer.message).to.contain(`On tick ${answer.tick},`);
    expect(answer.suspects.map(({ code }) => code).join()).to.contain("rect.right >= WIDTH");
  });
});
