import { readFileSync } from "node:fs";
import { describeProblem, StudentFault } from "../../core/fault";
import type { Frame } from "../../core/frame";
import { Codebase } from "../codebase";
import { Machine } from "../machine";
import type { Files, Pack } from "../pack";
import { Session } from "../session";

const built = (file: string) => readFileSync(new URL(`../../../dist/${file}`, import.meta.url));
export const wasm = WebAssembly.compile(built("quickjs.wasm"));

export const newMachine = async () => Machine.create(await wasm);

export function builtPack(id: string): Pack {
  return JSON.parse(built(`packs/${id}/pack.json`).toString());
}

/** Starts these files in the real sandbox, with an assignment's kit, pictures and sounds. */
export async function startSession(
  files: Files,
  { id = "froggy", entry = "main.ts", seed = 1, logs = [] as string[] } = {},
) {
  const pack = builtPack(id);
  const codebase = new Codebase({ pack, files, media: pack.media });
  const machine = await newMachine();
  return new Session({ machine, codebase, entry, seed, print: (line) => logs.push(line) > 0 });
}

/** Runs `main.ts` for some ticks. `fault` reads "file:line: message". */
export async function runCode(code: string | Files, { id = "froggy", ticks = 0, seed = 1 } = {}) {
  const files = typeof code === "string" ? { "main.ts": code } : code;
  const run = {
    frames: [] as Frame[],
    logs: [] as string[],
    fault: undefined as string | undefined,
  };
  try {
    const session = await startSession(files, { id, seed, logs: run.logs });
    session.advance(Array(ticks).fill([]), run.frames);
  } catch (error) {
    if (!(error instanceof StudentFault)) throw error;
    run.fault = describeProblem(error.problem);
  }
  return run;
}
