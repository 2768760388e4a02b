import { nodeSpawner } from "../../../engine/sandbox/node-worker";
import { STUCK, Watchdog, type WorkerLink } from "../../../engine/sandbox/worker-link";
import { builtFile } from "../../workspace/installation";
import type { Job, JobReply } from "./report-worker";

/** Workers for the slow parts of a report. There are as many as there are jobs under way at once. */
export class Crew {
  private readonly all: Hand[] = [];

  /** Rejects if the Worker dies or is stuck. */
  run(job: Job): Promise<unknown> {
    const idle = this.all.find((hand) => hand.isIdle);
    return (idle ?? this.all[this.all.push(new Hand()) - 1]).run(job);
  }

  close(): void {
    for (const hand of this.all.splice(0)) hand.end(new Error("The report was stopped."));
  }
}

class Hand {
  private worker?: WorkerLink<Job>;
  private waiting?: { resolve: (answer: unknown) => void; reject: (error: Error) => void };
  private readonly watchdog = new Watchdog(() => this.end(new Error(STUCK.message)));

  get isIdle(): boolean {
    return this.waiting === undefined;
  }

  run(job: Job): Promise<unknown> {
    this.worker ??= nodeSpawner<Job, JobReply>(builtFile("node", "report-worker.js"))({
      onReply: (reply) =>
        reply === "alive" ? this.watchdog.feed() : this.finish()?.resolve(reply.answer),
      onCrash: (error) => this.end(error),
    });
    this.worker.post(job);
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  end(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish()?.reject(reason);
  }

  private finish(): typeof this.waiting {
    const { waiting } = this;
    this.waiting = undefined;
    this.watchdog.stop();
    return waiting;
  }
}
