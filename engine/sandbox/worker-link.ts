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

const MS_BETWEEN_HEARTBEATS = 500;

/** For inside a Worker: a function to call at will, which tells the watchdog now and then. */
export function heartbeatBy(tell: () => void): () => void {
  let lastTold = 0;
  return () => {
    if (performance.now() - lastTold < MS_BETWEEN_HEARTBEATS) return;
    lastTold = performance.now();
    tell();
  };
}
