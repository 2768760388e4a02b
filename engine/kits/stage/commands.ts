// Drawing by whole commands, for rigs and for what a kit draws seldom.
import type { RectCommand, SpriteCommand, TextCommand } from "../../core/frame";
import { paintRect, paintSprite, paintText } from "./painter";

export function drawSprite(sprite: Omit<SpriteCommand, "kind">): void {
  const { id, alpha, x, y, width, height, image, animation, rotation } = sprite;
  paintSprite(id, alpha, x, y, width, height, image, animation, rotation);
}

export function drawRect(rect: Omit<RectCommand, "kind">): void {
  const { id, alpha, x, y, width, height, color } = rect;
  paintRect(id, alpha, x, y, width, height, color);
}

export function drawText(command: Omit<TextCommand, "kind">): void {
  const { id, alpha, x, y, text, size, color, align, bold, outlineColor } = command;
  paintText(id, alpha, x, y, text, size, color, align, bold, outlineColor);
}
