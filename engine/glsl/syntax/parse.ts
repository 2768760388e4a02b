import { parser } from "@shaderfrog/glsl-parser";
import type { Program } from "@shaderfrog/glsl-parser/ast";
import { limit, LIMITS, mistake, ShaderFault } from "../fault";
import { isWord, type Token } from "./tokens";
import { isKeyword, spellForParser } from "./words";

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const NEEDS_A_VALUE_AFTER = /^(?:[-+*/<>=!]=?|&&|\|\||\^\^|[?:,])$/;
const CANNOT_START_A_VALUE = /^(?:[-+*/<>=!]=|&&|\|\||\^\^|[*/<>=?:,;)[\]}])$/;
const ENDS_A_VALUE = /^\.?\w|^[)\]]/;

/** Pairs of tokens that come from the habits of other languages. */
const SLIPS = new Map([
  ["} ;", "A function takes no `;` after its `}`. Remove it."],
  ["* *", "GLSL has no `**`. Use `pow(x, y)`."],
  ["== =", "GLSL has no `===`. Use `==`."],
  ["!= =", "GLSL has no `!==`. Use `!=`."],
  ["= [", "GLSL has no `[...]` lists. A vector is made like `vec2(1.0, 0.0)`."],
]);

/** The parser gets one token to a line, so a node's line number is the place of its token. */
export function parse(tokens: Token[]): Program["program"] {
  if (tokens.length === 0) return [];
  const text = tokens.map(spellForParser).join("\n") + "\n";
  try {
    checkBrackets(tokens);
    return parser.parse(text, { quiet: true, includeLocation: true }).program;
  } catch (error) {
    const stop = (error as { location?: { start: { line: number } } }).location?.start.line;
    const fault = stop === undefined ? error : explain(tokens, stop - 1);
    throw fault instanceof ShaderFault ? (blameMacro(tokens, fault.line) ?? fault) : fault;
  }
}

/** A `#define` that is written like a variable breaks the line that uses it, which looks fine. */
function blameMacro(tokens: Token[], line: number): ShaderFault | undefined {
  for (const [index, { text, madeBy, ...place }] of tokens.entries()) {
    if (place.line !== line || !madeBy) continue;
    const broken = `\`${madeBy.at(-1)}\` breaks this line`;
    if (text === "=" && !tokens[index - 1]?.madeBy) {
      return mistake(line, `${broken}: a \`#define\` takes no \`=\`. Remove it.`);
    }
    if (text === ";" && /^[-+*/,)]/.test(tokens[index + 1]?.text ?? "")) {
      return mistake(line, `${broken}, because its \`#define\` ends with a \`;\`. Remove that.`);
    }
  }
  return undefined;
}

/** The parser stops far from an unclosed bracket, and recurses once for each open one. */
function checkBrackets(tokens: Token[]): void {
  const open: (Token & { isLoopHeader: boolean })[] = [];
  const unclosed = ({ text, line }: Token, at: number): ShaderFault =>
    mistake(at, `The \`${text}\` on line ${line} is never closed. Add a \`${CLOSERS.get(text)}\`.`);
  tokens.forEach((token, index) => {
    const { text, line } = token;
    const inner = open.at(-1);
    if (CLOSERS.has(text)) {
      open.push({ ...token, isLoopHeader: tokens[index - 1]?.text === "for" });
      if (open.length > LIMITS.nesting) {
        throw limit(line, `Brackets are nested more than ${LIMITS.nesting} deep here.`);
      }
    } else if (")]}".includes(text)) {
      if (!inner || (inner.text === "{" && text !== "}")) {
        throw mistake(line, `This \`${text}\` closes nothing. Remove it, or add its partner.`);
      }
      if (CLOSERS.get(inner.text) !== text) throw unclosed(inner, line);
      open.pop();
    } else if (text === ";" && inner && inner.text !== "{" && !inner.isLoopHeader) {
      throw unclosed(inner, line);
    }
  });
  const left = open.at(-1);
  if (left) throw unclosed(left, tokens[tokens.length - 1].line);
}

/** The parser backs out of a broken expression, so the cause may lie later in the statement. */
function findBreak(tokens: Token[], stop: number): number {
  for (let index = Math.max(stop, 1); index < tokens.length; index++) {
    const [left, right] = [tokens[index - 1].text, tokens[index].text];
    const endsValue = ENDS_A_VALUE.test(left) && !isKeyword(left);
    if (lacksValue(left, right) || (endsValue && /^\.?\w|^}/.test(right))) return index;
    if (left === "." && !isWord(right)) return index;
    if (right === ";" || right === "{") break;
  }
  return stop;
}

function lacksValue(left: string, right: string): boolean {
  return NEEDS_A_VALUE_AFTER.test(left) && CANNOT_START_A_VALUE.test(right);
}

function explain(tokens: Token[], stop: number): ShaderFault {
  const at = findBreak(tokens, stop);
  const [before, found] = [tokens[at - 1], tokens[at]];
  if (!found) return mistake(before.line, `Is a \`;\` missing after \`${before.text}\`?`);
  const [left, right] = [before?.text ?? "", found.text];
  const known = SLIPS.get(`${left} ${right}`);
  if (known) return mistake(found.line, known);
  if (lacksValue(left, right)) {
    return mistake(found.line, `Something is missing between \`${left}\` and \`${right}\`.`);
  }
  if (right === "=" && tokens[at - 2]?.text === "const") {
    return mistake(found.line, `A constant needs a type, as in \`const float ${left} = 1.0;\`.`);
  }
  if (!";{}".includes(left) && (before.line < found.line || right === "}")) {
    const place = `after \`${left}\` on line ${before.line}`;
    return mistake(found.line, `\`${right}\` was not expected. Is a \`;\` missing ${place}?`);
  }
  const advice =
    isKeyword(right) && isKeyword(left)
      ? "It is a word of GLSL, so it cannot be a name."
      : "Look for a missing `;`, `,`, bracket or operator.";
  const place = left && ` after \`${left}\``;
  return mistake(found.line, `\`${right}\` was not expected${place}. ${advice}`);
}
