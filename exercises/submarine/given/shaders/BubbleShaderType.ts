import {
  RectShaderType,
  type Color,
  type Graphic,
  type ShaderContext,
} from "arcade-workbench/wolfie";

interface BubbleOptions {
  color: Color;
}

/** Carries a bubble's colour from its Graphic to bubble.fshader. */
export default class BubbleShaderType extends RectShaderType {
  /**
   * Picks out what `render` needs to know.
   * @param gc the bubble that is about to be drawn
   * @returns the options for `render`
   */
  override getOptions(gc: Graphic): BubbleOptions {
    return { color: gc.color };
  }

  /**
   * Sets the shaders' uniforms, then draws the bubble.
   * @param gl the drawing context
   * @param options what `getOptions` returned
   */
  override render(gl: ShaderContext, options: BubbleOptions): void {
    const program = this.resourceManager.getShaderProgram(this.programKey);
    gl.useProgram(program);
    gl.uniform4fv(gl.getUniformLocation(program, "u_Tint"), options.color.toWebGL());
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
