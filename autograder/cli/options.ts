import { InvalidArgumentError, Option, type Command } from "commander";
import { MAX_SEED } from "../../engine/core/random";
import { allAssignments, hasSolution } from "../catalog";
import type { CodeChoice } from "../submission/load-submission";

export { DEFAULT_SEED } from "../runner/result";

export interface CodeOptions extends CodeChoice {
  seed?: number;
}

export interface WatchingOptions extends CodeOptions {
  poll?: boolean;
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && +text >= low && +text <= high) return +text;
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };
}

/** The flags that say whose code to run, and on which random numbers. */
export function withCodeOptions(command: Command): Command {
  return command
    .addOption(new Option("--solution", "use the finished game").conflicts("dir"))
    .option("--dir <path>", "use the student's files in this folder or zip")
    .option("--seed <n>", "fix the random numbers", wholeNumber(0, MAX_SEED));
}

export function withPollOption(command: Command): Command {
  return command.option("--poll", "look for saves by polling, as some network drives need");
}

/** Leaves out those that need a finished game, where this copy has none. */
export function examples(...lines: string[]): () => string {
  return () => {
    const isSolved = allAssignments().some(({ game }) => hasSolution(game.id));
    const usable = lines.filter((line) => isSolved || !line.includes("--solution"));
    return `\nExamples:\n${usable.map((line) => `  ${line}`).join("\n")}`;
  };
}
