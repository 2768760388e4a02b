import type { DrawCommand, Frame, Size, TextCommand } from "./frame";

export type Collider = Exclude<DrawCommand, TextCommand>;

/** A backdrop's edges would pass for walls. One may be a little short of the screen. */
const BACKDROP_SHARE = 0.9;

/** What a view outlines when it shows hit boxes. */
export function collidersIn(frame: Pick<Frame, "commands"> | undefined, screen: Size): Collider[] {
  const isBackdrop = ({ width, height }: Size): boolean =>
    width >= screen.width * BACKDROP_SHARE && height >= screen.height * BACKDROP_SHARE;
  return (frame?.commands ?? [])
    .filter((command) => command.kind !== "text")
    .filter((command) => command.id !== 0 && command.hitShape !== "none" && !isBackdrop(command));
}
