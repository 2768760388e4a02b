import type { Problem } from "../core/fault";
import { WATCHDOG_SECONDS } from "./limits";
import { Stopwatch } from "./stopwatch";

/** A Worker of Node's or of a browser's, seen from outside. */
export interface WorkerLink<Request> {
  post(request: Request): void;
  terminate(): void;
}

export interface WorkerListeners<Reply> {
  onReply(reply: Reply): void;
  /** The Worker itself died. */
  onCrash(error: Error & { code?: string }): void;
}

export type SpawnWorker<Request, Reply> = (
  listeners: WorkerListeners<Reply>,
) => WorkerLink<Request>;

/** Runs inside a Worker: given a way to reply, returns the handler of requests. */
export type Service<Request, Reply> = (
  reply: (reply: Reply) => void,
  wasm: Promise<WebAssembly.Module>,
) => (request: Request) => Promise<void>;

export const STUCK: Problem = {
  message:
    `The code was stuck for ${WATCHDOG_SECONDS} seconds inside one of JavaScript's built-in ` +
    "functions. Look for a huge array or string, or a regular expression that cannot finish.",
};

const MS_BETWEEN_HEARTBEATS = 500;
/** What a second counts for at least, so that a Worker which hangs idle is also ended in time. */
const LEAST_SECOND = 1 / 32;

/** For inside a Worker: a function to call at will, which tells the watchdog now and then. */
export function heartbeatBy(tell: () => void): () => void {
  let lastTold = 0;
  return () => {
    if (performance.now() - lastTold < MS_BETWEEN_HEARTBEATS) return;
    lastTold = performance.now();
    tell();
  };
}

/** Barks when it has not been fed for too long. It counts seconds, so a laptop's sleep is one. */
export class Watchdog {
  private timer?: ReturnType<typeof setInterval>;
  private hungrySeconds = 0;

  constructor(private readonly bark: () => void) {}

  /** Starts it, or starts its count again. */
  feed(): void {
    this.hungrySeconds = 0;
    if (this.timer !== undefined) return;
    let lap = new Stopwatch();
    this.timer = setInterval(() => {
      this.hungrySeconds += Math.min(1, Math.max(LEAST_SECOND, lap.seconds));
      lap = new Stopwatch();
      if (this.hungrySeconds <= WATCHDOG_SECONDS) return;
      this.stop();
      this.bark();
    }, 1000);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
