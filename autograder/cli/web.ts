import type { Command } from "commander";
import { wholeNumber } from "./options";

export interface WebOptions {
  port?: number;
  open?: boolean;
}

/** The flags of every command that serves a page. */
export function withWebOptions(command: Command): Command {
  return command
    .option("--port <n>", "the port of the page; any free one if left out", wholeNumber(0, 65535))
    .option("--no-open", "print the page's address without opening a browser");
}
