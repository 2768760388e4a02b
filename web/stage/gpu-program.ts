import { State, type WebGLRenderer } from "pixi.js";
import type { ShaderCommand, Size } from "../../engine/core/frame";
import {
  POSITION_ATTRIBUTE,
  QUAD_INDICES,
  quadCorners,
  quadTransform,
  TRANSFORM_UNIFORM,
} from "../../engine/glsl/quad";

interface GpuProgramOptions {
  pixi: WebGLRenderer;
  screen: Size;
  /** The two shaders' text. */
  vertex: string;
  fragment: string;
}

const ALPHA_UNIFORM = "arcade_alpha";
const PIXEL_UNIFORM = "arcade_pixel";

/**
 * A student's shaders, drawn in the middle of Pixi's pass with Pixi's context. A Pixi `Mesh` would
 * rewrite their text, claim names such as `texture`, and take only some types of uniform.
 */
export class GpuProgram {
  private readonly gl: WebGL2RenderingContext;
  private readonly program: WebGLProgram;
  private readonly corners: WebGLBuffer;
  private readonly straightAlpha = Object.assign(State.for2d(), { blendMode: "normal-npm" });
  private readonly setters = new Map<string, (numbers?: number[]) => void>();

  constructor(private readonly options: GpuProgramOptions) {
    this.gl = options.pixi.gl;
    this.program = this.gl.createProgram();
    this.corners = this.gl.createBuffer();
  }

  /** Whether this GPU takes the shaders. */
  link(): boolean {
    const { gl, program, options } = this;
    this.attach(gl.VERTEX_SHADER, options.vertex);
    this.attach(gl.FRAGMENT_SHADER, fitToView(options.fragment));
    gl.bindAttribLocation(program, 0, POSITION_ATTRIBUTE);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return false;
    const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
    for (let index = 0; index < count; index++) {
      const uniform = gl.getActiveUniform(program, index);
      if (uniform) this.addSetter(uniform);
    }
    return true;
  }

  draw(command: ShaderCommand): void {
    const { gl } = this;
    const { pixi, screen } = this.options;
    // Pixi remembers what it has bound, so it is told to forget.
    pixi.geometry.resetState();
    pixi.shader.resetState();
    pixi.buffer.resetState();
    pixi.state.set(this.straightAlpha);
    gl.useProgram(this.program);
    const values = new Map(Object.entries(command.uniforms))
      .set(TRANSFORM_UNIFORM, quadTransform(command, screen))
      .set(ALPHA_UNIFORM, [command.alpha])
      .set(PIXEL_UNIFORM, [screen.width / pixi.width, screen.height / pixi.height, 1, 1]);
    for (const [name, set] of this.setters) set(values.get(name));

    const corners = quadCorners(command);
    const triangles = QUAD_INDICES.flatMap((corner) => corners.slice(4 * corner, 4 * corner + 4));
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(triangles), gl.STREAM_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
    gl.drawArrays(gl.TRIANGLES, 0, QUAD_INDICES.length);
  }

  destroy(): void {
    this.gl.deleteProgram(this.program);
    this.gl.deleteBuffer(this.corners);
  }

  private attach(type: GLenum, source: string): void {
    const { gl } = this;
    const shader = gl.createShader(type);
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(this.program, shader);
    gl.deleteShader(shader);
  }

  /** A value that is missing or of the wrong length reads as zero, as it does for the grader. */
  private addSetter({ name, type, size: count }: WebGLActiveInfo): void {
    const { gl } = this;
    const place = gl.getUniformLocation(this.program, name);
    const add = (size: number, set: (numbers: number[]) => void): void => {
      const zeros = new Array<number>(size * count).fill(0);
      this.setters.set(name.replace(/\[0]$/, ""), (numbers) =>
        set(numbers?.length === zeros.length ? numbers : zeros),
      );
    };
    for (const size of [1, 2, 3, 4] as const) {
      const shape = size === 1 ? "" : (`_VEC${size}` as const);
      if (type === gl[`FLOAT${shape}`] || type === gl[`BOOL${shape}`]) {
        add(size, (numbers) => gl[`uniform${size}fv`](place, numbers));
      } else if (type === gl[`INT${shape}`]) {
        add(size, (numbers) => gl[`uniform${size}iv`](place, numbers));
      } else if (size !== 1 && type === gl[`FLOAT_MAT${size}`]) {
        add(size * size, (numbers) => gl[`uniformMatrix${size}fv`](place, false, numbers));
      }
    }
  }
}

/** Applies the command's alpha, and keeps `gl_FragCoord` in the game's pixels at any zoom. */
function fitToView(fragment: string): string {
  const body = fragment
    .replace(/\bmain\b/g, "arcade_main")
    .replace(/\bgl_FragData\s*\[\s*0\s*]/g, "gl_FragColor")
    .replace(/\bgl_FragCoord\b/g, "arcade_place()");
  // Directives such as #version must come before any code, so the declaration goes after them.
  const [directives] = /^(?:[^]*#\s*(?:version|extension).*\n)?/.exec(body) ?? [""];
  return `${directives}highp vec4 arcade_place();
${body.slice(directives.length)}
uniform highp float ${ALPHA_UNIFORM};
uniform highp vec4 ${PIXEL_UNIFORM};
highp vec4 arcade_place() { return gl_FragCoord * ${PIXEL_UNIFORM}; }
void main() {
  arcade_main();
  gl_FragColor.a = clamp(gl_FragColor.a, 0.0, 1.0) * ${ALPHA_UNIFORM};
}`;
}
