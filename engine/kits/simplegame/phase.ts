import { Slip, warnOnce } from "../stage";

/** A rehearsal is a call of `draw` whose drawing is thrown away. */
let phase: "logic" | "rehearsal" | "drawing" = "logic";
let audited = false;
let changedByDraw = false;

export function hasDrawChangedAnything(): boolean {
  return changedByDraw;
}

/** From now on a change made by `draw` is an error, and each frame is rehearsed first. */
export function auditDrawing(): void {
  audited = true;
}

export function runDraw(draw: () => void): void {
  if (audited) {
    phase = "rehearsal";
    draw();
  }
  phase = "drawing";
  draw();
  phase = "logic";
}

/** Each function that changes the game calls this, with its own name. */
export function noteChange(name: string): void {
  if (phase === "logic") return;
  changedByDraw = true;
  const message =
    `${name} was called while draw was running, but draw must only draw. ` +
    "Call it from update or onKeyDown, or once at the top of the file.";
  if (audited) throw new Slip(message);
  warnOnce(message);
}

/** Whether what the named function draws now will be seen. */
export function isDrawing(name: string): boolean {
  if (phase === "logic") {
    warnOnce(`${name} shows nothing unless it is called from draw, or a function that draw calls.`);
  }
  return phase === "drawing";
}
