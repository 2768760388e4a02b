// A request as a file keeps it, so that a later command can read the same class.
import { existsSync } from "node:fs";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import { currentCatalog } from "../../catalog";
import type { ClassRequest } from "./plan";

export const INPUTS = ["download", "roster", "settings"] as const;

export type Inputs = Partial<Pick<ClassRequest, (typeof INPUTS)[number]>>;

const text = z.string().optional();

export const requestSchema: z.ZodType<ClassRequest> = z.object({
  assignment: z.string(),
  course: text,
  download: z.string(),
  roster: text,
  settings: text,
  column: text,
  due: text,
  timezone: text,
  seed: z.int().min(0).optional(),
  against: z.array(z.string()).optional(),
  replace: z.boolean().optional(),
});

export function withPaths<Paths extends Inputs>(
  paths: Paths,
  change: (place: string, input: keyof Inputs) => string,
): Paths {
  const changed = INPUTS.flatMap((input) => {
    const place = paths[input];
    return place === undefined ? [] : [[input, change(place, input)] as const];
  });
  return { ...paths, ...Object.fromEntries(changed) };
}

/** `moved` says where the request's files are now. */
export function findInputs(stored: ClassRequest, moved: Inputs): ClassRequest {
  // It is not loaded from here: only the user can vouch for a course.
  if (stored.course !== undefined && currentCatalog().courseFolder === undefined) {
    throw new UserError(
      `This class was graded by the course ${stored.course}. Say where that is with --course DIR.`,
    );
  }
  const request = { ...stored };
  for (const input of INPUTS) {
    const place = moved[input] ?? request[input];
    if (place === undefined) continue;
    if (!existsSync(place)) {
      throw new UserError(`The ${input} is not at ${place}. Say where it is with --${input} PATH.`);
    }
    request[input] = place;
  }
  return request;
}
