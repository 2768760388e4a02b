export { forbidChangesInDraw, hasDrawChangedAnything, interceptDraw } from "./phase";
