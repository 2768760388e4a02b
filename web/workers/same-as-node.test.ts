import { deepStrictEqual } from "node:assert";
import { expect } from "chai";
import { allAssignments } from "../../autograder/catalog";
import { solutionFiles } from "../../autograder/testing/command";
import { builtFile } from "../../autograder/system/installation";
import { parseClip } from "../../engine/core/clip-file";
import { Playback } from "../../engine/core/playback";
import { GameSource } from "../../engine/sandbox/game-source";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { staticSite, visitors } from "../testing/site";
import {
  asPrinted,
  gradeRequest,
  printedByNode,
  repliesOf,
  setupOf,
  threeVersions,
  workerJob,
} from "../testing/workers";

const TICKS = 600;

function askWorker(page, name: string, requests: object[]) {
  return page.evaluate(repliesOf, workerJob(name, requests)).then(JSON.parse);
}

describe("Chromium and Node", () => {
  const visit = visitors();
  let site;
  before(async () => (site = await staticSite()));
  after(() => site?.close());

  for (const { game } of allAssignments()) {
    const { id } = game;

    it(`draw identical frames from one recording of ${id}`, async () => {
      const setup = setupOf(id, solutionFiles(id));
      const { inputs } = parseClip(
        await (await fetch(`${site.url}packs/${id}/demo.json`)).text(),
        "demo",
      );
      const replay = {
        kind: "recording",
        format: 1,
        assignment: id,
        seed: 1,
        ticks: TICKS,
        inputs,
      } as const;
      const source = new GameSource({
        spawn: nodeSpawner(builtFile("node", "game-worker.js")),
        loadSetup: () => setup,
      });
      const inNode = new Playback({ assignment: id, source, nextSeed: () => 0, replay });
      await inNode.restart();
      await inNode.step(TICKS);
      inNode.close();

      const inputsByTick = Array.from({ length: TICKS }, (_, at) =>
        inputs.filter(({ tick }) => tick === at + 1),
      );
      const [, { frames }] = await askWorker(await visit(`${site.url}site.json`), "game-worker", [
        { type: "start", setup, seed: replay.seed },
        { type: "advance", inputsByTick },
      ]);
      expect(frames).to.have.length(TICKS);
      expect(
        frames.flatMap(({ cues }) => cues),
        "a game that is really played",
      ).not.to.be.empty;
      // Chai would take seconds over this many objects.
      deepStrictEqual(frames, inNode.history);
    });

    it(`give the same result for the stub, the solution and a planted mistake of ${id}`, async () => {
      const versions = threeVersions(id);
      const requests = versions.map((files) => gradeRequest(site.url, id, files));
      const page = await visit(`${site.url}site.json`);
      const [replies, printed] = await Promise.all([
        askWorker(page, "check-worker", requests),
        printedByNode(id, versions),
      ]);
      expect(replies.map(asPrinted)).to.eql(printed);
      expect(replies.map(({ result }) => result.level === "excellent")).to.eql([
        false,
        true,
        false,
      ]);
    });
  }
});
