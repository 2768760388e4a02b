import { readFileSync, writeFileSync } from "node:fs";
import { stringifyClip } from "../../engine/core/clip-file";
import { Codebase } from "../../engine/sandbox/codebase";
import type { GameSetup } from "../../engine/sandbox/pack";
import { findAssignment } from "../assignments";
import type { Assignment } from "../assignments/assignment";
import { playDemoOf } from "../assignments/play-demo";
import { withFewLooks } from "../class/report/demo-clip";
import { Lab } from "../runner/lab";
import { makeClip } from "../runner/make-clip";
import type { Play } from "../runner/play";
import { DEFAULT_SEED } from "../runner/result";
import { DEMO_FILE } from "../server/protocol";
import { solvedAssignments } from "../server/site";
import { builtFile } from "../workspace/installation";
import { loadSubmission } from "../workspace/load-submission";

/** Adds a clip of each finished game to its pack, so that a copy without solutions can show it. */
export async function buildDemos(): Promise<void> {
  for (const id of solvedAssignments()) {
    const assignment = findAssignment(id);
    const { setup, frames, inputs } = await playSolution(assignment);
    const title = `${assignment.game.title}, finished`;
    const caption = "A robot plays the game that you will build.";
    const footage = { assignment: id, title, caption, frames: withFewLooks(frames), inputs };
    writeFileSync(builtFile("packs", id, DEMO_FILE), stringifyClip(await makeClip(footage, setup)));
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
    heartbeat: () => {},
  });
  await lab.reset();
  await playDemoOf(assignment, lab);
  const { frames = [], inputs = [] } = lab.latestPlay ?? {};
  return { setup, frames, inputs };
}
