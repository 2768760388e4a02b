import { UserError } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";
import type { Assignment } from "./assignment";
import { beathero } from "./beathero/manifest";
import { froggy } from "./froggy/manifest";
import { submarine } from "./submarine/manifest";

/** In the order that students should take them. */
export const ASSIGNMENTS: readonly Assignment[] = [froggy, beathero, submarine];

export function findAssignment(id: string): Assignment {
  const found = ASSIGNMENTS.find(({ game }) => game.id === id.toLowerCase());
  if (found) return found;
  const ids = ASSIGNMENTS.map(({ game }) => game.id);
  const advice = didYouMean(id, ids) || ` Choose from: ${ids.join(", ")}.`;
  throw new UserError(`There is no assignment "${id}".${advice}`);
}
