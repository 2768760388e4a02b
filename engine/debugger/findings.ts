// What the Worker finds out about a sprite, a shader's pixel, a line or a value, as plain data.
import type { Location } from "../core/fault";
import type { Point, ShaderCommand, Size } from "../core/frame";
import { probePixel, type PixelValue } from "../glsl/probe";
import { isBasic } from "../glsl/types";
import type { Files } from "../sandbox/pack";
import { drawnBy, lastChanges } from "../trace/changes";
import { isObject, type Position, type Step } from "../trace/step";
import type { Trace } from "../trace/trace";
import { shortened } from "../trace/values";
import type { LineValue } from "./annotations";
import { runOf, shownValuesOf, type Run } from "./moment";

export interface SpriteFinding {
  kind: "sprite";
  name: string;
  drawnBy?: Run;
  changedBy: Run[];
}

export interface PixelFinding {
  kind: "pixel";
  file: string;
  pixel: Point;
  /** From 0 to 255. Left out if the shader does not compile. */
  color?: number[];
  values: LineValue[];
}

export interface LineFinding extends Location {
  kind: "line";
  ticks: number[];
  /** False for a comment, a bracket, or code that is not traced. */
  canRun: boolean;
}

export interface PlotFinding {
  kind: "plot";
  name: string;
  /** In the order of their ticks. True is 1, and anything that is no number is NaN. */
  points: { tick: number; value: number }[];
}

export type Finding = SpriteFinding | PixelFinding | LineFinding | PlotFinding;

export function aboutSprite(trace: Trace, { tick, index }: Position, name: string): SpriteFinding {
  const drawing = drawnBy(trace, tick, index);
  const changedBy = lastChanges(trace, tick, index).map(runOf);
  return { kind: "sprite", name, drawnBy: drawing && runOf(drawing), changedBy };
}

export function aboutPixel(
  quad: ShaderCommand,
  where: { files: Files; screen: Size; pixel: Point },
): PixelFinding {
  const { color, values = [] } = probePixel(quad, where) ?? {};
  const file = quad.fragment;
  const shown = values.map((value): LineValue => {
    const { line, name } = value;
    const role = name === "if" ? "test" : name === "return" ? "result" : "read";
    return { file, line, name, shown: showPixelValue(value), role };
  });
  return { kind: "pixel", file, pixel: where.pixel, color, values: shown };
}

function showPixelValue({ type, numbers }: PixelValue): string {
  const isBool = isBasic(type) && type.base === "bool";
  const parts = numbers.map((one) => String(isBool ? one !== 0 : Number(one.toPrecision(3))));
  return shortened(parts.length === 1 ? parts[0] : `(${parts.join(", ")})`);
}

export function aboutLine(trace: Trace, { file, line }: Location): LineFinding {
  const canRun = trace.sites.some((site) => site.file === file && site.line === line);
  return { kind: "line", file, line, canRun, ticks: trace.ticksOf({ file, line }) };
}

/** One of a step's values on every tick that the traces hold. A property is followed on its own object. */
export function aboutValue(traces: Trace[], step: Step, value: number): PlotFinding {
  const { name, event } = shownValuesOf(step)[value];
  const owner = isObject(event.object) ? event.object : undefined;
  const byTick = new Map(
    traces.flatMap((trace) =>
      trace.valuesOf(event.site, owner).map(({ tick, value: held }) => {
        return [
          tick,
          typeof held === "number" || typeof held === "boolean" ? Number(held) : NaN,
        ] as const;
      }),
    ),
  );
  const points = [...byTick].map(([tick, held]) => ({ tick, value: held }));
  points.sort((first, second) => first.tick - second.tick);
  return { kind: "plot", name, points };
}
