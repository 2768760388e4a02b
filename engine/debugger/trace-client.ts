import { UserError } from "../core/fault";
import { Watchdog } from "../sandbox/watchdog";
import type { SpawnWorker, WorkerLink } from "../sandbox/worker-link";
import type { Question, TraceReply, TraceRequest } from "./trace-service";
import type { Reply, TracedPlay } from "./traced-play";

interface TraceClientOptions {
  /** Starts a Worker that runs `traceService`. */
  spawn: SpawnWorker<TraceRequest, TraceReply>;
  /** A question is waiting for tracing, of which this share is done. */
  onProgress: (share: number) => void;
  onBetterTrace: () => void;
}

/** Longer than a game is given, since traced code is slower. */
const MAX_SILENT_SECONDS = 30;
const STUCK = "The code gets stuck inside a built-in function, so it cannot be stepped through.";

/** A traced play in its Worker. It takes one question at a time. */
export class TraceClient {
  private readonly watchdog = new Watchdog(() => this.close(new UserError(STUCK)));
  private worker?: WorkerLink<TraceRequest>;
  private waiting?: { resolve: (reply: Reply) => void; reject: (error: Error) => void };
  private closedBy?: Error;

  constructor(private readonly options: TraceClientOptions) {}

  async start(play: Omit<Extract<TraceRequest, { type: "start" }>, "type">): Promise<void> {
    if (this.closedBy) throw this.closedBy;
    this.worker = this.options.spawn({
      onReply: (reply) => this.hear(reply),
      onCrash: (error) => this.close(error),
    });
    await this.send({ type: "start", ...play });
  }

  ask<Name extends Question>(
    question: Name,
    ...values: Parameters<TracedPlay[Name]>
  ): Promise<Reply> {
    return this.send({ type: "ask", question, values });
  }

  close(cause: Error = new UserError("Stepping has ended.")): void {
    this.closedBy ??= cause;
    this.settle()?.reject(cause);
    this.worker?.terminate();
  }

  private send(request: TraceRequest): Promise<Reply> {
    if (this.closedBy) return Promise.reject(this.closedBy);
    this.worker?.post(request);
    this.watchdog.feed(MAX_SILENT_SECONDS);
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  private hear(reply: TraceReply): void {
    if (reply.type === "answer") return this.settle()?.resolve(reply.reply);
    if (reply.type === "betterTrace") return this.options.onBetterTrace();
    if (!this.waiting) return;
    this.watchdog.feed(MAX_SILENT_SECONDS);
    this.options.onProgress(reply.share);
  }

  private settle(): typeof this.waiting {
    const { waiting } = this;
    this.waiting = undefined;
    this.watchdog.stop();
    return waiting;
  }
}
