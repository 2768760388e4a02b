import type { Box, DrawCommand, Frame, Point, Size } from "../../engine/core/frame";

/** The largest size of the game's shape that fits the room, in whole pixels of the display. */
export function fit(screen: Size, room: Size, pixelRatio: number): Size {
  const zoom = Math.min(room.width / screen.width, room.height / screen.height) * pixelRatio;
  const whole = (side: number): number => Math.floor(side * zoom + 1e-6);
  return { width: whole(screen.width), height: whole(screen.height) };
}

/** A command's box before any turning. A text's is an estimate. */
export function boxOf(command: DrawCommand): Box {
  if (command.kind !== "text") {
    const { x, y, width, height } = command;
    const [left, top] = [Math.min(x, x + width), Math.min(y, y + height)];
    return { x: left, y: top, width: Math.abs(width), height: Math.abs(height) };
  }
  const lines = command.text.split("\n");
  const size = Math.max(0, command.size);
  const width = 0.55 * size * Math.max(...lines.map((line) => line.length));
  const height = 1.2 * size * lines.length;
  const before = { left: 0, center: width / 2, right: width }[command.align];
  return { x: command.x - before, y: command.y - height / 2, width, height };
}

/** The frontmost visible thing at a point. */
export function commandAt(frame: Frame, { x, y }: Point): DrawCommand | undefined {
  return frame.commands.findLast((command) => {
    const box = boxOf(command);
    const isInside = x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    return isInside && command.alpha > 0;
  });
}
