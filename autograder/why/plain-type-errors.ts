import { shortened } from "../../engine/trace/values";

/** `names` are what TypeScript's own message has in quotes. `subject` is the code that it is about. */
type Wording = (names: string[], subject: string, original: string) => string;

const missing: Wording = ([name, type, meant]) =>
  `${capital(kind(type))} has nothing called "${name}".${meant ? ` Did you mean "${meant}"?` : ""}`;
const unknown: Wording = ([name, meant]) =>
  `Nothing called ${name} exists here.${meant && /^[\w.]+$/.test(meant) ? ` Did you mean ${meant}?` : ""}`;
const notNumber: Wording = (_, subject) =>
  `${subject} is not a number, so it cannot be part of a sum.`;
const perhapsNothing: Wording = (_, subject) => `${subject} may be undefined or null here.`;
const notCalled: Wording = (_, subject) => `${subject} is a function, but it is not called here.`;
const early: Wording = ([name]) => `${name} is used here before it has been given a value.`;
const fixed: Wording = ([name]) => `${name} cannot be changed once it has its value.`;
const badKey: Wording = (_, subject) =>
  `${subject} looks something up by a key that it cannot have.`;
const wrongCount: Wording = (_, __, original) => {
  const [, wanted, given] = /Expected (.+) arguments, but got (\d+)/.exec(original) ?? [];
  return `This call needs ${wanted} value${wanted === "1" ? "" : "s"} in its brackets, but has ${given}.`;
};
const wrongType: Wording = ([given, wanted, meant]) =>
  `This gives ${kind(given)} where ${kind(wanted)} is needed.${meant ? ` Did you mean ${meant}?` : ""}`;
const extraField: Wording = ([name, type, meant]) => missing([name, type, meant], "", "");
const noReturn: Wording = () =>
  "This function should give back a value, but it can end without one.";

const WORDINGS: Record<number, Wording> = {
  ...{ 2339: missing, 2551: missing, 2353: extraField, 2561: extraField },
  ...{ 2304: unknown, 2552: unknown, 2662: unknown, 2663: unknown },
  ...{ 2362: notNumber, 2363: notNumber, 2356: notNumber },
  ...{ 2531: perhapsNothing, 2532: perhapsNothing, 18047: perhapsNothing, 18048: perhapsNothing },
  ...{ 2322: wrongType, 2345: wrongType, 2820: wrongType, 2739: wrongType, 2740: wrongType },
  ...{ 2448: early, 2454: early, 2565: early, 2729: early, 2588: fixed, 2540: fixed },
  ...{ 2554: wrongCount, 2555: wrongCount, 2355: noReturn, 2366: noReturn },
  ...{ 7053: badKey, 7015: badKey, 2538: badKey, 2774: notCalled },
  2349: (_, subject) => `${subject} is not a function, so it cannot be called.`,
  6234: (_, subject) => `${subject} is a value and not a function, so it cannot be called.`,
  2348: (_, subject) => `${subject} calls a class as if it were a function.`,
  2365: ([sign, left, right]) => `${sign} does not work between ${kind(left)} and ${kind(right)}.`,
  2367: ([left, right]) =>
    `This compares ${kind(left)} with ${kind(right)}, which can never be equal.`,
  2741: ([name, , wanted]) => `This lacks "${name}", which ${kind(wanted)} must have.`,
  2769: () => "The values in this call's brackets are not ones that it takes.",
};

/** TypeScript's message in a beginner's words, or as it is where there are none. */
export function plainTypeError(code: number, original: string, subject: string): string {
  const names = [...original.matchAll(/(?<=^|\s)'(.*?)'(?=[\s.,?]|$)/g)].map(([, name]) => name);
  return shortened(
    WORDINGS[code]?.(names, `\`${shortened(subject, 48)}\``, original) ?? original,
    300,
  );
}

function kind(type = ""): string {
  if (/^\(.*=>/.test(type)) return "a function";
  if (type.startsWith("{")) return "this object";
  if (/\[\]$|^(?:readonly )?\[/.test(type)) return "an array";
  if (type.startsWith("typeof ")) return type.slice("typeof ".length);
  if (type === "void") return "nothing";
  if (type === "boolean") return "true or false";
  if (type.includes(" | ")) return shortened(type.split(" | ").map(kind).join(" or "), 80);
  if (!/^[A-Za-z]/.test(type) || /^(?:undefined|null|true|false)$/.test(type)) return type;
  return `${/^[aeio]/i.test(type) ? "an" : "a"} ${type.replace(/<.*/, "")}`;
}

function capital(text: string): string {
  return /^(?:an?|this) /.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}
