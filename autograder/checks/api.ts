// All of the API but `glsl`, which is large, and is loaded only for checks that import it.
export { API_VERSION } from "./version";
export type { CheckSpec, Evidence, Finding, Grading } from "./grading";
export type { Lab, Play, PlayOptions, Work } from "./lab";
export * as z from "./namespaces/z";

// What a game puts out, and what it is given.
export { TICKS_PER_SECOND } from "../../engine/core/clock";
export { rectsIn, spritesIn, textsIn } from "../../engine/core/frame";
export type {
  Box,
  DrawCommand,
  Frame,
  Point,
  RectCommand,
  ShaderCommand,
  Size,
  SoundCue,
  SpriteCommand,
  TextCommand,
} from "../../engine/core/frame";
export type { Input } from "../../engine/core/input";
export type { Luck } from "../../engine/core/random";
export type { Forgiven } from "../../engine/core/fault";

// Telling the student.
export {
  describeProblem,
  StudentFault,
  type Location,
  type Problem,
} from "../../engine/core/fault";
export { culprit, expected, type Mark } from "../../engine/core/marks";
export { closest } from "../../engine/core/suggest";
export { count } from "../../engine/core/text";

// What a player sees and hears.
export { boundsOf, Visibility, visibleIn, type Hidden } from "./visibility";
export { centreOf, Track, Tracker, type Fit, type TrackingRules } from "./tracking";
export * as audio from "./hearing";
export * as readouts from "./namespaces/readouts";

export * as randomness from "./namespaces/randomness";
export * as stats from "./statistics";
export * as syntax from "./namespaces/syntax";
