// Run in a terminal as `frame-times.ts <recording> <file>`: replays the finished game as
// `arcade replay --mute` does, and writes for each tick the milliseconds from asking for it to the
// end of writing its frame.
import { readFileSync, writeFileSync } from "node:fs";
import type { Input } from "../../../engine/core/input";
import { Playback, type Advance } from "../../../engine/core/playback";
import { parseRecording } from "../../../engine/core/recording";
import { GameSource } from "../../../engine/sandbox/game-source";
import {
  nodeSpawner,
  preferSteadyTicks,
  startSpareWorker,
} from "../../../engine/sandbox/node-worker";
import { GameView } from "../../../engine/terminal/game-view";
import type { Grid } from "../../../engine/terminal/grid";
import { runView } from "../../../engine/terminal/run-view";
import { findAssignment, loadGivenAssets } from "../../catalog";
import { builtFile } from "../../system/installation";
import { loadSubmission } from "../../submission/load-submission";

const worker = builtFile("node", "game-worker.js");
preferSteadyTicks();
startSpareWorker(worker);

const [recordingFile, outFile] = process.argv.slice(2);
const replay = parseRecording(readFileSync(recordingFile, "utf8"), recordingFile);
const assignment = findAssignment(replay.assignment);
const { game } = assignment;
const { setup } = loadSubmission(assignment, { solution: true });
const files = { ...setup.files, ...setup.pack.given };

const times: number[] = [];
/** When each tick that has run, and is not yet on the screen, was asked for. */
const unshown: number[] = [];

class TimedSource extends GameSource {
  override async advance(inputsByTick: Input[][]): Promise<Advance> {
    const asked = performance.now();
    const advance = await super.advance(inputsByTick);
    unshown.push(...advance.frames.map(() => asked));
    return advance;
  }
}

const playback = new Playback({
  assignment: game.id,
  source: new TimedSource({
    spawn: nodeSpawner(worker),
    loadSetup: () => setup,
  }),
  nextSeed: () => replay.seed,
  replay,
});

await runView((host) => {
  class TimedView extends GameView {
    override draw(): Grid {
      // The grid is written to the terminal as soon as this returns, before any microtask.
      queueMicrotask(() => {
        times.push(...unshown.splice(0).map((asked) => performance.now() - asked));
        if (playback.state === "ended" || playback.state === "failed") host.quit();
      });
      return super.draw();
    }
  }
  return new TimedView(
    {
      game,
      playback,
      assets: loadGivenAssets(game.id),
      swatches: setup.media.swatches,
      files,
      mute: true,
    },
    host,
  );
});
playback.close();
writeFileSync(outFile, JSON.stringify(times));
