import type { Command } from "commander";
import { findAssignment } from "../assignments";
import { examples, withCodeOptions } from "./options";
import type { ShowOptions } from "./show-game";
import { withWebOptions } from "./web";

export function addReplay(program: Command): void {
  withWebOptions(withCodeOptions(program.command("replay")))
    .description("play a recording again, on your code")
    .argument("<file>", "a recording made by arcade play --record")
    .option("--web", "watch in the browser")
    .option("--mute", "start with the sound off")
    .addHelpText(
      "after",
      examples("arcade replay best-run.json", "arcade replay demo.json --solution"),
    )
    .action(async (file: string, options: ShowOptions) => {
      const { readRecording } = await import("../workspace/recording-file");
      const { showGame } = await import("./show-game");
      const recording = readRecording(file);
      const replay = { ...recording, seed: options.seed ?? recording.seed };
      await showGame(findAssignment(recording.assignment), { ...options, replay });
    });
}
