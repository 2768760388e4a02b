import type { ClipCommand } from "../../../../engine/core/clip";
import type { ClipPlayer } from "../../../../engine/core/clip-player";
import type { Size } from "../../../../engine/core/frame";
import { placeMarks, type Lettering, type PlacedMark } from "../mark-layout";

type Pen = CanvasRenderingContext2D;

const FONT = '"Atkinson Hyperlegible Next", system-ui, sans-serif';

export function paint(
  pen: Pen,
  player: ClipPlayer,
  scene: { screen: Size; pictures: Map<string, ImageBitmap> },
): void {
  const { screen, pictures } = scene;
  const zoom = pen.canvas.width / screen.width;
  pen.reset();
  pen.scale(zoom, zoom);
  pen.fillRect(0, 0, screen.width, screen.height);
  for (const command of player.frame.commands) {
    pen.save();
    pen.globalAlpha = command.alpha;
    draw(pen, command, pictures);
    pen.restore();
  }
  const { marks, pointer } = player;
  for (const mark of placeMarks(marks, screen)) drawMark(pen, mark);
  if (!pointer || !player.keys.includes("click")) return;
  pen.beginPath();
  pen.arc(pointer.x, pointer.y, 8, 0, 2 * Math.PI);
  outline(pen, "#ffffff");
}

function draw(pen: Pen, command: ClipCommand, pictures: Map<string, ImageBitmap>): void {
  if (command.kind === "text") return drawText(pen, command);
  const { x, y, width, height } = command;
  if (command.kind === "rect") {
    pen.fillStyle = cssColor(command.color);
    return pen.fillRect(x, y, width, height);
  }
  const picture = pictures.get(command.image);
  pen.translate(x + width / 2, y + height / 2);
  pen.rotate((command.rotation * Math.PI) / 180);
  pen.scale(width, height);
  pen.fillStyle = "#88888880";
  if (picture) pen.drawImage(picture, -0.5, -0.5, 1, 1);
  else pen.fillRect(-0.5, -0.5, 1, 1);
}

function drawText(pen: Pen, command: Lettering): void {
  const { x, y, text, size, color, align, bold, outlineColor } = command;
  if (size <= 0) return;
  pen.font = `${bold ? 800 : 600} ${size}px ${FONT}`;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillStyle = cssColor(color);
  pen.strokeStyle = cssColor(outlineColor ?? 0);
  pen.lineWidth = size / 6;
  pen.lineJoin = "round";
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    const middle = y + (at - (lines.length - 1) / 2) * size * 1.2;
    if (outlineColor !== null) pen.strokeText(line, x, middle);
    pen.fillText(line, x, middle);
  }
}

function drawMark(pen: Pen, { x, y, width, height, isRound, color, label }: PlacedMark): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, isRound ? Math.abs(width) / 2 : 0);
  outline(pen, cssColor(color));
  if (label) drawText(pen, label);
}

function outline(pen: Pen, color: string): void {
  for (const [style, width] of [
    ["#000000", 8],
    [color, 4],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
