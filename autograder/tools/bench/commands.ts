import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { builtFile } from "../../system/installation";

export interface Command {
  /** What follows `node`. */
  args: string[];
  cwd: string;
  /** Set where the tests that it runs may fail, or never end. */
  mayFail?: boolean;
}

export const JOBS = availableParallelism();

/** The baselines have no guard against an endless loop. A run of theirs takes under a second. */
const ENDLESS_MS = 3000;

const PEAK_MEMORY =
  'process.on("exit", () => console.error("\\n" + process.resourceUsage().maxRSS));';

export function arcade(cwd: string, ...args: string[]): Command {
  return { args: [builtFile("node", "arcade.js"), ...args], cwd };
}

/** Runs Node to its end, and gives what it wrote to stderr. A failure spoils the measure. */
export function run({ args, cwd, mayFail }: Command): Promise<string> {
  const child = spawn(process.execPath, args, {
    cwd,
    timeout: mayFail ? ENDLESS_MS : undefined,
    killSignal: "SIGKILL",
  });
  const written = { out: "", error: "" };
  child.stdout.on("data", (text: Buffer) => (written.out += text.toString()));
  child.stderr.on("data", (text: Buffer) => (written.error += text.toString()));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => {
      if (code === 0 || (mayFail && (code === 1 || child.killed))) resolve(written.error);
      else
        reject(new Error(`node ${args.join(" ")} exited ${code}:\n${written.out}${written.error}`));
    });
  });
}

/** As `run`, but gives the most memory that the process held. */
export async function peakMegabytes(command: Command): Promise<number> {
  const hook = `data:text/javascript,${encodeURIComponent(PEAK_MEMORY)}`;
  const written = await run({ ...command, args: ["--import", hook, ...command.args] });
  return Number(written.trim().split("\n").at(-1)) / 1024;
}

export async function runAll(commands: Command[]): Promise<void> {
  const queue = [...commands];
  const lane = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) await run(next);
  };
  await Promise.all(Array.from({ length: JOBS }, lane));
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}
