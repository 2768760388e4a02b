import { expect } from "chai";
import { nodeGrader } from "../runner/node-grader";
import { loadPack } from "../workspace/installation";
import { ASSIGNMENTS } from ".";
import { loadTasks } from "./tasks";

describe("hints", () => {
  const grader = nodeGrader();
  after(() => grader.close());

  for (const assignment of ASSIGNMENTS) {
    const { id } = assignment.game;

    it(`cover each check of ${id} once, and name no other`, async () => {
      const pack = loadPack(id);
      const setup = { pack, files: pack.stubs, media: pack.media };
      const { checks } = await grader.grade({ assignment: id, setup, seed: 1, notes: [] });
      const hinted = (await loadTasks(assignment)).flatMap((task) => task.checks);
      expect(hinted.toSorted()).to.deep.equal(checks.map((check) => check.id).toSorted());
    });

    it(`of ${id} are short, and hold no statement of code`, async () => {
      for (const hint of (await loadTasks(assignment)).flatMap((task) => task.hints)) {
        expect(hint.length, hint).to.be.within(20, 300);
        expect(hint).not.to.match(/\);|=>|[-+*]=|\)\s*\{/);
      }
    });
  }
});
