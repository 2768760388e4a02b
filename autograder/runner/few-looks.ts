import type { Frame, ShaderCommand } from "../../engine/core/frame";

/** Every look of a shader is a picture to draw and to store, for each student. */
const LOOKS_PER_SHADER = 8;

/** Each shader keeps a few of its looks, evenly spread, and every quad takes the nearest. */
export function withFewLooks(frames: readonly Frame[]): Frame[] {
  const quads = frames.flatMap(({ commands }) => commands.filter((it) => it.kind === "shader"));
  const nearest = new Map<ShaderCommand, ShaderCommand>();
  for (const fragment of new Set(quads.map((quad) => quad.fragment))) {
    const all = quads.filter((quad) => quad.fragment === fragment);
    const distinct = [...new Map(all.map((quad) => [numbersOf(quad).join(), quad])).values()];
    const kept = spreadOut(distinct);
    for (const quad of all) {
      const distances = kept.map((other) => distance(quad, other));
      const { uniforms, width, height } =
        kept[Math.max(0, distances.indexOf(Math.min(...distances)))];
      const [x, y] = [quad.x + (quad.width - width) / 2, quad.y + (quad.height - height) / 2];
      nearest.set(quad, { ...quad, uniforms, x, y, width, height });
    }
  }
  return frames.map((frame) => ({
    ...frame,
    commands: frame.commands.map((it) => (it.kind === "shader" ? nearest.get(it)! : it)),
  }));
}

/** Takes, again and again, the look that is least like those already taken. */
function spreadOut(looks: ShaderCommand[]): ShaderCommand[] {
  const kept = [looks[0]];
  const gaps = looks.map(() => Infinity);
  while (kept.length < Math.min(LOOKS_PER_SHADER, looks.length)) {
    let furthest = 0;
    for (const [at, look] of looks.entries()) {
      gaps[at] = Math.min(gaps[at], distance(look, kept[kept.length - 1]));
      if (gaps[at] > gaps[furthest]) furthest = at;
    }
    kept.push(looks[furthest]);
  }
  return kept;
}

function numbersOf({ width, height, uniforms }: ShaderCommand): number[] {
  return [width, height, ...Object.values(uniforms).flat()];
}

function distance(one: ShaderCommand, other: ShaderCommand): number {
  const theirs = numbersOf(other);
  return numbersOf(one).reduce((sum, value, at) => sum + Math.abs(value - (theirs[at] ?? 0)), 0);
}
