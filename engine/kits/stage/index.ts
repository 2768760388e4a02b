// What every kit stands on, inside the sandbox. Rigs import it as "#stage"; students cannot.
// Its state is at module level because a context holds one game and is then thrown away.
export { randomNumbersTaken } from "./chance";
export { colorOf, type Color } from "./color";
export { drawRect, drawSprite, drawText } from "./commands";
export { warnOnce } from "./console";
export { forgive, forgiveThrown } from "./forgive";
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
  ignoreKey,
  paintRect,
  paintShader,
  paintSprite,
  paintText,
  useHitShape,
} from "./painter";
export { remembering } from "./remembering";
export { requireNumber, StudentMistake, Unsupported } from "./student-mistake";
