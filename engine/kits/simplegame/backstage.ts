export { auditDrawing } from "./phase";
