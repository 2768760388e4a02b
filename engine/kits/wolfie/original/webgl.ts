import { ShaderContext, type ShaderProgram } from "../shader-context";
import { refuse } from "./lacking";

/** What `createBuffer` gives. */
export interface VertexBuffer {
  data?: ArrayLike<number>;
}

interface Attribute {
  program: ShaderProgram;
  name: string;
  isEnabled?: boolean;
  /** `stride` and `offset` count numbers, not bytes. */
  pointer?: { buffer?: VertexBuffer; size: number; stride: number; offset: number };
}

const POSITION = "a_Position";
const BYTES_PER_FLOAT = 4;
const CORNERS = [0, 1, 2, 3];

/**
 * Adds attributes that have one value for the whole quad, as a colour does. Each reaches the vertex
 * shader as a uniform of its name with four numbers.
 */
export class WebGL extends ShaderContext {
  readonly DYNAMIC_DRAW = 0x88e8;
  /** By location. Location 0 is the position, which the views supply. */
  private readonly attributes: (Attribute | undefined)[] = [undefined];
  private bound?: VertexBuffer;

  constructor(draw: () => void) {
    super(draw);
    const setList = (at: number, values: ArrayLike<number>): void => this.store(at, values);
    const setEach = (at: number, ...values: number[]): void => this.store(at, values);
    for (const size of [1, 2, 3, 4]) {
      Object.assign(this, {
        [`vertexAttrib${size}f`]: setEach,
        [`vertexAttrib${size}fv`]: setList,
      });
    }
  }

  createBuffer(): VertexBuffer {
    return {};
  }

  override bindBuffer(_target?: unknown, buffer?: unknown): void {
    this.bound = buffer as VertexBuffer;
  }

  override bufferData(_target?: unknown, data?: unknown): void {
    if (this.bound) this.bound.data = data as ArrayLike<number>;
  }

  override getAttribLocation(program?: unknown, name?: unknown): number {
    if (name === POSITION) return 0;
    const known = this.attributes.findIndex(
      (one) => one?.name === name && one?.program === program,
    );
    return known > 0 ? known : this.attributes.push({ program, name } as Attribute) - 1;
  }

  override vertexAttribPointer(at?: unknown, ...format: unknown[]): void {
    const attribute = this.attributes[at as number];
    if (!attribute) return;
    const [size, type, , stride, offset] = format as number[];
    if (type !== this.FLOAT) refuse("attributes that are not floats");
    attribute.pointer = {
      buffer: this.bound,
      size,
      stride: stride / BYTES_PER_FLOAT || size,
      offset: offset / BYTES_PER_FLOAT,
    };
  }

  override enableVertexAttribArray(at?: unknown): void {
    if (at) Object.assign(this.attributes[at as number] ?? {}, { isEnabled: true });
  }

  disableVertexAttribArray(at: number): void {
    Object.assign(this.attributes[at] ?? {}, { isEnabled: false });
  }

  override drawArrays(): void {
    for (let at = 1; at < this.attributes.length; at++) {
      const { isEnabled, pointer, name } = this.attributes[at] as Attribute;
      if (!isEnabled || !pointer) continue;
      const { buffer, size, stride, offset } = pointer;
      const data = Array.from(buffer?.data ?? []).slice(offset);
      const values = CORNERS.map((corner) => data.slice(corner * stride, corner * stride + size));
      if (new Set(values.map(String)).size > 1) {
        refuse(`attributes that differ from corner to corner, as ${name} does`);
      }
      this.store(at, values[0]);
    }
    super.drawArrays(this.TRIANGLE_STRIP, 0, CORNERS.length);
  }

  private store(at: number, values: ArrayLike<number>): void {
    const attribute = this.attributes[at];
    if (!attribute) return;
    const whole = [0, 0, 0, 1].map((fallback, part) => values[part] ?? fallback);
    this.uniform4fv(this.getUniformLocation(attribute.program, attribute.name), whole);
  }
}

/** Whatever else WebGL has is refused, and not taken for a misspelling. */
const REST_OF_WEBGL =
  /^(?:[A-Z][A-Z\d_]+|canvas|viewport|uniform[1-4]iv?|uniformMatrix[23]fv|(?:blend|enable|disable|get|create|bind|tex|active|draw|clear|buffer|delete)(?:[A-Z]\w*)?)$/;

Object.setPrototypeOf(
  ShaderContext.prototype,
  new Proxy(Object.prototype, {
    get: (plain, name, gl) =>
      REST_OF_WEBGL.test(String(name))
        ? refuse(`gl.${String(name)}`)
        : Reflect.get(plain, name, gl),
  }),
);
