// Run in a terminal as `frame-times.ts <id> <file>`: plays the finished game with its demo's inputs
// as fast as it can, and writes the milliseconds that each tick and its frame took.
import { readFileSync, writeFileSync } from "node:fs";
import { Playback } from "../../engine/core/playback";
import { Codebase } from "../../engine/sandbox/codebase";
import { GameSource } from "../../engine/sandbox/game-source";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { GameView } from "../../engine/terminal/game-view";
import { Screen } from "../../engine/terminal/screen";
import { findAssignment } from "../assignments";
import { playDemoOf } from "../assignments/play-demo";
import { Lab } from "../runner/lab";
import { builtFile, loadGivenAssets } from "../workspace/installation";
import { loadSubmission } from "../workspace/load-submission";
import { timed } from "./commands";

const [id, outFile] = process.argv.slice(2);
const assignment = findAssignment(id);
const { setup } = loadSubmission(assignment, { solution: true });
const ignore = (): void => {};
const seed = 1;

const wasm = await WebAssembly.compile(readFileSync(builtFile("quickjs.wasm")));
const lab = new Lab({ codebase: new Codebase(setup), seed, wasm, heartbeat: ignore });
await lab.reset();
await playDemoOf(assignment, lab);
const { tick: ticks = 0, inputs = [] } = lab.latestPlay ?? {};
await lab.reset();

const playback = new Playback({
  assignment: id,
  source: new GameSource({
    spawn: nodeSpawner(builtFile("node", "game-worker.js")),
    loadSetup: () => setup,
  }),
  nextSeed: () => seed,
  replay: { kind: "recording", format: 1, assignment: id, seed, ticks, inputs },
});
const screen = new Screen({ onEvent: ignore, onResize: ignore, onInterrupt: ignore });
const files = { ...setup.files, ...setup.pack.given };
const view = new GameView(
  { game: assignment.game, playback, assets: loadGivenAssets(id), files, mute: true },
  { size: screen.size, plain: false, redraw: ignore, quit: ignore },
);
await view.start();
const times: number[] = [];
while (times.length < ticks) {
  const time = await timed(() => playback.step().then(() => screen.show(view.draw())));
  times.push(time);
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, 1000 / 60 - time)));
}
view.close();
playback.close();
await screen.close();
writeFileSync(outFile, JSON.stringify(times));
