import { HEAD, main, type Pair } from "./shaders";

const paint = (color: string, before = "") => ({
  fragment: main(`gl_FragColor = ${color};`, before),
});
const run = (body: string, before = "") => ({ fragment: main(body, before) });
const VERTEX_HEAD = "attribute vec4 a_Position; uniform mat4 u_Transform; varying vec4 v_Position;";

export const VALID_SHADERS: Record<string, Pair> = {
  "a wave with macros, a prototype and a local named distance": {
    fragment: `#version 100
      precision highp float; // é 😱
      #define AMPLITUDE 0.15
      #define WAVE(x, k) (AMPLITUDE * sin((x) * k))
      varying vec4 v_Position;
      uniform vec4 u_Color;
      float beam(vec4 position);
      void main() { gl_FragColor = u_Color; gl_FragColor.a *= beam(v_Position); }
      float beam(vec4 position) {
        float distance = distance(position.y, WAVE(position.x,
          12.0));
        return smoothstep(0.2, 0.0, distance);
      }`,
    uniforms: { u_Color: [1, 0.25, 0.5, 0.8] },
  },
  "colours out of range": paint("vec4(255, -3, x * 9.0, 1.0)"),
  "a colour varying": {
    vertex: `${VERTEX_HEAD} uniform vec4 tint; varying vec4 v_Color; varying float v_Two[2];
      void main() { gl_Position = u_Transform * a_Position; v_Color = tint * (a_Position.x + 0.5);
        v_Two[1] = a_Position.x * a_Position.y * 3.0 + 0.5; }`,
    fragment: `precision highp float; varying vec4 v_Color; varying float v_Two[2];
      void main() { gl_FragColor = vec4(v_Color.rgb, v_Two[1]); }`,
    uniforms: { tint: [0.2, 0.9, 0.6, 1] },
  },
  "a vertex shader that shrinks the quad and adds perspective": {
    vertex: `${VERTEX_HEAD} uniform int which; uniform float sizes[2]; void main() { v_Position = a_Position;
      gl_Position = u_Transform * vec4(a_Position.xy * sizes[which], 0, 1) * (1.5 + a_Position.x); }`,
    ...paint("vec4(p + 0.5, gl_FragCoord.zw)"),
    uniforms: { which: [1], sizes: [1, 0.5] },
  },
  "the fragment's place and side": paint("vec4(gl_FragCoord.xy / 50.0, gl_FrontFacing, 1)"),
  gl_FragData: run("gl_FragData[0] = vec4(p + 0.5, 0, 1);"),
  "uniforms of every kind": {
    ...run(
      `vec3 sum = vec3(0); for (int i = 0; i < 2; i++) sum += lights[i].color * lights[i].power[1] * parts[i];
      gl_FragColor = vec4(on ? sum : vec3(0), (turn * p).x + float(n.y) / 8.0 + missing);`,
      `struct Light { vec3 color; float power[2]; }; uniform Light lights[2]; uniform float parts[2], missing;
      uniform bool on; uniform ivec2 n; uniform mat2 turn; uniform sampler2D unused;`,
    ),
    uniforms: {
      "lights[0].color": [1, 0, 0.5],
      "lights[0].power": [9, 0.5],
      "lights[1].color": [0, 1, 0.5],
      "lights[1].power": [9, 0.75],
      parts: [1, 0.5],
      on: [2],
      n: [1, 4],
      turn: [0.1, 0.2, 0.7, 0.4],
    },
  },
  "integer division": paint(
    "vec4(float(int(x * 19.0) / 3 + 3), 7 / 2, -7 / 2 + 5, int(-1.9) + 0x4 + 010) / 12.0",
  ),
  "negative mod and fract": paint("vec4(mod(x, 0.3), fract(y * 3.0), mod(p, -0.4) + 0.5)"),
  "copies that do not alias": run(
    "vec2 a = p, b = a; b.x = 0.3; a.xy = a.yx; a = vec2(a.y, -a.x); gl_FragColor = vec4(a, b) + 0.5;",
  ),
  "equality of whole values": paint(
    "vec4(p == vec2(x, y), p != vec2(x, 9), S(p, 1) == S(p, 2), mat2(1) == mat2(1, 0, 0, 1))",
    "struct S { vec2 a; int b; };",
  ),
  "block scope": run(
    "float a = 0.25; { float a = a * 2.0; y = a; } if (x > 0.0) float a = 1.0; gl_FragColor = vec4(a, y, x, 1);",
  ),
  swizzles: run(
    "vec4 c = vec4(0.1, 0.2, 0.3, 0.4); c.bgr.xy = p + 0.5; c.q += c.s; for (int i = 0; i < 2; i++) c.wx[i] *= 1.5; gl_FragColor = c.wzyx.rgba;",
  ),
  trigonometry: paint(
    "vec4(tan(x) + cos(radians(y * 90.0)), asin(x) + acos(y), atan(y, x) + atan(x), degrees(x) / 30.0) * 0.2 + 0.4",
  ),
  exponentials: paint(
    "vec4(pow(x + 0.6, 2.5), exp(y) * exp2(x) / 3.0, log(x + 1.6) * log2(y + 2.0), sqrt(x + 0.5) * inversesqrt(y + 2.0))",
  ),
  "the square of a negative number": paint("vec4(exp(-pow(y * 4.0, 2.0)), pow(p, vec2(2)), 1)"),
  "common functions": paint(
    "vec4(abs(x) + sign(y) * 0.2, (floor(x * 5.0) + ceil(y * 5.0)) / 9.0 + 0.5, mix(clamp(p, -0.1, 0.2), step(0.1, p), 0.4) + min(p, 0.1) + max(p, p.yx))",
  ),
  geometry: run(`vec3 n = normalize(vec3(p, 0.4)), i = normalize(vec3(0.3, 0.1, -1));
    gl_FragColor = vec4(cross(n, i) + reflect(i, n) + refract(i, n, 1.3) + faceforward(n, i, n.yzx), length(p) + dot(n, i)) * 0.2 + 0.5;`),
  "vector relations": paint(
    "vec4(any(lessThan(p, vec2(-0.2))), all(greaterThanEqual(p, vec2(0))), vec2(not(equal(ivec2(p * 5.0), ivec2(1)))) * 0.3 + vec2(notEqual(greaterThan(p, p * p), lessThanEqual(p, vec2(0.1)))) * 0.5)",
  ),
  matrices:
    run(`mat2 a = mat2(0.5, x, y, -0.3); mat3 b = mat3(a) * mat3(0.1, 0.2, 0.3, p, 0.6, 0.7, 0.8, 0.9);
    b[2].y = 0.4; b *= b - 0.1; vec2 q = p; q *= a; a++; mat4 c = mat4(b) / 2.0;
    gl_FragColor = vec4(q + matrixCompMult(a, mat2(b)) * p, (vec3(p, 1) * b).xz * 0.2) * 0.5 + c[1] + vec4(-a) * 0.1 + 0.4;`),
  "structs and arrays": run(
    `Pair pairs[3]; for (int i = 0; i < N; i++) pairs[i] = Pair(Dot(p * float(i), i), 0.1);
    Pair copy = pairs[2]; copy.dot.at.x = 0.0; float list[N]; list[1] = x;
    gl_FragColor = vec4(pairs[N - 1].dot.at + 0.5, copy.size * float(copy.dot.n), total(list) + list[0]);`,
    `const int N = int(sqrt(10.0)); struct Dot { vec2 at; int n; }; struct Pair { Dot dot; float size; };
    float total(float all[N]) { all[0] = 0.5; return all[0] + all[1]; }`,
  ),
  "overloads, out and inout": run(
    "vec2 q = p; float r; swap(q.x, q.y); halve(f(f(1), f(x, y)), r); gl_FragColor = vec4(q + 0.5, r, sin(2) + sin(x));",
    `void swap(inout float a, inout float b) { float c = a; a = b; b = c; }
    void halve(const in float a, out float b) { b = a / 2.0; return; } float sin(int a) { return 0.5; }
    float f(int); float f(int a) { return float(a); } float f(float a, float b) { return a - b * 0.5; }`,
  ),
  loops: run(
    `float sum = 0.0; for (int i = 9; i >= 0; i -= 2) { if (i == 5) continue;
      for (float t = 0.0; t < 1.0; t += 0.25) { if (t > x + 0.5) break; sum += 0.05; } }
    for (int i = 0; i < 0; ++i) sum = 9.0; vec4 c;
    for (int i = 0; i != 3; i++) c[i] = (p.xyx * 2.0)[2 - i] + K[i]; gl_FragColor = vec4(c.rgb, sum);`,
    "const vec3 K = vec3(0.1, 0.5, 0.9);",
  ),
  "discard and early returns": run(
    "cut(p); gl_FragColor = vec4(first(x), 1, 0, 1); if (y > 0.1) return; else if (y < -0.1) gl_FragColor.b = 1.0; else gl_FragColor.g = 0.0;",
    `void cut(vec2 p) { if (length(p) > 0.4) discard; }
    float first(float x) { for (int i = 0; i < 5; i++) if (float(i) * 0.1 > x) return float(i) / 5.0; return 1.0; }`,
  ),
  "side effects in order": run(
    "bool b = x > 0.0 && bump() || y > 0.0 ^^ bump(); float c = y > 0.1 ? n++ : --n; x; p[0]; gl_FragColor = vec4(b, c / 4.0, n / 4.0, 1);",
    "float n = 1.0; bool bump(void) { n += 1.0; return n > 2.5; }",
  ),
  "globals that start afresh for each pixel": {
    ...run(
      "total += x; other += y + 0.5; gl_FragColor = vec4(total, other, 0, 1);",
      "uniform float u; float total = u * 2.0, other;",
    ),
    uniforms: { u: [0.25] },
  },
  conditionals: {
    fragment: `${HEAD}\r\n#define TWO 1 + \\\r\n 1\r\n#define ID(a) a\r\n#define ALIAS ID\r\n#define red red
      #if defined(NONE) && NONE > 1\n it's not code\n#bad\n#elif (TWO) * 2 == 4 && !defined NONE && GL_ES
      #ifndef TWO\n#error no\n#else\n const float red = 0.75;\n#endif\n#else\n#error no\n#endif
      #undef TWO\n#define TWO 0.2\n#pragma debug(off)\n#extension GL_nothing : enable
      void main() { gl_FragColor = vec4(ALIAS(ID(red)), TWO, float(__LINE__) / 99.0, v_Position.x); }`,
  },
  "names that later GLSL or JavaScript reserve": run(
    "float sample = .5, smooth = 1e-1, m = 2., constructor = x, Math = y, t0 = 0.3, function = 1.E0; gl_FragColor = vec4(sample + constructor, smooth * m, Math + t0, function);",
  ),
};
