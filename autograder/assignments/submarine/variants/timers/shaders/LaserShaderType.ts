import {
  Mat4x4,
  RectShaderType,
  Vec2,
  type Color,
  type Graphic,
  type ShaderContext,
} from "arcade-workbench/wolfie";
import { SCREEN_SIZE } from "../given/constants";

interface LaserOptions {
  position: Vec2;
  size: Vec2;
  rotation: number;
  color: Color;
}

/** The TypeScript side of laser.vshader and laser.fshader. */
export default class LaserShaderType extends RectShaderType {
  /** Makes the buffer that holds the quad's corners. */
  public override initBufferObject(): void {
    this.bufferObjectKey = "laser";
    this.resourceManager.createBuffer(this.bufferObjectKey);
  }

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
    const vertexData = this.getVertices(options.size.x, options.size.y);
    const FSIZE = vertexData.BYTES_PER_ELEMENT;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.resourceManager.getBuffer(this.bufferObjectKey));
    gl.bufferData(gl.ARRAY_BUFFER, vertexData, gl.STATIC_DRAW);

    const a_Position = gl.getAttribLocation(program, "a_Position");
    gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 2 * FSIZE, 0);
    gl.enableVertexAttribArray(a_Position);

    const { r, g, b, a } = options.color;
    gl.uniform4f(gl.getUniformLocation(program, "u_Color"), r / 255, g / 255, b / 255, a);

    const maxDimension = Math.max(options.size.x, options.size.y);
    const size = new Vec2(maxDimension, maxDimension).scale(2 / SCREEN_SIZE, 2 / SCREEN_SIZE);
    const translateX = (options.position.x - SCREEN_SIZE / 2) / maxDimension;
    const translateY = -(options.position.y - SCREEN_SIZE / 2) / maxDimension;
    this.translation.translate(new Float32Array([translateX, translateY]));
    this.scale.scale(size);
    this.rotation.rotate(options.rotation);
    const transformation = Mat4x4.MULT(this.translation, this.scale, this.rotation);
    gl.uniformMatrix4fv(
      gl.getUniformLocation(program, "u_Transform"),
      false,
      transformation.toArray(),
    );
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
