import { limit, LIMITS, mistake, type ShaderFault } from "../fault";
import type { Token } from "./tokens";

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

/** Also refuses deep nesting, since the parser recurses once for each open bracket. */
export function findUnpairedBracket(tokens: Token[]): ShaderFault | undefined {
  const open: (Token & { isLoopHeader: boolean })[] = [];
  const unclosed = ({ text, line }: Token, at: number): ShaderFault =>
    mistake(at, `The \`${text}\` on line ${line} is never closed. Add a \`${CLOSERS.get(text)}\`.`);
  for (const [index, token] of tokens.entries()) {
    const { text, line } = token;
    const inner = open.at(-1);
    if (CLOSERS.has(text)) {
      open.push({ ...token, isLoopHeader: tokens[index - 1]?.text === "for" });
      if (open.length > LIMITS.nesting) {
        throw limit(line, `Brackets are nested more than ${LIMITS.nesting} deep here.`);
      }
    } else if (")]}".includes(text)) {
      if (!inner || (inner.text === "{" && text !== "}")) {
        const advice = `Look for one \`${text}\` too many, or for its missing partner.`;
        return mistake(line, `The \`${text}\` on line ${line} closes nothing. ${advice}`);
      }
      if (CLOSERS.get(inner.text) !== text) return unclosed(inner, line);
      open.pop();
    } else if (text === ";" && inner && inner.text !== "{" && !inner.isLoopHeader) {
      return unclosed(inner, line);
    }
  }
  const left = open.at(-1);
  return left && unclosed(left, tokens[tokens.length - 1].line);
}
