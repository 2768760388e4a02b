import { UserError } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";

export function unknownCheck(id: string, ids: readonly string[]): UserError {
  const alike = ids.filter((other) => other.includes(id.toLowerCase()));
  const choices = alike.length > 0 ? alike : ids;
  const advice = didYouMean(id, ids) || ` Choose from: ${choices.join(", ")}.`;
  return new UserError(`There is no check "${id}".${advice}`);
}
