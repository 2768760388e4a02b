import { mistake, type ShaderFault } from "../fault";
import { isWord, type Token } from "./tokens";
import { isKeyword } from "./words";

export const LOOP_EXAMPLE = "`for (int i = 0; i < 10; i++)`";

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

/** A `#define` that is written like a variable breaks the line that uses it, which looks fine. */
export function blameMacro(tokens: Token[], line: number): ShaderFault | undefined {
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

/** Says in words why the parser gave up at the token with the index `stop`. */
export function explain(tokens: Token[], stop: number): ShaderFault {
  const { text: first = "", line = 1 } = tokens[stop] ?? {};
  const startsStatement = ";{})".includes(tokens[stop - 1]?.text);
  if (startsStatement && ["for", "while", "do"].includes(first)) {
    return mistake(line, `A loop is written like this: ${LOOP_EXAMPLE}.`);
  }
  if (first === "struct") {
    return mistake(line, "A struct is written like this: `struct Wave { float height; };`.");
  }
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
