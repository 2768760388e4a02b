import { StudentMistake, warnOnce } from "../stage";

export let isInDraw = false;
let changesAreErrors = false;
let changedByDraw = false;
let callDraw = (draw: () => void): void => draw();

export function hasDrawChangedAnything(): boolean {
  return changedByDraw;
}

/** From now on a change that `draw` makes through the kit is an error, which names its line. */
export function forbidChangesInDraw(): void {
  changesAreErrors = true;
}

/** Leaves it to `caller` whether to call the game's `draw` on each tick. */
export function interceptDraw(caller: typeof callDraw): void {
  callDraw = caller;
}

export function runDraw(draw: () => void): void {
  isInDraw = true;
  callDraw(draw);
  isInDraw = false;
}

/** Each function that changes the game calls this, with its own name. */
export function noteChange(name: string): void {
  if (!isInDraw) return;
  changedByDraw = true;
  const message =
    `${name} was called while draw was running, but draw must only draw. ` +
    "Call it from update or onKeyDown, or once at the top of the file.";
  if (changesAreErrors) throw new StudentMistake(message);
  warnOnce(message);
}

/** What the named function would draw now is not seen, since `draw` is not running. */
export function warnOutsideDraw(name: string): void {
  warnOnce(`${name} shows nothing unless it is called from draw, or a function that draw calls.`);
}
