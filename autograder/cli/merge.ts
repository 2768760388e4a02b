import type { Command } from "commander";
import { useSettings } from "./course";
import { REPLACE_HELP, runClass, withOutOptions, type OutOptions } from "./grade";
import { examples } from "./options";

interface MergeOptions extends OutOptions {
  download?: string;
  roster?: string;
  settings?: string;
  replace?: boolean;
}

/** The flags of a command that goes on with an earlier run. */
export function withMovedOptions(command: Command): Command {
  return command
    .option("--download <path>", "where the download is, if it has moved")
    .option("--roster <csv>", "where the roster is, if it has moved")
    .option("--settings <file>", "where the course settings are, if they have moved");
}

export function addMerge(program: Command): void {
  withMovedOptions(withOutOptions(program.command("merge")))
    .description("join the shards of arcade grade --shard into one set of grades")
    .argument("<folders...>", "each shard's --out folder")
    .option("--replace", REPLACE_HELP)
    .addHelpText("after", examples("arcade merge part1 part2 --out grades"))
    .action(async (folders: string[], { out, jobs, replace, ...moved }: MergeOptions) => {
      const { readShards } = await import("../class/run/shards");
      const request = { ...readShards(folders, moved), ...(replace && { replace }) };
      await useSettings(request.settings);
      await runClass(request, { out, jobs, reuse: [out, ...folders] });
    });
}
