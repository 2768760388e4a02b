import { Text } from "pixi.js";
import type { TextCommand } from "../../engine/core/frame";

const FONT = "Atkinson Hyperlegible Next";
const ANCHORS = { left: 0, center: 0.5, right: 1 };
const LINE_HEIGHT = 1.2;
/** The longest side, in pixels, that a text is drawn with before it is scaled. */
const LONGEST_SIDE = 4096;

/** A game that cannot get the font is still playable in another. */
export async function loadGameFont(): Promise<void> {
  await document.fonts.load(`16px "${FONT}"`).catch(() => {});
}

/** Pixi's texts, kept while they stay on screen, since making one is slow. */
export class Lettering {
  private previous = new Map<string, Text[]>();
  private current = new Map<string, Text[]>();

  /** `zoom` is the number of the display's pixels to one of the game's. */
  viewOf(command: TextCommand, zoom: number): Text | undefined {
    const { text, size, color, align, bold, outlineColor } = command;
    if (size <= 0) return undefined;
    const key = JSON.stringify([text, size, color, align, bold, outlineColor, zoom]);
    const view = this.previous.get(key)?.pop() ?? makeText(command, zoom);
    this.current.set(key, [...(this.current.get(key) ?? []), view]);
    view.position.set(command.x, command.y);
    return view;
  }

  /** Call after each frame. */
  dropUnused(): void {
    for (const view of [...this.previous.values()].flat()) view.destroy();
    [this.previous, this.current] = [this.current, new Map<string, Text[]>()];
  }

  destroy(): void {
    this.dropUnused();
    this.dropUnused();
  }
}

function makeText(command: TextCommand, zoom: number): Text {
  const { text, size, color, align, bold, outlineColor } = command;
  const lines = text.split("\n");
  const longestSide = size * Math.max(lines.length, ...lines.map((line) => 0.6 * line.length));
  // Drawn at its size on the display, and scaled back into the game's pixels, text stays sharp.
  const scale = Math.min(zoom, LONGEST_SIDE / longestSide);
  const fontSize = Math.max(1, size * scale);
  return new Text({
    text,
    anchor: { x: ANCHORS[align], y: 0.5 },
    scale: size / fontSize,
    style: {
      fontFamily: [FONT, "sans-serif"],
      fontSize,
      fontWeight: bold ? "800" : "600",
      lineHeight: fontSize * LINE_HEIGHT,
      padding: Math.ceil(fontSize / 8),
      fill: color,
      align,
      ...(outlineColor !== null && {
        stroke: { color: outlineColor, width: fontSize / 6, join: "round" },
      }),
    },
  });
}
