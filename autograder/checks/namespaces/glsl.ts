// Compiles and runs the student's shaders, with no GPU.
export {
  compileShader,
  renderQuad,
  uniformWarnings,
  type ShaderProgram,
} from "../../../engine/glsl";
