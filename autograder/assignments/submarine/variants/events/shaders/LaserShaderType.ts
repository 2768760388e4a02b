import {
  RectShaderType,
  type Color,
  type Graphic,
  type ShaderContext,
  type Vec2,
} from "arcade-workbench/wolfie";

interface LaserOptions {
  position: Vec2;
  size: Vec2;
  rotation: number;
  color: Color;
}

/** The TypeScript side of laser.vshader and laser.fshader. */
export default class LaserShaderType extends RectShaderType {
  /**
   * Picks out what `render` needs to know.
   * @param gc the beam that is about to be drawn
   * @returns the options for `render`
   */
  public override getOptions(gc: Graphic): LaserOptions {
    return { position: gc.position, size: gc.size, rotation: gc.rotation, color: gc.color };
  }

  /**
   * Sets the shaders' uniforms, then draws the beam.
   * @param gl the drawing context
   * @param options what `getOptions` returned
   */
  public override render(gl: ShaderContext, options: LaserOptions): void {
    const program = this.resourceManager.getShaderProgram(this.programKey);
    gl.useProgram(program);
    gl.uniform4fv(gl.getUniformLocation(program, "u_BeamPaint"), options.color.toWebGL());
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
