import type { ClipCommand } from "../../../../engine/core/clip";
import type { ClipPlayer } from "../../../../engine/core/clip-player";
import type { Size, TextCommand } from "../../../../engine/core/frame";
import { boundsOf, type Mark } from "../../../../engine/core/marks";

type Pen = CanvasRenderingContext2D;

const FONT = '"Atkinson Hyperlegible Next", system-ui, sans-serif';
const MARK_COLORS = { culprit: "#ff4d6d", expected: "#5df08f" };
/** How much of a mark that lies beyond an edge is brought into view. */
const PEEK = 8;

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
  // Where they overlap, the culprit is on top.
  for (const role of ["expected", "culprit"]) {
    for (const mark of marks.filter((one) => one.role === role)) drawMark(pen, mark, screen);
  }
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

function drawText(pen: Pen, command: Omit<TextCommand, "kind" | "id" | "alpha">): void {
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

function drawMark(pen: Pen, mark: Mark, screen: Size): void {
  const { width, height, ...corner } = boundsOf(mark);
  const x = within(corner.x, Math.min(0, PEEK - width), screen.width - Math.min(width, PEEK));
  const y = within(corner.y, Math.min(0, PEEK - height), screen.height - Math.min(height, PEEK));
  pen.beginPath();
  pen.roundRect(x, y, width, height, mark.shape === "circle" ? Math.abs(width) / 2 : 0);
  outline(pen, MARK_COLORS[mark.role]);
  if (!mark.label) return;
  const size = screen.width / 38;
  const half = mark.label.length * size * 0.29;
  drawText(pen, {
    text: mark.label,
    x: within(x + width / 2, half, screen.width - half),
    y: within(
      mark.role === "culprit" ? y - size * 0.8 : y + height + size * 0.8,
      size,
      screen.height - size,
    ),
    size,
    color: parseInt(MARK_COLORS[mark.role].slice(1), 16),
    align: "center",
    bold: true,
    outlineColor: 0,
  });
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

function within(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
