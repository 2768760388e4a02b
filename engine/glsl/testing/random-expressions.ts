import fc from "fast-check";

/**
 * Ways to make a value of each type. F, V2, V3, M2, I and B stand for smaller expressions. Floats
 * stay small and vary smoothly, so that rounding cannot tip a pixel over an edge.
 */
const RECIPES = {
  F: [
    ...["(F + F)", "(F - F * F)", "(-F)", "(F / (1.5 + abs(F)))", "sin(F)", "cos(F)", "atan(F)"],
    ...["min(F, F)", "max(F, F)", "clamp(F, -0.3, 0.6)", "mix(F, F, 0.3)", "exp(-abs(F))"],
    ...[
      "smoothstep(1.0, -1.0, F + x)",
      "sqrt(0.5 + abs(F))",
      "pow(0.5 + abs(F), 0.7)",
      "(B ? F : F)",
    ],
    ...["dot(V2, V2)", "length(V3)", "distance(V2, V2)", "V3.z", "V2[1]", "M2[1][0]"],
    ...["(float(I) / 8.0)", "float(B)", "mod(float(I), 4.0)", "log(1.0 + abs(F))"],
  ],
  V2: [
    "vec2(F, F)",
    "(V2 * V2)",
    "(F - V2)",
    "(M2 * V2)",
    "(V2 * M2)",
    "V3.zx",
    "M2[0]",
    "max(V2, F)",
  ],
  V3: [
    "vec3(V2, F)",
    "vec3(F)",
    "cross(V3, V3)",
    "V2.yxy",
    "reflect(V3, normalize(abs(V3) + 0.5))",
  ],
  M2: [
    "mat2(V2, V2)",
    "mat2(F)",
    "(M2 * M2)",
    "(M2 - F)",
    "matrixCompMult(M2, M2)",
    "mat2(mat3(M2))",
  ],
  I: ["(I + I)", "(I - I)", "(I * 2 / 3)", "(-I)", "int(B)", "(ivec2(I, I) / 2).y"],
  B: [
    "(I < I)",
    "(I == I)",
    "(!B)",
    "(B && B || B)",
    "(B ^^ B)",
    "any(lessThan(ivec2(I, I), ivec2(I)))",
  ],
};

const LEAVES = {
  F: ["x", "y", "0.37", "1.2"],
  V2: ["p", "vec2(0.4, -0.7)"],
  V3: ["v_Position.xyw"],
  M2: ["mat2(x, 0.5, -0.6, y)"],
  I: ["3", "int(gl_FragCoord.x / 8.0)", "(2 - int(gl_FragCoord.y / 4.0))"],
  B: ["true", "(x > 0.0)", "(y < 0.0)"],
};

/** With `anyTypes`, a part now and then has the wrong type. */
export function randomExpression(type: string, depth: number, anyTypes = false) {
  if (depth === 0) return fc.constantFrom(...LEAVES[type]);
  const partOf = (wanted) =>
    fc
      .constantFrom(
        ...Array(anyTypes ? 20 : 1).fill(wanted),
        ...(anyTypes ? Object.keys(LEAVES) : []),
      )
      .chain((chosen) => randomExpression(chosen, depth - 1, anyTypes));
  return fc.constantFrom(...RECIPES[type]).chain((recipe: string) => {
    const pieces = recipe.split(/\b(F|V2|V3|M2|I|B)\b/);
    const parts = pieces.map((piece, index) => (index % 2 ? partOf(piece) : fc.constant(piece)));
    return fc.tuple(...parts).map((texts) => texts.join(""));
  });
}
