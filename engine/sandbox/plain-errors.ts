import type { Location } from "../core/fault";
import { closest } from "../core/suggest";
import { specifierFor, type Codebase } from "./codebase";

export interface Thrown {
  name: string;
  message: string;
  stack: string;
}

/** Where an error arose: `before` is the compiled line's text up to the operation that failed. */
export interface Site {
  codebase: Codebase;
  location: Location;
  before: string;
}

const OUTSIDE_WORLD = /^(process|window|document|fetch|alert|prompt|localStorage|global|Buffer)$/;
const FROM_OTHER_LANGUAGES: Record<string, string> = {
  self: '"this"',
  True: '"true"',
  False: '"false"',
  None: '"null"',
  print: "console.log(...)",
  len: "list.length",
  range: "for (let i = 0; i < n; i++)",
  random: "Math.random(), or call the kit's function by its name alone",
  math: '"Math"',
  str: "String(...)",
  int: "Math.trunc(...)",
  module: '"export" before the class or function',
};
const ARRAY_METHODS: Record<string, string> = { append: "push", add: "push", popleft: "shift" };

/** One of JavaScript's own errors, said so that a beginner can act on it. */
export function plainMessage({ name, message }: Thrown, site?: Site): string {
  const quoted = /'([^']*)'/.exec(message)?.[1] ?? "";
  const subject = site && expressionBefore(site.before);
  if (name === "StudentMistake" || name === "Unsupported") return message;
  if (name === "ReferenceError" && message.endsWith("is not defined")) {
    return unknownName(quoted, site);
  }
  const access = /^cannot (read|set) property (?:'.*' )?of (undefined|null)/.exec(message);
  if (access) {
    const part = quoted ? `its "${quoted}"` : "a part of it";
    return (
      `${subject ?? "Something on this line"} is ${access[2]}, so ${part} cannot be ${access[1]}. ` +
      "Look for a misspelt name, an index past the end of an array, or a value that was never set."
    );
  }
  if (message === "not a function") {
    const method = subject?.split(".").at(-1) ?? "";
    const advice = Object.hasOwn(ARRAY_METHODS, method)
      ? `For an array, use ${ARRAY_METHODS[method]}.`
      : "Check its spelling and its capitals.";
    return `${subject ?? "What this line calls"} is not a function, so it cannot be called. ${advice}`;
  }
  if (message.includes("must be invoked with 'new'")) {
    return 'To make an object of a class, write "new" before its name.';
  }
  if (message.endsWith("is read-only")) {
    return isBuiltIn(quoted)
      ? `"${quoted}" is read-only: a game may not replace one of JavaScript's built-in functions.`
      : `"${quoted}" is a constant, so it cannot be changed. Use "let" for a value that changes.`;
  }
  if (message.endsWith("is not initialized")) {
    return `${message.split(" ")[0]} is used before the line that creates it has run.`;
  }
  return name ? `${name}: ${message}` : `The code threw ${message}.`;
}

/** Fixed here, since Node's and a browser's own built-ins differ and a message must not. */
function isBuiltIn(name: string): boolean {
  const common =
    "Math JSON Array Object String Number Map Set WeakMap Function random floor round ceil trunc " +
    "min max abs stringify parse push pop shift unshift map filter forEach every some includes " +
    "indexOf slice splice sort join find reduce isArray keys values entries assign is get set has";
  return common.split(" ").includes(name);
}

function unknownName(name: string, site?: Site): string {
  if (OUTSIDE_WORLD.test(name)) {
    return `"${name}" does not exist in a game, which can reach nothing outside itself. Use the kit.`;
  }
  const start = `"${name}" is not defined.`;
  if (Object.hasOwn(FROM_OTHER_LANGUAGES, name)) {
    return `${start} In TypeScript, write ${FROM_OTHER_LANGUAGES[name]}.`;
  }
  if (!site) return start;
  const { codebase, location } = site;
  const { kit } = codebase.setup.pack;
  const { declared, code } = codebase.file(location.file);
  const members = Object.keys(declared).map((key) => key.split(".")[1]);
  if (members.includes(name) || code.includes(`this.${name} `)) {
    return `${start} Did you mean this.${name}?`;
  }
  const exporter = codebase.soundFiles().find(([, file]) => file.exports.includes(name))?.[0];
  const from = exporter ? specifierFor(location.file, exporter) : kit.specifier;
  if (exporter || kit.exports.includes(name)) {
    return `${start} Import it at the top of the file: import { ${name} } from "${from}";`;
  }
  const words = (code.match(/[A-Za-z$][\w$]*/g) ?? []).filter((word) => word !== name);
  const meant = closest(name, [...new Set([...words, ...kit.exports])]);
  return `${start} ${meant ? `Did you mean "${meant}"?` : 'Create it first, with "const" or "let".'}`;
}

/** The chain of names that ends the text, as in `this.vehicles[0]`, less the compiler's prefixes. */
function expressionBefore(text: string): string | undefined {
  const chain = /[\w$]+(?:\.[\w$]+|\[[^[\]]*\]|\([^()]*\))*$/.exec(text.slice(-120));
  if (!chain || text.at(-chain[0].length - 1) === ".") return undefined;
  return chain[0].replace(/\b_\w+\./g, "").replace(/\.call\(void 0, ?/g, "(");
}
