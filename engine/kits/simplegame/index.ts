export { HEIGHT, WIDTH, type Position } from "./screen";
export {
  changeImage,
  createElement,
  getImage,
  getPosition,
  getRotationAngle,
  moveByOffset,
  moveToPosition,
  rotateBy,
  type GameElement,
} from "./elements";
export {
  drawBackground,
  drawBackgroundImage,
  drawElement,
  drawTextOnScreen,
  type TextStyle,
} from "./drawing";
export { manageBackgroundMusic, playSoundClip, type MusicAction } from "./sound";
export { cancelCallbackSchedule, scheduleCallbackAfter, scheduleCallbackEvery } from "./schedule";
export { getKeyPressed } from "./keys";
export { runGame } from "./game";
