import type { Point } from "../../core/frame";
import { paintShader } from "../stage";
import type { Graphic } from "./graphic";
import { loaded } from "./loader";
import { Mat4x4 } from "./mat4x4";
import { ShaderContext, ShaderProgram } from "./shader-context";

export type ShaderTypeClass = new (programKey: string) => RectShaderType;

/** Where a shader type finds its program. */
export class ResourceManager {
  private static readonly instance = new ResourceManager();
  private readonly programs = new Map<string, ShaderProgram>();

  static getInstance(): ResourceManager {
    return ResourceManager.instance;
  }

  getShaderProgram(key: string): ShaderProgram {
    let program = this.programs.get(key);
    if (!program) this.programs.set(key, (program = new ShaderProgram()));
    return program;
  }

  // The kit supplies the quad's corners, so buffers are accepted and hold nothing.
  createBuffer(key: string): void;
  createBuffer(): void {}
  getBuffer(key: string): void;
  getBuffer(): void {}
}

/**
 * The TypeScript side of a pair of shaders. For each visible graphic that uses them, on every
 * tick, the kit calls `getOptions` and hands the result to `render`.
 */
export class RectShaderType {
  protected resourceManager = ResourceManager.getInstance();
  // Wolfie2D code places the quad with these. Here the kit places it, so they change nothing.
  protected bufferObjectKey = "";
  protected translation = new Mat4x4();
  protected scale = new Mat4x4();
  protected rotation = new Mat4x4();

  constructor(protected readonly programKey: string) {}

  /** Picks out what `render` needs to know about a graphic. */
  getOptions({ position, size, rotation }: Graphic): object {
    return { position, size, rotation };
  }

  /** Sets the uniforms, then draws. */
  render(gl: ShaderContext, options: object): void;
  render(gl: ShaderContext): void {
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /** Wolfie2D makes its buffers here. The kit needs none, and never calls it. */
  initBufferObject(): void {}

  /** The x and y of each corner of a quad, as `a_Position` has them. */
  getVertices(width: number, height: number): Float32Array {
    const [x, y] = [width, height].map((side) => side / Math.max(width, height) / 2);
    return new Float32Array([-x, y, -x, -y, x, y, x, -y]);
  }
}

const types = new Map<string, RectShaderType>();
/** The graphic that is being drawn, and its box. */
const quad = { key: "", id: 0, x: 0, y: 0, width: 0, height: 0 };

const gl = new ShaderContext(() => {
  const program = ResourceManager.getInstance().getShaderProgram(quad.key);
  paintShader(quad.id, quad, loaded.shaders.find(quad.key), program.uniforms);
});

export function registerShaderType(key: string, typeClass: ShaderTypeClass): RectShaderType {
  const type = new typeClass(key);
  types.set(key, type);
  return type;
}

/** A shader with no type of its own is drawn with no uniforms. */
export function paintWithShader(
  id: number,
  _alpha: number,
  x: number,
  y: number,
  width: number,
  height: number,
  key: string,
  graphic: Graphic,
  origin: Point,
): void {
  const type = types.get(key) ?? registerShaderType(key, RectShaderType);
  const options: { origin?: Point; worldSize?: Point } = type.getOptions(graphic) ?? {};
  options.origin = origin;
  options.worldSize = graphic.getScene().viewport.getHalfSize().scaled(2);
  quad.key = key;
  quad.id = id;
  quad.x = x;
  quad.y = y;
  quad.width = width;
  quad.height = height;
  type.render(gl, options);
}
