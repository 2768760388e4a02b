import { readFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { parentPort, Worker } from "node:worker_threads";
import type { Service, SpawnWorker } from "./worker-link";

/** With the sandbox's own memory and Node itself, this keeps a command under 400 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 48 };

/** By script: Workers that were started before they were asked for. */
const spares = new Map<string, Worker>();

function newWorker(script: string): Worker {
  return new Worker(script, { resourceLimits: HEAP_LIMITS, execArgv: [] });
}

/** Starts loading a Worker for the next spawn of this script. Unused, it keeps no process alive. */
export function startSpareWorker(script: string): void {
  // One that fails to load is dropped, and the spawn then meets the same error and reports it.
  const worker = newWorker(script).on("error", () => spares.delete(script));
  worker.unref();
  spares.set(script, worker);
}

/** Spawns the Node Worker whose script calls `serveInNode`. A terminated one is heard no more. */
export function nodeSpawner<Request, Reply>(script: string): SpawnWorker<Request, Reply> {
  return ({ onReply, onCrash }) => {
    const worker = spares.get(script) ?? newWorker(script);
    spares.delete(script);
    worker.ref();
    worker.on("message", onReply).on("error", onCrash);
    return {
      post: (request) => worker.postMessage(request),
      terminate: () => {
        worker.off("message", onReply).off("error", onCrash);
        void worker.on("error", () => {}).terminate();
      },
    };
  };
}

/**
 * Call before a game's Worker starts. V8 would take that Worker for idle, and start a full
 * collection in it, which makes a frame late.
 */
export function preferSteadyTicks(): void {
  setFlagsFromString("--no-memory-reducer");
}

export function serveInNode<Request, Reply>(
  service: Service<Request, Reply>,
  wasmPath: string,
): void {
  const wasm = readFile(wasmPath).then((bytes) => WebAssembly.compile(bytes));
  const handle = service((reply) => parentPort?.postMessage(reply), wasm);
  // A rejection goes unhandled on purpose: it ends the Worker, and its owner hears of a crash.
  parentPort?.on("message", (request: Request) => void handle(request));
}
