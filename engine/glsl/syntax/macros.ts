import { count } from "../../core/text";
import { limit, LIMITS, mistake } from "../fault";
import { isWord, type Token } from "./tokens";

interface Macro {
  /** Absent for a macro that takes no brackets. */
  params?: string[];
  body: string[];
}

const PREDEFINED = new Map([
  ["GL_ES", "1"],
  ["GL_FRAGMENT_PRECISION_HIGH", "1"],
  ["__VERSION__", "100"],
  ["__FILE__", "0"],
  ["__LINE__", "0"],
]);

export class Macros {
  private readonly defined = new Map<string, Macro>(
    [...PREDEFINED].map(([name, value]) => [name, { body: [value] }]),
  );
  private work = 0;

  has(name: string): boolean {
    return this.defined.has(name);
  }

  define({ text: name, line }: Token, rest: Token[]): void {
    if (name.startsWith("GL_") || name === "defined" || PREDEFINED.has(name)) {
      throw mistake(line, `GLSL keeps the name \`${name}\` for itself. Choose another.`);
    }
    const texts = rest.map(({ text }) => text);
    const macro =
      texts[0] === "(" && !rest[0].afterSpace ? withParams(texts, line) : { body: texts };
    const earlier = this.defined.get(name);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(macro)) {
      throw mistake(line, `\`${name}\` already has a \`#define\`. Remove one of the two.`);
    }
    this.defined.set(name, macro);
  }

  undefine({ text, line }: Token): void {
    if (PREDEFINED.has(text)) throw mistake(line, `\`${text}\` is built in and cannot be removed.`);
    this.defined.delete(text);
  }

  expand(tokens: Token[], depth: number = 0): Token[] {
    const done: Token[] = [];
    const waiting = tokens.toReversed();
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      const { text, line, madeBy = [] } = token;
      const macro = madeBy.includes(text) ? undefined : this.defined.get(text);
      if (!macro || (macro.params && waiting.at(-1)?.text !== "(")) {
        done.push(token);
        continue;
      }
      if (Math.max(depth, madeBy.length) >= LIMITS.nesting) {
        throw limit(line, `Macros are nested more than ${LIMITS.nesting} deep here.`);
      }
      const args = new Map<string, Token[]>();
      if (macro.params) {
        takeArguments(token, macro.params.length, waiting).forEach((arg, index) => {
          this.spend(arg.length, line);
          args.set(macro.params?.[index] ?? "", this.expand(arg, depth + 1));
        });
      }
      const within = [...madeBy, text];
      for (const part of text === "__LINE__" ? [String(line)] : macro.body.toReversed()) {
        const made = args.get(part)?.toReversed() ?? [{ text: part, line, afterSpace: true }];
        this.spend(made.length + 1, line);
        for (const each of made) {
          // A name that was left alone inside an argument stays so.
          const stuck = each.madeBy?.includes(each.text);
          waiting.push({ ...each, madeBy: stuck ? [...within, each.text] : within });
        }
      }
    }
    return done;
  }

  private spend(tokens: number, line: number): void {
    this.work += tokens;
    if (this.work > LIMITS.macroTokens) {
      throw limit(line, "The macros here grow into too much code. Use functions instead.");
    }
  }
}

function withParams(texts: string[], line: number): Macro {
  const end = texts.indexOf(")");
  const list = texts.slice(1, end);
  const params = list.filter((_, index) => index % 2 === 0);
  const wellFormed = end > 0 && params.every(isWord) && params.join(" , ") === list.join(" ");
  if (!wellFormed || new Set(params).size < params.length) {
    throw mistake(line, "A macro's parameters are different names, as in `#define ADD(a, b)`.");
  }
  return { params, body: texts.slice(end + 1) };
}

function takeArguments({ text, line }: Token, wanted: number, waiting: Token[]): Token[][] {
  const args: Token[][] = [[]];
  waiting.pop();
  for (let open = 1; ;) {
    const token = waiting.pop();
    if (!token) throw mistake(line, `The \`(\` after \`${text}\` is never closed. Add a \`)\`.`);
    if (token.text === "(") open++;
    if (token.text === ")" && --open === 0) break;
    if (token.text === "," && open === 1) args.push([]);
    else args[args.length - 1].push(token);
  }
  if (wanted === 0 && args.length === 1 && args[0].length === 0) return [];
  if (args.length === wanted) return args;
  throw mistake(line, `\`${text}\` takes ${count(wanted, "argument")}, not ${args.length}.`);
}
