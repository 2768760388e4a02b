import { availableParallelism } from "node:os";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";
import { Grader } from "./grader";

/** The built script that a grader's Worker runs. A class's also does the tasks of its report. */
type WorkerName = "check-worker" | "class-worker" | "why-worker";

export function nodeGrader(worker: WorkerName = "check-worker"): Grader {
  return new Grader(nodeSpawner(builtFile("node", `${worker}.js`)));
}

/** Graders whose Workers start when first needed, and stay warm until `close`. */
export class GraderPool {
  private readonly graders: Grader[];

  constructor(
    readonly jobs: number,
    worker?: WorkerName,
  ) {
    this.graders = Array.from({ length: jobs }, () => nodeGrader(worker));
  }

  /** Does `work` for each item, `jobs` at a time, each with a grader. Answers keep the items' order. */
  async map<Item, Answer>(
    items: readonly Item[],
    work: (item: Item, grader: Grader) => Promise<Answer>,
  ): Promise<Answer[]> {
    const answers: Answer[] = [];
    const queue = [...items.entries()];
    try {
      await Promise.all(
        this.graders.map(async (grader) => {
          for (let next = queue.shift(); next; next = queue.shift()) {
            answers[next[0]] = await work(next[1], grader);
          }
        }),
      );
      return answers;
    } finally {
      queue.length = 0;
    }
  }

  close(): void {
    for (const grader of this.graders) grader.close();
  }
}

/** One `map` in a pool of its own. */
export function withGraders<Item, Answer>(
  items: readonly Item[],
  work: (item: Item, grader: Grader) => Promise<Answer>,
  jobs: number = availableParallelism(),
): Promise<Answer[]> {
  const pool = new GraderPool(jobs);
  return pool.map(items, work).finally(() => pool.close());
}
