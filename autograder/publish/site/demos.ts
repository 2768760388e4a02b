import { existsSync, readFileSync } from "node:fs";
import { stringifyClip } from "../../../engine/core/clip-file";
import { Codebase } from "../../../engine/sandbox/codebase";
import type { GameSetup } from "../../../engine/sandbox/pack";
import { findAssignment, packFile } from "../../catalog";
import type { Assignment } from "../../catalog/assignment";
import { withFewLooks } from "../../runner/few-looks";
import { Lab } from "../../runner/lab";
import { loadChecks, playDemo } from "../../runner/load-checks";
import { makeClip } from "../../runner/make-clip";
import type { Play } from "../../runner/play";
import { readFromDisk } from "../../runner/read-from-disk";
import { DEFAULT_SEED } from "../../runner/result";
import { DEMO_FILE } from "./protocol";
import { solvedAssignments } from "./site";
import { builtFile } from "../../system/installation";
import { loadSubmission } from "../../submission/load-submission";
import { writeWhole } from "../../system/writing";

/** Adds a clip of each finished game to its pack, so that a copy without solutions can show it. */
export async function recordDemos(): Promise<void> {
  for (const id of solvedAssignments()) {
    if (existsSync(packFile(id, DEMO_FILE))) continue;
    const assignment = findAssignment(id);
    const { setup, frames, inputs } = await playSolution(assignment);
    const title = `${assignment.game.title}, finished`;
    const caption = "A robot plays the game that you will build.";
    const footage = { assignment: id, title, caption, frames: withFewLooks(frames), inputs };
    writeWhole(
      packFile(id, DEMO_FILE),
      stringifyClip(await makeClip(footage, { assignment, setup })),
    );
  }
}

/** The assignment's robot plays the finished game, on the default seed. */
export async function playSolution(
  assignment: Assignment,
): Promise<{ setup: GameSetup } & Pick<Play, "frames" | "inputs">> {
  const { setup } = loadSubmission(assignment, { solution: true });
  const wasm = await WebAssembly.compile(readFileSync(builtFile("quickjs.wasm")));
  const lab = new Lab({
    codebase: new Codebase(setup),
    seed: DEFAULT_SEED,
    screen: assignment.game.screen,
    wasm,
    readText: readFromDisk,
    heartbeat: () => {},
  });
  await lab.reset();
  playDemo(await loadChecks(assignment, readFromDisk), lab);
  const { frames = [], inputs = [] } = lab.latestPlay ?? {};
  return { setup, frames, inputs };
}
