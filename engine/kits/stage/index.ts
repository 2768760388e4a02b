// What every kit stands on, inside the sandbox. Rigs import it as "#stage"; students cannot.
// Its state is at module level because a context holds one game and is then thrown away.
export { randomNumbersTaken } from "./chance";
export { toColor, type Color } from "./color";
export { warnOnce } from "./console";
export { forgive } from "./forgive";
export { idOf } from "./identity";
export { describeWith, inspect } from "./inspect";
export {
  hasFile,
  imageSize,
  mediaName,
  nearestPicture,
  repositoryFacts,
  soundSeconds,
} from "./library";
export { currentTick, startGame } from "./loop";
export {
  cue,
  drawRect,
  drawShader,
  drawSprite,
  drawText,
  ignoreKey,
  stampOf,
  useHitShape,
  type Stamp,
} from "./painter";
export { requireNumber, StudentMistake, Unsupported } from "./student-mistake";
