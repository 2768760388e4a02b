import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { allAssignments, findAssignment } from "../catalog";
import { commandLine } from "./command-line";
import { examples, withCodeOptions, withPollOption } from "./options";
import type { ShowOptions } from "./show-game";
import { withWebOptions } from "./web";

interface ReplayOptions extends ShowOptions {
  save?: string;
}

export function addReplay(program: Command): void {
  const command = withCodeOptions(program.command("replay"))
    .description("watch a failing check go wrong, or play a saved clip or recording")
    .usage("<id> [check-id] [options]\n       arcade replay <file> [options]")
    .argument("<id or file>", "the assignment; or a file made by --save or by play --record")
    .argument("[check-id]", "the failing check; the next one to mend if left out")
    .option("--save <file>", "save the check's clip, and do not show it")
    .option("--mute", "start with the sound off")
    .option("--web", "watch in the browser");
  withPollOption(withWebOptions(command))
    .addHelpText(
      "after",
      examples(
        "arcade replay froggy road-recycles",
        "arcade replay froggy road-recycles --save stuck.json",
        "arcade replay stuck.json",
        "arcade replay best-run.json --solution",
      ),
    )
    .action((what: string, checkId: string | undefined, options: ReplayOptions) =>
      checkId === undefined && namesFile(what)
        ? replayFile(what, options)
        : replayCheck(what, checkId, options),
    );
}

function namesFile(word: string): boolean {
  if (allAssignments().some(({ game }) => game.id === word.toLowerCase())) return false;
  return /[./\\]/.test(word) || (existsSync(word) && statSync(word).isFile());
}

async function replayFile(file: string, options: ReplayOptions): Promise<void> {
  if (options.save !== undefined) {
    throw new UserError("--save is for a check's clip: arcade replay <id> <check-id> --save FILE");
  }
  const { readReplayFile } = await import("../workspace/replay-files");
  const { clip, recording } = readReplayFile(file);
  if (clip) return (await import("./show-clip")).showClip(clip, options);
  const { showGame } = await import("./show-game");
  const replay = { ...recording, seed: options.seed ?? recording.seed };
  await showGame(findAssignment(recording.assignment), { ...options, replay });
}

async function replayCheck(
  id: string,
  checkId: string | undefined,
  options: ReplayOptions,
): Promise<void> {
  const assignment = findAssignment(id);
  const { clipOf, showClip } = await import("./show-clip");
  const { save } = options;
  if (save === undefined) return showClip(await clipOf(assignment, checkId, options), options);
  (await import("../workspace/replay-files")).requireReplaceable(save, "clip");
  const { writeWhole } = await import("../system/writing");
  const { stringifyClip } = await import("../../engine/core/clip-file");
  writeWhole(save, stringifyClip(await clipOf(assignment, checkId, options)));
  console.log(`Saved, with none of your code in it. Watch it: ${commandLine(["replay", save])}`);
}
