import { expect } from "chai";
import { nodeGrader } from "../runner/node-grader";
import { allAssignments, loadPack, loadTasks } from ".";

describe("hints", () => {
  const grader = nodeGrader();
  after(() => grader.close());

  for (const assignment of allAssignments()) {
    const { id } = assignment.game;

    it(`cover each check of ${id} once, and name no other`, async () => {
      const pack = loadPack(id);
      const setup = { pack, files: pack.stubs, media: pack.media };
      const { checks } = await grader.grade({ assignment, setup, seed: 1, notes: [] });
      const hinted = loadTasks(assignment.game.id).flatMap((task) => task.checks);
      expect(hinted.toSorted()).to.deep.equal(checks.map((check) => check.id).toSorted());
    });

    it(`of ${id} are short, and hold no statement of code`, async () => {
      for (const hint of loadTasks(assignment.game.id).flatMap((task) => task.hints)) {
        expect(hint.length, hint).to.be.within(20, 300);
        expect(hint).not.to.match(/\);|=>|[-+*]=|\)\s*\{/);
      }
    });
  }
});
