import { didYouMean } from "../../core/suggest";
import { inspect, remembering, requireNumber, StudentMistake } from "../stage";
import type { Position } from "./screen";

const suggestionFor = remembering((words) => {
  const [word, ...choices] = words.split("\n");
  return didYouMean(word, choices);
});

function suggestion(word: string, choices: readonly string[]): string {
  return suggestionFor([word, ...choices].join("\n"));
}

/** `what` reads like "createElement's center". */
export function requirePair(value: unknown, what: string): Position {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new StudentMistake(
      `${what} must be two numbers in square brackets, such as [100, 250], ` +
        `but it was given ${inspect(value, 1)}.`,
    );
  }
  // Indexing, since destructuring an array is slow in the sandbox and this runs for every beat.
  const x: unknown = value[0];
  const y: unknown = value[1];
  const areFinite = typeof x === "number" && typeof y === "number" && x - x === y - y;
  if (areFinite) return value as [number, number];
  return [requireNumber(x, `The x of ${what}`), requireNumber(y, `The y of ${what}`)];
}

export function requireChoice<T extends string>(
  value: unknown,
  choices: readonly T[],
  what: string,
): T {
  if (choices.includes(value as T)) return value as T;
  const advice =
    (typeof value === "string" && suggestion(value, choices)) ||
    ` Choose from: ${choices.map((choice) => `"${choice}"`).join(", ")}.`;
  throw new StudentMistake(`${what} cannot be ${inspect(value, 1)}.${advice}`);
}

/** In the sandbox, a key is found much sooner than an item of a list. */
type SettingNames = Readonly<Record<string, boolean>>;

export function settingNames(...names: string[]): SettingNames {
  return Object.fromEntries(names.map((name) => [name, true]));
}

/** An object of settings. A misspelt name would otherwise do nothing, without a word. */
export function requireSettings(value: unknown, known: SettingNames, what: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new StudentMistake(
      `${what} must be in braces, such as { ${Object.keys(known)[0]}: ... }, ` +
        `but it was given ${inspect(value, 1)}.`,
    );
  }
  const given = Object.keys(value);
  for (let at = 0; at < given.length; at++) {
    const name = given[at];
    if (known[name] === true) continue;
    const names = Object.keys(known);
    const advice = suggestion(name, names) || ` Choose from: ${names.join(", ")}.`;
    throw new StudentMistake(`There is nothing called "${name}" in ${what}.${advice}`);
  }
}

export function requireFunction(value: unknown, what: string): void {
  if (typeof value === "function") return;
  throw new StudentMistake(
    `${what} must be a function, but it was given ${inspect(value, 1)}. ` +
      "Write the function's name with no quotes around it and no () after it. " +
      "If it needs arguments, wrap the call: () => remove(beat)",
  );
}

export function requireWithin(value: unknown, low: number, high: number, what: string): number {
  if (typeof value === "number" && value >= low && value <= high) return value;
  const number = requireNumber(value, what);
  const range = high === Infinity ? `${low} or more` : `from ${low} to ${high}`;
  throw new StudentMistake(`${what} must be ${range}, but it was given ${number}.`);
}
