import { CURLY_QUOTE, strayCharacterMessage } from "../../core/stray-text";
import { mistake } from "../fault";
import { intValue, isWord, type Token } from "./tokens";

const KEYWORDS = new Set(
  `attribute const uniform varying break continue do for while if else in out inout float int void
  bool true false lowp mediump highp precision invariant discard return mat2 mat3 mat4 vec2 vec3 vec4
  ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 sampler2D samplerCube struct`.split(/\s+/),
);

const RESERVED = new Set(
  `asm class union enum typedef template this packed goto switch default inline noinline volatile
  public static extern external interface flat long short double half fixed unsigned superp input
  output hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler1D sampler3D sampler1DShadow
  sampler2DShadow sampler2DRect sampler3DRect sampler2DRectShadow sizeof cast namespace
  using`.split(/\s+/),
);

const FLOAT = /^(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)$/i;

export function isKeyword(text: string): boolean {
  return KEYWORDS.has(text);
}

/**
 * What the parser is shown for a token, once that is known to be GLSL ES 1.00. The parser also
 * knows later versions, so a name gets a prefix that keeps it from being one of their keywords.
 */
export function spellForParser({ text, line }: Token): string {
  if (isKeyword(text)) return text;
  if (RESERVED.has(text)) {
    const instead =
      text === "switch"
        ? "Use `if` and `else`"
        : text === "double"
          ? "Use `float`"
          : "Choose another name";
    throw mistake(line, `GLSL ES 1.00 reserves the word \`${text}\`. ${instead}.`);
  }
  if (isWord(text)) return `x${text}`;
  if (intValue(text) !== undefined) return "1";
  if (FLOAT.test(text)) return "1.0";
  if (/^\.?\d/.test(text)) throw mistake(line, describeBadNumber(text));
  if (/^[-+*/%<>=!&|^~?:;,.()[\]{}]/.test(text)) return text;
  throw mistake(line, describeBadCharacter(text));
}

function describeBadNumber(text: string): string {
  const bare = text.replace(/f$/i, "");
  if (FLOAT.test(bare)) return `A number takes no \`f\` in GLSL ES 1.00. Write \`${bare}\`.`;
  if (/^\d+f$/i.test(text)) return `A number takes no \`f\` in GLSL ES 1.00. Write \`${bare}.0\`.`;
  return `\`${text}\` is not a number. Numbers look like \`2\`, \`0.5\` or \`1e-3\`, and a product needs its \`*\`.`;
}

function describeBadCharacter(text: string): string {
  if (text === "#") return "A `#` must be the first thing on its line.";
  if (`"'\``.includes(text) || CURLY_QUOTE.test(text))
    return "GLSL has no strings, so a quotation mark cannot stand here.";
  return strayCharacterMessage(text) ?? `GLSL allows \`${text}\` only in comments. Delete it.`;
}
