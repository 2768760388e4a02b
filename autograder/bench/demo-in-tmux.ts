import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "rolldown";
import { stringifyRecording, type Recording } from "../../engine/core/recording";
import { Codebase } from "../../engine/sandbox/codebase";
import type { Assignment } from "../assignments/assignment";
import { playDemoOf } from "../assignments/play-demo";
import { Lab } from "../runner/lab";
import { builtFile } from "../workspace/installation";
import { loadSubmission } from "../workspace/load-submission";

/**
 * The milliseconds of each tick and frame of a game's demo, at 120x40. The demo is worked out here
 * and played in a fresh process, which so starts as cold as a player's.
 */
export async function demoFrameTimes(assignment: Assignment, folder: string): Promise<number[]> {
  const { id } = assignment.game;
  const [recordingFile, timesFile, socket] = ["recording", "times", "tmux"].map((ending) =>
    path.join(folder, `${id}.${ending}`),
  );
  const recording = await recordDemo(assignment);
  writeFileSync(recordingFile, stringifyRecording(recording));

  // Bundled as the command is, and beside it, where it finds the package's files.
  const script = builtFile("bench", "frame-times.js");
  await build({
    input: path.join(import.meta.dirname, "frame-times.ts"),
    platform: "node",
    external: ["blessed"],
    output: { dir: path.dirname(script) },
  });
  execFileSync("tmux", [
    ...["-u", "-S", socket, "-f", os.devNull, "new", "-d", "-x", "120", "-y", "40"],
    ...[process.execPath, script, recordingFile, timesFile, ";"],
    ...["set-hook", "-g", "session-closed", "wait-for -S done", ";", "wait-for", "done"],
  ]);
  rmSync(path.dirname(script), { recursive: true });

  const times = JSON.parse(readFileSync(timesFile, "utf8")) as number[];
  if (times.length === recording.ticks) return times;
  throw new Error(`The demo of ${id} stopped after ${times.length} of ${recording.ticks} ticks.`);
}

async function recordDemo(assignment: Assignment): Promise<Recording> {
  const { setup } = loadSubmission(assignment, { solution: true });
  const wasm = await WebAssembly.compile(readFileSync(builtFile("quickjs.wasm")));
  const seed = 1;
  const lab = new Lab({ codebase: new Codebase(setup), seed, wasm, heartbeat: () => {} });
  await lab.reset();
  await playDemoOf(assignment, lab);
  const { tick: ticks = 0, inputs = [] } = lab.latestPlay ?? {};
  return { kind: "recording", format: 1, assignment: assignment.game.id, seed, ticks, inputs };
}
