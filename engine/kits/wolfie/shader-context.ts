import { MAX_UNIFORM_NUMBERS } from "../../core/packed-frames";
import { inspect, StudentMistake, warnOnce } from "../stage";

/** A pair of shaders, and the values that their uniforms were last given. */
export class ShaderProgram {
  /** @internal */
  readonly uniforms: Record<string, number[]> = Object.create(null);
  /** @internal By name. A shader type asks for the same few on every tick. */
  readonly locations: Record<string, UniformLocation | undefined> = Object.create(null);
}

/** What `getUniformLocation` returns. */
class UniformLocation {
  constructor(
    readonly program: ShaderProgram,
    readonly name: string,
    /** The first element that is set, where the uniform is an array. */
    readonly element: number,
  ) {}
}

type Numbers = ArrayLike<number>;

/** The kit works this one out from the node, and the views supply it. */
const TRANSFORM = "u_Transform";

/**
 * The `gl` of a shader type: the part of WebGL that sets uniforms and draws one quad. It only
 * notes the calls. The shaders run later, on the GPU or the CPU of whoever shows the frame.
 */
export class ShaderContext {
  readonly TRIANGLE_STRIP = 5;
  readonly ARRAY_BUFFER = 0x8892;
  readonly STATIC_DRAW = 0x88e4;
  readonly FLOAT = 0x1406;

  constructor(private readonly draw: () => void) {}

  /** Draws the quad, with the uniforms as they are now. */
  drawArrays(mode: number, first: number, count: number): void;
  drawArrays(): void {
    this.draw();
  }

  /** `name` must be spelt just as in the shader. */
  getUniformLocation(program: ShaderProgram, name: string): UniformLocation {
    if (!(program instanceof ShaderProgram) || typeof name !== "string") {
      throw new StudentMistake(
        "gl.getUniformLocation takes the program, then the uniform's name in quotes.",
      );
    }
    return (program.locations[name] ??= locate(program, name));
  }

  uniform1f(location: UniformLocation, x: number): void {
    store(location, [x], 1);
  }
  uniform2f(location: UniformLocation, x: number, y: number): void {
    store(location, [x, y], 2);
  }
  uniform3f(location: UniformLocation, x: number, y: number, z: number): void {
    store(location, [x, y, z], 3);
  }
  uniform4f(location: UniformLocation, x: number, y: number, z: number, w: number): void {
    store(location, [x, y, z, w], 4);
  }
  uniform1i(location: UniformLocation, x: number): void {
    store(location, [Number(x)], 1);
  }
  uniform1fv(location: UniformLocation, values: Numbers): void {
    store(location, values, 1);
  }
  uniform2fv(location: UniformLocation, values: Numbers): void {
    store(location, values, 2);
  }
  uniform3fv(location: UniformLocation, values: Numbers): void {
    store(location, values, 3);
  }
  uniform4fv(location: UniformLocation, values: Numbers): void {
    store(location, values, 4);
  }
  uniformMatrix4fv(location: UniformLocation, transpose: boolean, values: Numbers): void {
    store(location, values, 16);
  }

  vertexAttrib3f = refuseAttribute;
  vertexAttrib4f = refuseAttribute;
  vertexAttrib3fv = refuseAttribute;
  vertexAttrib4fv = refuseAttribute;

  // The kit picks the program and supplies the corners, so these are accepted and change nothing.
  useProgram(program: ShaderProgram): void;
  useProgram(): void {}
  bindBuffer(...unused: unknown[]): void;
  bindBuffer(): void {}
  bufferData(...unused: unknown[]): void;
  bufferData(): void {}
  vertexAttribPointer(...unused: unknown[]): void;
  vertexAttribPointer(): void {}
  enableVertexAttribArray(...unused: unknown[]): void;
  enableVertexAttribArray(): void {}
  getAttribLocation(...unused: unknown[]): number;
  getAttribLocation(): number {
    return 0;
  }
}

function locate(program: ShaderProgram, name: string): UniformLocation {
  const open = name.endsWith("]") ? name.lastIndexOf("[") : -1;
  if (open < 0) return new UniformLocation(program, name, 0);
  return new UniformLocation(program, name.slice(0, open), parseInt(name.slice(open + 1)) || 0);
}

function refuseAttribute(): never {
  throw new StudentMistake(
    "a_Position is the only attribute here, so pass this value in a uniform. " +
      "This is a limit of Arcade Workbench, not a rule of WebGL.",
  );
}

function store(location: UniformLocation, values: Numbers, perElement: number): void {
  if (!(location instanceof UniformLocation)) {
    throw new StudentMistake(
      `A uniform is set through what gl.getUniformLocation returns, not ${inspect(location, 0)}.`,
    );
  }
  const { program, name, element } = location;
  if (name === TRANSFORM) return;
  const start = element * perElement;
  const length = values?.length;
  if (!(length > 0 && start >= 0 && start + length <= MAX_UNIFORM_NUMBERS)) {
    throw new StudentMistake(
      `The uniform ${name} needs a list of 1 to ${MAX_UNIFORM_NUMBERS} numbers, but it was given ${inspect(values, 1)}.`,
    );
  }
  const numbers = (program.uniforms[name] ??= []);
  while (numbers.length < start) numbers.push(0);
  for (let at = 0; at < length; at++) {
    const value = values[at];
    const isNumber = typeof value === "number" && value - value === 0;
    if (!isNumber) warnOnce(`The uniform ${name} was given ${inspect(value, 0)}, read as 0.`);
    numbers[start + at] = isNumber ? value : 0;
  }
}
