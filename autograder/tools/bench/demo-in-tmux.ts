import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "rolldown";
import { stringifyRecording, type Recording } from "../../../engine/core/recording";
import type { Assignment } from "../../catalog/assignment";
import { playSolution } from "../../publish/site/demos";
import { DEFAULT_SEED } from "../../runner/result";
import { builtFile } from "../../system/installation";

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

export async function recordDemo(assignment: Assignment): Promise<Recording> {
  const { frames, inputs } = await playSolution(assignment);
  const { id } = assignment.game;
  return {
    kind: "recording",
    format: 1,
    assignment: id,
    seed: DEFAULT_SEED,
    ticks: frames.length,
    inputs,
  };
}
