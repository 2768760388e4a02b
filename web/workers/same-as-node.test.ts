import { deepStrictEqual } from "node:assert";
import { expect } from "chai";
import { allAssignments, findAssignment, loadPack } from "../../autograder/catalog";
import { applyEdits, loadPlan } from "../../autograder/audit/plan";
import { arcade, scratch, solutionFiles } from "../../autograder/testing/command";
import { builtFile, filesBelow } from "../../autograder/system/installation";
import { parseClip } from "../../engine/core/clip-file";
import { Playback } from "../../engine/core/playback";
import { GameSource } from "../../engine/sandbox/game-source";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { staticSite, visitors } from "../testing/site";

const TICKS = 600;

/** Sends requests to one of the site's built Workers, and gives the last reply to each. */
function askWorker(page, name: string, requests: object[]) {
  const script = filesBelow(builtFile("web")).find((file) => file.startsWith(`assets/${name}-`));
  return page
    .evaluate(
      async ([address, json]) => {
        const worker = new Worker(address, { type: "module" });
        const replies = [];
        for (const request of JSON.parse(json)) {
          worker.postMessage(request);
          const reply = await new Promise((resolve, reject) => {
            worker.onerror = reject;
            worker.onmessage = ({ data: { type, reply, message } }) => {
              if (type === "crash") reject(new Error(message));
              if (reply?.frames || reply?.type === "done") resolve(reply);
            };
          });
          replies.push(reply);
        }
        worker.terminate();
        return JSON.stringify(replies);
      },
      [script, JSON.stringify(requests)],
    )
    .then(JSON.parse);
}

describe("Chromium and Node", () => {
  const visit = visitors();
  let site;
  before(async () => (site = await staticSite()));
  after(() => site?.close());

  for (const { game } of allAssignments()) {
    const { id } = game;
    const setupOf = (files) => {
      const pack = loadPack(id);
      return { pack, files: { ...pack.stubs, ...files }, media: pack.media };
    };

    it(`draw identical frames from one recording of ${id}`, async () => {
      const setup = setupOf(solutionFiles(id));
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
      const [{ name, edits }] = loadPlan(id).mistakes;
      const solution = setupOf(solutionFiles(id)).files;
      const versions = [loadPack(id).stubs, solution, applyEdits(solution, name, edits)];
      const requests = versions.map((files) => ({
        assignment: { ...findAssignment(id), folder: new URL(`packs/${id}/`, site.url).href },
        setup: setupOf(files),
        seed: 1,
        notes: [],
      }));
      const inNode = async () => {
        const printed = [];
        for (const files of versions)
          printed.push((await arcade(["check", id, "--json", "--dir", scratch(files)])).stdout);
        return printed;
      };
      const page = await visit(`${site.url}site.json`);
      const [replies, printed] = await Promise.all([
        askWorker(page, "check-worker", requests),
        inNode(),
      ]);
      expect(replies.map(({ result }) => `${JSON.stringify(result, null, 2)}\n`)).to.eql(printed);
      expect(replies.map(({ result }) => result.level === "excellent")).to.eql([
        false,
        true,
        false,
      ]);
    });
  }
});
