import { isObject, type TraceEvent, type Value } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import { quote } from "./clue";

/** Set where a condition met values that it cannot have been meant for. */
export function whyTestIsOdd({ site, value, operands = [] }: TraceEvent): string | undefined {
  const [left, right] = operands;
  const [leftSite, rightSite] = site.operands ?? [];
  const { operator = "" } = site;
  if (typeof value === "number" && !operator && /%|[iI]ndex(?:Of)?\(/.test(site.text)) {
    return `${quote(site)} is a number, ${value}, and any number but 0 counts as true.`;
  }
  if (operator === "in" && isObject(right) && /^(?:Array|Set|Map)$/.test(right.kind)) {
    return `${quote(site)} looks among the names of its properties, and not among its items.`;
  }
  if (leftSite && operands.length === 1 && typeOf(left) === "function") {
    return `${quote(leftSite)} is a function that is not called here, so it always counts as true.`;
  }
  if (leftSite?.kind === "write" && operands.length === 1) {
    return `This condition changes ${quote(leftSite)}, and compares nothing.`;
  }
  if (!leftSite || !rightSite || !/^[<>=!]/.test(operator)) return undefined;
  const [leftType, rightType] = [typeOf(left), typeOf(right)];
  const isOdd = /^[<>]/.test(operator)
    ? leftType !== rightType || isObject(left)
    : leftType !== rightType && leftType !== "nothing" && rightType !== "nothing";
  if (!isOdd) return undefined;
  return `${quote(site)} compares ${show(left)} with ${show(right)}, which cannot be compared like this.`;
}

export function typeOf(value: Value): string {
  if (value === undefined || value === null) return "nothing";
  return isObject(value) && value.kind === "Function" ? "function" : typeof value;
}
