import { availableParallelism } from "node:os";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { builtFile } from "../workspace/installation";
import { Grader } from "./grader";

export function nodeGrader(): Grader {
  return new Grader(nodeSpawner(builtFile("node", "check-worker.js")));
}

/** Does `work` for each item, `jobs` at a time, each with a grader. Answers keep the items' order. */
export async function withGraders<Item, Answer>(
  items: readonly Item[],
  work: (item: Item, grader: Grader) => Promise<Answer>,
  jobs: number = availableParallelism(),
): Promise<Answer[]> {
  const answers: Answer[] = [];
  const queue = [...items.entries()];
  const graders = Array.from({ length: Math.min(jobs, items.length) }, nodeGrader);
  try {
    await Promise.all(
      graders.map(async (grader) => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          answers[next[0]] = await work(next[1], grader);
        }
      }),
    );
    return answers;
  } finally {
    queue.length = 0;
    for (const grader of graders) grader.close();
  }
}
