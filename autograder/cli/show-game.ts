import { randomInt } from "node:crypto";
import { overlayAssets, type Assets, type MediaIndex } from "../../engine/core/media";
import { Playback } from "../../engine/core/playback";
import { stringifyRecording, type Recording } from "../../engine/core/recording";
import { printable } from "../../engine/core/text";
import { GameSource, type GameSourceOptions } from "../../engine/sandbox/game-source";
import { nodeSpawner, preferSteadyTicks } from "../../engine/sandbox/node-worker";
import type { Files, GameSetup } from "../../engine/sandbox/pack";
import type { Assignment } from "../catalog/assignment";
import { loadGivenAssets } from "../catalog";
import { builtFile } from "../system/installation";
import { codePlace, loadSubmission } from "../submission/load-submission";
import { requireReplaceable } from "../workspace/replay-files";
import { writeWhole } from "../system/writing";
import { watchWork } from "../workspace/watch";
import { commandLine } from "./command-line";
import type { WatchingOptions } from "./options";
import type { WebOptions } from "./web";

export interface ShowOptions extends WatchingOptions, WebOptions {
  web?: boolean;
  mute?: boolean;
  record?: string;
  replay?: Recording;
}

/** Small enough to read off the screen and type after --seed. */
const FRESH_SEEDS = 100_000;

export async function showGame(assignment: Assignment, options: ShowOptions): Promise<void> {
  const { record } = options;
  if (record !== undefined) requireReplaceable(record, "recording");
  const { notes, setup } = loadSubmission(assignment, options);
  const { controls } = (setup.repository && setup.pack.layout) ?? assignment.game;
  const shown = { ...assignment, game: { ...assignment.game, controls } };
  for (const note of notes) console.error(printable(`Note: ${note}`));
  const recording = await (options.web ? playInBrowser : playUntilQuit)(shown, options);
  if (record === undefined) return;
  if (!recording) return console.log("No game was played, so nothing was recorded.");
  writeWhole(record, stringifyRecording(recording));
  const watch = commandLine(["replay", record], { ...options, seed: undefined });
  console.log(`Saved. Watch it: ${watch}`);
}

/** Plays in the terminal, and starts again at every save. Resolves with the last game. */
export async function playUntilQuit(
  assignment: Assignment,
  options: ShowOptions,
): Promise<Recording> {
  const { game } = assignment;
  const given = loadGivenAssets(game.id);
  // The view keeps these, so they are changed in place.
  const [assets, swatches, files]: [Assets, MediaIndex["swatches"], Files] = [{}, {}, {}];
  const loadSetup = (): GameSetup => {
    const { setup, assets: own } = loadSubmission(assignment, options);
    refill(assets, overlayAssets(given, own));
    refill(swatches, setup.media.swatches);
    refill(files, { ...setup.files, ...setup.pack.given });
    return setup;
  };
  loadSetup();

  preferSteadyTicks();
  const spawn: GameSourceOptions["spawn"] = nodeSpawner(builtFile("node", "game-worker.js"));
  const playback = new Playback({
    assignment: game.id,
    source: new GameSource({ spawn, loadSetup }),
    nextSeed: () => options.seed ?? randomInt(FRESH_SEEDS),
    replay: options.replay,
  });
  const { playInTerminal } = await import("../../engine/terminal/play-in-terminal");
  const watcher = watchWork(codePlace(assignment, options), {
    poll: options.poll,
    onChange: () => void playback.restart(),
  });
  try {
    await watcher.ready;
    await playInTerminal({ game, playback, assets, swatches, files, mute: options.mute ?? false });
  } finally {
    await watcher.close();
    playback.close();
  }
  return playback.recording;
}

async function playInBrowser(
  { game }: Assignment,
  options: ShowOptions,
): Promise<Recording | undefined> {
  const { showInBrowser } = await import("./show-in-browser");
  const { seed, replay, mute = false, record } = options;
  let latest: Recording | undefined;
  const { id, controls } = game;
  await showInBrowser(
    { type: "game", assignment: id, seed, replay, mute, controls, records: record !== undefined },
    { ...options, onRecording: (recording) => (latest = recording) },
  );
  return latest;
}

function refill<T>(target: Record<string, T>, source: Record<string, T>): void {
  for (const key of Object.keys(target)) delete target[key];
  Object.assign(target, source);
}
