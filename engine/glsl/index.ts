export type { ShaderProblem } from "./fault";
export { type CompiledShader, compileShader, type ShaderProgram } from "./program";
export {
  POSITION_ATTRIBUTE,
  QUAD_INDICES,
  quadCorners,
  quadTransform,
  TRANSFORM_UNIFORM,
} from "./quad";
export { lookOfQuad, renderQuad } from "./render";
export { type Uniform, uniformValues, uniformWarnings } from "./uniforms";
