import type { Command } from "commander";
import { findAssignment } from "../catalog";
import { examples, withCodeOptions, withPollOption } from "./options";
import type { ShowOptions } from "./show-game";
import { withWebOptions } from "./web";

export function addPlay(program: Command): void {
  const command = withCodeOptions(program.command("play"))
    .description("play a game, anew at every save: q quits, p pauses, r restarts")
    .argument("<id>", "the assignment")
    .option("--record <file>", "save the last game as a recording")
    .option("--mute", "start with the sound off")
    .option("--web", "play in the browser");
  withPollOption(withWebOptions(command))
    .addHelpText("after", examples("arcade play froggy", "arcade play froggy --solution --web"))
    .action(async (id: string, options: ShowOptions) => {
      const assignment = findAssignment(id);
      const { showGame } = await import("./show-game");
      await showGame(assignment, options);
    });
}
