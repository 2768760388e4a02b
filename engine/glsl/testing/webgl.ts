import {
  POSITION_ATTRIBUTE,
  QUAD_INDICES,
  quadCorners,
  quadTransform,
  TRANSFORM_UNIFORM,
} from "../index";
import { type Pair, VERTEX } from "./shaders";

export const SCREEN = { width: 50, height: 40 };
export const BOX = { x: 7, y: 5, width: 32, height: 20 };

/** Compiles and draws with a page's real WebGL 1. Gives the box's pixels, or the refusal. */
export function drawWithWebGl(page, { vertex = VERTEX, fragment, uniforms = {} }: Pair, box = BOX) {
  return page.evaluate(inPage, {
    sources: { "a.vshader": vertex, "a.fshader": fragment },
    uniforms: { ...uniforms, [TRANSFORM_UNIFORM]: quadTransform(box, SCREEN) },
    attribute: POSITION_ATTRIBUTE,
    corners: quadCorners(box),
    indices: QUAD_INDICES,
    screen: SCREEN,
    box,
  });
}

function inPage({ sources, uniforms, attribute, corners, indices, screen, box }) {
  const canvas = Object.assign(globalThis.document.createElement("canvas"), screen);
  const gl = (globalThis.gl ??= canvas.getContext("webgl", { antialias: false }));
  const program = gl.createProgram();
  for (const [file, source] of Object.entries(sources)) {
    const shader = gl.createShader(file === "a.vshader" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      const log = gl.getShaderInfoLog(shader);
      return { log, file, line: Number(/ERROR: 0:(\d+)/.exec(log)?.[1]) || undefined };
    }
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, attribute);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    return { log: gl.getProgramInfoLog(program) };
  gl.useProgram(program);

  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, type } = gl.getActiveUniform(program, index);
    const [place, numbers] = [
      gl.getUniformLocation(program, name),
      uniforms[name.replace(/\[0]$/, "")],
    ];
    for (const size of numbers ? [1, 2, 3, 4] : []) {
      const vector = size === 1 ? "" : `_VEC${size}`;
      if (type === gl[`FLOAT${vector}`]) gl[`uniform${size}fv`](place, numbers);
      if (type === gl[`INT${vector}`] || type === gl[`BOOL${vector}`])
        gl[`uniform${size}iv`](place, numbers);
      if (type === gl[`FLOAT_MAT${size}`]) gl[`uniformMatrix${size}fv`](place, false, numbers);
    }
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint8Array(indices), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_BYTE, 0);

  const all = new Uint8Array(box.width * box.height * 4);
  const bottom = screen.height - box.y - box.height;
  gl.readPixels(box.x, bottom, box.width, box.height, gl.RGBA, gl.UNSIGNED_BYTE, all);
  const rows = [];
  for (let at = 0; at < all.length; at += box.width * 4)
    rows.unshift(all.slice(at, at + box.width * 4));
  return { pixels: rows.map((row) => row.join()).join() };
}
