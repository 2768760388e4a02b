import { compileShader } from "../index";

export const VERTEX = `attribute vec4 a_Position;
uniform mat4 u_Transform;
varying vec4 v_Position;
void main() { gl_Position = u_Transform * a_Position; v_Position = a_Position; }`;

/** Takes no line of its own, so that a case's first line is line 1. */
export const HEAD = "precision highp float; varying vec4 v_Position; ";

export interface Pair {
  vertex?: string;
  fragment: string;
  uniforms?: Record<string, number[]>;
}

/** A fragment shader in which `p` is the position, and `x` and `y` are its parts. */
export function main(body: string, before: string = ""): string {
  const start = "vec2 p = v_Position.xy; float x = p.x, y = p.y;";
  return `${HEAD}${before} void main() { ${start} ${body} }`;
}

export function compile({ vertex = VERTEX, fragment }: Pair) {
  const files = { "a.vshader": vertex, "a.fshader": fragment };
  return compileShader({ vertex: "a.vshader", fragment: "a.fshader", files });
}
