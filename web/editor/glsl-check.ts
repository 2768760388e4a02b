import { checkShader } from "../../engine/glsl/check/shader";
import { ShaderFault, type ShaderProblem } from "../../engine/glsl/fault";

/** What is wrong with one shader by itself. The game's console tells of a pair that does not fit. */
export function checkAlone(path: string, text: string): ShaderProblem | undefined {
  const isVertex =
    path.endsWith(".vshader") || (path.endsWith(".glsl") && /gl_Position/.test(text));
  try {
    checkShader(text, isVertex ? "vertex" : "fragment");
    return undefined;
  } catch (error) {
    if (error instanceof ShaderFault) return error.problemIn(path);
    throw error;
  }
}
