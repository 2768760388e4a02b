import { RectShaderType, type Graphic, type ShaderContext } from "arcade-workbench/wolfie";

interface LaserOptions {
  /** Red, green and blue from 0 to 255, then alpha from 0 to 1. */
  ink: number[];
}

/** The TypeScript side of laser.vshader and laser.fshader. */
export default class LaserShaderType extends RectShaderType {
  /**
   * Picks out what `render` needs to know.
   * @param gc the beam that is about to be drawn
   * @returns the options for `render`
   */
  public override getOptions(gc: Graphic): LaserOptions {
    return { ink: [...gc.color.toArray()] };
  }

  /**
   * Sets the shaders' uniforms, then draws the beam.
   * @param gl the drawing context
   * @param options what `getOptions` returned
   */
  public override render(gl: ShaderContext, options: LaserOptions): void {
    const program = this.resourceManager.getShaderProgram(this.programKey);
    gl.useProgram(program);
    options.ink.forEach((part, index) => {
      gl.uniform1f(gl.getUniformLocation(program, `ink[${index}]`), part);
    });
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
