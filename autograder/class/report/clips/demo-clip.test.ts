import { readFileSync } from "node:fs";
import { expect } from "chai";
import type { Clip } from "../../../../engine/core/clip";
import { textsIn } from "../../../../engine/core/frame";
import { allAssignments } from "../../../catalog";
import { readFromDisk } from "../../../runner/read-from-disk";
import { builtFile } from "../../../system/installation";
import { loadSubmission } from "../../../submission/load-submission";
import { demoClip } from "./demo-clip";

describe("the clip of a student's game", () => {
  for (const assignment of allAssignments()) {
    it(`shows ${assignment.game.id} played, from its first tick`, async () => {
      const { setup } = loadSubmission(assignment, { solution: true });
      const wasm = await WebAssembly.compile(readFileSync(builtFile("quickjs.wasm")));
      const request = { assignment, setup, seed: 1, notes: [] };
      const { frames, caption, pictures } = (await demoClip(request, {
        wasm,
        readText: readFromDisk,
        heartbeat() {},
      })) as Clip;
      expect([frames[0].tick, caption]).to.eql([1, ""]);
      if (assignment.game.id === "froggy") {
        expect(textsIn(frames.at(-1)).map(({ text }) => text)).to.include("You made it!");
      } else expect(frames.length).to.be.above(300);
      // A game that is only watched makes fewer kinds of sound.
      const sounds = frames.flatMap(({ cues }) => cues).filter(({ action }) => action === "sound");
      expect(new Set(sounds.map(({ name }) => name)).size).to.be.at.least(2);
      expect(Object.keys(pictures).length).to.be.at.most(16);
    });
  }
});
