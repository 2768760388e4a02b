export { auditDrawing, hasDrawChangedAnything } from "./phase";
