import { messageOf } from "../core/fault";
import { didYouMean } from "../core/suggest";
import { checkShader } from "./check/shader";
import { limit, ShaderFault, type ShaderProblem } from "./fault";
import { generateShader, type RunnableShader } from "./generate/shader";
import { checkLink, checkQuadInputs, inUse } from "./link";
import { TRANSFORM_UNIFORM } from "./quad";
import type { Stage } from "./tree";
import { partsOf, type Uniform } from "./uniforms";

interface ShaderSources {
  /** Paths among `files`, as in a ShaderCommand. */
  vertex: string;
  fragment: string;
  files: Record<string, string>;
}

export interface ShaderProgram {
  /** Those that either shader uses, but for `u_Transform`, which the engine supplies. */
  uniforms: Uniform[];
  vertex: RunnableShader;
  fragment: RunnableShader;
}

export type CompiledShader =
  { program: ShaderProgram; problem?: undefined } | { program?: undefined; problem: ShaderProblem };

/** Checks and links a pair of shaders as WebGL 1 would, and makes them ready for `renderQuad`. */
export function compileShader({ files, ...paths }: ShaderSources): CompiledShader {
  const missing = [paths.vertex, paths.fragment].find((path) => !Object.hasOwn(files, path));
  if (missing !== undefined) {
    const message = `There is no shader file "${missing}".${didYouMean(missing, Object.keys(files))}`;
    return { problem: { cause: "mistake", message } };
  }

  let file = paths.vertex;
  const uniforms = new Map<string, Uniform>();
  const compile = (stage: Stage): RunnableShader => {
    file = paths[stage];
    const checked = checkShader(files[file], stage);
    checkQuadInputs(checked.globals);
    for (const variable of inUse(checked.globals, "uniform")) {
      const location = { file, line: variable.line };
      for (const part of partsOf(variable)) uniforms.set(part.name, { ...part, location });
    }
    return generateShader(checked);
  };
  try {
    const [vertex, fragment] = [compile("vertex"), compile("fragment")];
    checkLink(vertex.globals, fragment.globals);
    uniforms.delete(TRANSFORM_UNIFORM);
    return { program: { uniforms: [...uniforms.values()], vertex, fragment } };
  } catch (error) {
    if (error instanceof ShaderFault) return { problem: error.problemIn(file) };
    // A fault of the parser's or of ours costs only the checks of this shader, and is unsure.
    const unread = limit(1, `This shader could not be read (${messageOf(error)}).`);
    return { problem: unread.problemIn(file) };
  }
}
