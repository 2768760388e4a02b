// Reads a beam's colour and shape from its pixels.
import type { Size } from "arcade-workbench/checks";

/** RGBA, top row first, with straight alpha. */
export interface Pixels extends Size {
  data: Uint8ClampedArray;
}

export type Rgb = [red: number, green: number, blue: number];

/** Fainter than this, out of 255, is not seen against the sea. */
export const FAINTEST = 24;

export function peakAlpha({ data }: Pixels): number {
  let peak = 0;
  for (let at = 3; at < data.length; at += 4) peak = Math.max(peak, data[at]);
  return peak;
}

/**
 * The colour in the beam's body that is nearest to `wanted`, and how far off it is, from 0 to 1.
 * Brightness is left out, since a shader may shade its beam or give it a white core.
 */
export function nearestColour(pixels: Pixels, wanted: Rgb): { colour: Rgb; error: number } {
  const { data } = pixels;
  const body = 0.4 * peakAlpha(pixels);
  const full = Math.max(1, ...wanted);
  let best: { colour: Rgb; error: number } = { colour: [0, 0, 0], error: Infinity };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < body) continue;
    const colour: Rgb = [data[at], data[at + 1], data[at + 2]];
    const brightness = Math.max(...colour);
    const gaps = colour.map((part, index) => Math.abs(part / brightness - wanted[index] / full));
    const error = brightness < FAINTEST ? 1 : Math.max(...gaps);
    if (error < best.error) best = { colour, error };
  }
  return best;
}

export type Shape =
  | { flaw: "invisible" | "solid" | "one-sided" | "split" | "outside" | "not a sine" }
  /** `amplitude` is a share of the beam's length, and `waves` is how many fit along it. */
  | { flaw?: undefined; amplitude: number; waves: number };

interface Column {
  /** From -0.5 to 0.5. */
  x: number;
  /** The middle of the brightest rows, from 0 at the top to 1 at the bottom. */
  y: number;
  /** Whether the brightest rows form one band. */
  isOneBand: boolean;
  /** The alpha of the top and the bottom row, as shares of the brightest. */
  rims: [top: number, bottom: number];
}

function columnsOf({ data, width, height }: Pixels): Column[] {
  const columns: Column[] = [];
  for (let x = 0; x < width; x++) {
    const alphas = Array.from({ length: height }, (_, y) => data[(y * width + x) * 4 + 3]);
    const peak = Math.max(...alphas);
    if (peak < FAINTEST) continue;
    const isBright = (alpha: number): boolean => alpha >= 0.97 * peak;
    const [top, bottom] = [alphas.findIndex(isBright), alphas.findLastIndex(isBright)];
    columns.push({
      x: (x + 0.5) / width - 0.5,
      y: (top + bottom + 1) / 2 / height,
      isOneBand: alphas.slice(top, bottom).every((alpha) => alpha >= 0.7 * peak),
      rims: [alphas[0] / peak, alphas[height - 1] / peak],
    });
  }
  return columns;
}

/** `thickness` is the quad's height as a share of its length. */
export function shapeOf(pixels: Pixels, thickness: number): Shape {
  const columns = columnsOf(pixels);
  const share = (test: (column: Column) => boolean): number =>
    columns.filter(test).length / columns.length;
  if (columns.length === 0) return { flaw: "invisible" };
  if (columns.length < 0.6 * pixels.width) return { flaw: "outside" };
  if (share(({ isOneBand }) => !isOneBand) > 0.3) return { flaw: "split" };
  const fades = [0, 1].filter((rim) => columns.some(({ rims }) => rims[rim] < 0.85));
  if (fades.length < 2) return { flaw: fades.length === 0 ? "solid" : "one-sided" };

  const ys = columns.map(({ y }) => y);
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const amplitude = ((high - low) / 2) * thickness;
  if (high - low < 2 / pixels.height) return { amplitude: 0, waves: 0 };
  const { waves, fit } = bestSine(columns);
  // A square wave fits a sine by 0.81, as a tapering sine may, but is never in mid-swing.
  const isSquare = share(({ y }) => Math.abs(y - (low + high) / 2) <= (high - low) / 6) < 0.08;
  if (fit >= (isSquare ? 0.87 : 0.65)) return { amplitude, waves };
  return { flaw: share(({ rims }) => rims.includes(1)) > 0.6 ? "outside" : "not a sine" };
}

const SEARCH = { fewest: 0.25, most: 90, step: 0.2 };

/** The sine that is most like the columns, and the share of their variance that it explains. */
function bestSine(columns: Column[]): { waves: number; fit: number } {
  const mean = columns.reduce((sum, { y }) => sum + y, 0) / columns.length;
  const variance = columns.reduce((sum, { y }) => sum + (y - mean) ** 2, 0);
  let best = { waves: 0, fit: 0 };
  // Each column's angle grows by a fixed turn from one try to the next, which spares the sines.
  const arrows = columns.map(({ x, y }) => {
    const [angle, turn] = [SEARCH.fewest, SEARCH.step].map((waves) => 2 * Math.PI * waves * x);
    return {
      y,
      sin: Math.sin(angle),
      cos: Math.cos(angle),
      turnSin: Math.sin(turn),
      turnCos: Math.cos(turn),
    };
  });
  for (let waves = SEARCH.fewest; waves <= SEARCH.most; waves += SEARCH.step) {
    let [withSin, withCos, sinSquared, cosSquared] = [0, 0, 0, 0];
    for (const arrow of arrows) {
      const { y, sin, cos, turnSin, turnCos } = arrow;
      arrow.sin = sin * turnCos + cos * turnSin;
      arrow.cos = cos * turnCos - sin * turnSin;
      withSin += (y - mean) * sin;
      withCos += (y - mean) * cos;
      sinSquared += sin * sin;
      cosSquared += cos * cos;
    }
    // x is symmetrical about 0, so the sine and the cosine can be fitted apart.
    const fit = (withSin ** 2 / sinSquared + withCos ** 2 / cosSquared) / variance;
    if (fit > best.fit) best = { waves, fit };
  }
  return best;
}
