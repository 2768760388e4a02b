import * as z from "zod";
import { didYouMean } from "../../engine/core/suggest";
import { versionsOf, type Layer } from "./layer";
import { STYLE_TASKS } from "./style-tasks";
import { MAX_HINTS, type Task } from "./tasks";
import { YamlFile } from "./yaml-file";

const HOW_MANY = `Give from 1 to ${MAX_HINTS} hints.`;

/** `hints.yaml`. */
const schema: z.ZodType<Task[]> = z
  .array(
    z.strictObject({
      title: z.string(),
      checks: z.array(z.string()),
      hints: z.array(z.string()).min(1, HOW_MANY).max(MAX_HINTS, HOW_MANY),
    }),
  )
  .default([]);

/** The tasks of every layer. A later one takes over the checks that it names. */
export function buildHints(layers: readonly Layer[], checkIds: string[]): Task[] {
  const lists = versionsOf(layers, "grading", "hints.yaml").map((version) => {
    const file = new YamlFile(version);
    const tasks = file.read(schema);
    for (const [at, { checks }] of tasks.entries()) {
      const unknown = checks.find((id) => !checkIds.includes(id));
      if (unknown === undefined) continue;
      const advice = didYouMean(unknown, checkIds) || " Take it out, or write that check.";
      const path = [at, "checks", checks.indexOf(unknown)];
      throw file.mistake(path, `There is no check "${unknown}".${advice}`);
    }
    return tasks;
  });
  const byPriority = [...lists.toReversed().flat(), ...STYLE_TASKS];
  const isOwner = (task: Task, id: string): boolean =>
    checkIds.includes(id) && byPriority.find(({ checks }) => checks.includes(id)) === task;
  return [...lists.flat(), ...STYLE_TASKS]
    .map((task) => ({ ...task, checks: task.checks.filter((id) => isOwner(task, id)) }))
    .filter(({ checks }) => checks.length > 0);
}
