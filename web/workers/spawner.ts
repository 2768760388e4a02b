import { UserError } from "../../engine/core/fault";
import type { WorkerLink, WorkerListeners } from "../../engine/sandbox/worker-link";
import type { WorkerMessage } from "./serve";

const NOT_LOADED = "A part of the page could not be loaded. Check the connection, then reload.";

/** Starts Workers whose script calls `serveInBrowser`. A terminated one is heard no more. */
export class Spawner<Request, Reply> {
  private spare?: Worker;
  private warming?: Promise<void>;

  constructor(private readonly create: () => Worker) {}

  /** Loads the first Worker ahead, so that no watchdog takes a slow network for stuck code. */
  warmUp(): Promise<void> {
    this.warming ??= new Promise((resolve, reject) => {
      const worker = (this.spare = this.create());
      const fail = (): void => {
        this.close();
        reject(new UserError(NOT_LOADED));
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Reply>>) =>
        data.type === "ready" ? resolve() : fail();
    });
    return this.warming;
  }

  readonly spawn = ({ onReply, onCrash }: WorkerListeners<Reply>): WorkerLink<Request> => {
    const worker = this.spare ?? this.create();
    this.spare = undefined;
    worker.onerror = ({ message }) => onCrash(new Error(message || NOT_LOADED));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Reply>>) => {
      if (data.type === "reply") onReply(data.reply);
      if (data.type === "crash") onCrash(new Error(data.message));
    };
    return {
      post: (request) => worker.postMessage(request),
      terminate: () => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
    };
  };

  close(): void {
    this.spare?.terminate();
    this.spare = this.warming = undefined;
  }
}
