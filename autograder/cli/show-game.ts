import { randomInt } from "node:crypto";
import { Playback } from "../../engine/core/playback";
import type { Recording } from "../../engine/core/recording";
import { printable } from "../../engine/core/text";
import { GameSource } from "../../engine/sandbox/game-source";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import type { Assignment } from "../assignments/assignment";
import { builtFile, loadGivenAssets } from "../workspace/installation";
import { loadSubmission } from "../workspace/load-submission";
import { requireRecordable, writeRecording } from "../workspace/recording-file";
import type { CodeOptions } from "./options";
import type { WebOptions } from "./web";

export interface ShowOptions extends CodeOptions, WebOptions {
  web?: boolean;
  mute?: boolean;
  record?: string;
  replay?: Recording;
}

/** Small enough to read off the screen and type after --seed. */
const FRESH_SEEDS = 100_000;

export async function showGame(assignment: Assignment, options: ShowOptions): Promise<void> {
  if (options.record !== undefined) requireRecordable(options.record);
  const { game } = assignment;
  const { setup, assets, notes } = loadSubmission(assignment, options);
  for (const note of notes) console.error(printable(`Note: ${note}`));
  if (options.web) return playInBrowser(game.id, options);

  const playback = new Playback({
    assignment: game.id,
    source: new GameSource({
      spawn: nodeSpawner(builtFile("node", "game-worker.js")),
      loadSetup: () => loadSubmission(assignment, options).setup,
    }),
    nextSeed: () => options.seed ?? randomInt(FRESH_SEEDS),
    replay: options.replay,
  });
  try {
    const { playInTerminal } = await import("../../engine/terminal/play-in-terminal");
    await playInTerminal({
      game,
      playback,
      assets: { ...loadGivenAssets(game.id), ...assets },
      files: { ...setup.files, ...setup.pack.given },
      mute: options.mute ?? false,
    });
  } finally {
    playback.close();
  }
  saveRecording(playback.recording, options);
}

async function playInBrowser(assignment: string, options: ShowOptions): Promise<void> {
  const { showInBrowser } = await import("./show-in-browser");
  const { seed, replay, mute = false, record } = options;
  let latest: Recording | undefined;
  await showInBrowser(
    { type: "game", assignment, seed, replay, mute, records: record !== undefined },
    { ...options, onRecording: (recording) => (latest = recording) },
  );
  if (latest) saveRecording(latest, options);
  else if (record !== undefined) console.log("No game was played, so nothing was recorded.");
}

function saveRecording(recording: Recording, options: ShowOptions): void {
  if (options.record === undefined) return;
  writeRecording(options.record, recording);
  console.log(`Saved. Watch it: arcade replay ${options.record}${codeFlags(options)}`);
}

function codeFlags({ solution, dir }: CodeOptions): string {
  if (solution) return " --solution";
  return dir === undefined ? "" : ` --dir ${dir}`;
}
