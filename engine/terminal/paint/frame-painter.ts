import { isBaked } from "../../core/clip";
import { resampled } from "../../core/clip-pictures";
import type {
  DrawCommand,
  Frame,
  Point,
  ShaderCommand,
  Size,
  SpriteCommand,
  TextCommand,
} from "../../core/frame";
import type { Mark } from "../../core/marks";
import type { Assets } from "../../core/media";
import { collidersIn } from "../../core/hit-shapes";
import type { Swatch } from "../../core/swatch";
import { textBox } from "../../core/text-box";
import { whyHidden, type Canvas } from "../../core/visibility";
import { clamp } from "../color";
import type { Grid } from "../grid";
import { ColorSurface } from "./color-surface";
import { markLabel, markOutline } from "./mark-outline";
import { Pictures } from "./pictures";
import { PlainSurface } from "./plain-surface";
import { Shaders, shaderStamp } from "./shaders";
import { placementOf, type Stamp } from "./stamp";
import { layOutTexts, type PlacedLine } from "./text-layout";
import { centreOf, contains, fitViewport, toPixels, type Viewport } from "./viewport";

export interface PainterOptions {
  /** The game's screen. */
  screen: Size;
  assets: Assets;
  /** By picture, where they are known. Making one decodes the whole picture, which a tiny one spares. */
  swatches?: Record<string, Swatch>;
  /** The game's text files by path, for its shaders. */
  files: Record<string, string>;
  /** Characters alone, as under NO_COLOR. */
  plain: boolean;
  /** Told once about each picture or shader that cannot be shown. */
  onWarning?: (message: string) => void;
}

interface PaintOptions {
  /** The cells to paint. They must hold `pictureSize(screen, 1)`. */
  area: Viewport["area"];
  hitBoxes?: boolean;
  marks?: Mark[];
}

/** Paints any game's frames on a grid. */
export class FramePainter {
  private readonly pictures: Pictures;
  private readonly shaders: Shaders;
  private readonly canvas: Canvas;
  private latest?: { viewport: Viewport; lines: PlacedLine[] };

  constructor(private readonly options: PainterOptions) {
    const warn = options.onWarning ?? (() => {});
    this.pictures = new Pictures(options.assets, warn, options.swatches);
    this.shaders = new Shaders(options, warn);
    this.canvas = { screen: options.screen, swatchOf: (image) => this.pictures.swatch(image) };
  }

  viewport(area: Viewport["area"]): Viewport {
    // Drawings in characters come in one size.
    return fitViewport(this.options.screen, area, this.options.plain ? 1 : Infinity);
  }

  paint(grid: Grid, frame: Frame | undefined, { area, hitBoxes, marks = [] }: PaintOptions): void {
    const viewport = this.viewport(area);
    const { scale } = viewport;
    const surface = new (this.options.plain ? PlainSurface : ColorSurface)(viewport, this.pictures);
    const commands = (frame?.commands ?? []).filter(isVisible);
    const texts: TextCommand[] = [];

    for (const command of commands) {
      if (command.kind === "text") {
        // Text is written last and in legible colours, so what hides it in a browser would not here.
        const hidden = whyHidden(command, { commands }, this.canvas);
        // The layout brings in a text that is only partly on the screen.
        if (!hidden || hidden === "off screen") texts.push(command);
      } else if (command.kind === "rect") surface.rect(command);
      else if (command.kind === "sprite" && !isBaked(command)) surface.sprite(command);
      else {
        const stamp = this.shaderPixels(command, viewport);
        if (stamp) surface.stamp(stamp, { ...placementOf(command, viewport), rotation: 0 });
      }
    }
    for (const collider of hitBoxes ? collidersIn({ commands }, this.options.screen) : []) {
      surface.hitBox(toPixels(collider, scale), collider.hitShape === "circle");
    }
    for (const mark of marks.map((given) => this.aroundPicture(given, commands, viewport))) {
      for (const point of markOutline(mark, viewport)) surface.markPixel(point, mark.role);
      if (mark.label) texts.push(markLabel(mark, viewport));
    }
    surface.copyTo(grid);

    const lines = layOutTexts(texts, viewport);
    for (const line of lines) {
      const under = toPixels(textBox(line.command), scale);
      grid.write(line, line.text, surface.textStyle(line.command, under));
    }
    this.latest = { viewport, lines };
  }

  /** The point of the game that a cell of the last painting shows, and whether it shows one. */
  pointAt(cell: Point): (Point & { inside: boolean }) | undefined {
    if (!this.latest) return undefined;
    const { picture, scale } = this.latest.viewport;
    const { width, height } = this.options.screen;
    // A label is wider here than its button, and may have been moved off it.
    const line = this.latest.lines.find((placed) => contains(placed, cell));
    const { x, y } = line
      ? centreOf(textBox(line.command))
      : { x: (cell.x - picture.x + 0.5) / scale, y: ((cell.y - picture.y) * 2 + 1) / scale };
    return {
      x: clamp(Math.round(x), 0, width - 1),
      y: clamp(Math.round(y), 0, height - 1),
      inside: line !== undefined || contains(picture, cell),
    };
  }

  /** In a clip, a shader's quad is a picture of what it drew. */
  private shaderPixels(quad: ShaderCommand | SpriteCommand, viewport: Viewport): Stamp | undefined {
    if (quad.kind === "shader") return this.shaders.stamp(quad, viewport);
    const baked = this.pictures.bitmap(`${quad.image}.png`);
    if (!baked || quad.width <= 0 || quad.height <= 0) return undefined;
    return shaderStamp(quad, viewport, ({ width, height }) => resampled(baked, width, height));
  }

  /** A tiny picture can be larger than its sprite, and a mark on the sprite must not cut it. */
  private aroundPicture(mark: Mark, commands: DrawCommand[], viewport: Viewport): Mark {
    const sprite = mark.id ? commands.find(({ id }) => id === mark.id) : undefined;
    if (mark.shape !== "box" || sprite?.kind !== "sprite") return mark;
    if (mark.width !== sprite.width || mark.height !== sprite.height) return mark;
    const baked = isBaked(sprite) ? this.shaderPixels(sprite, viewport) : undefined;
    const stamp = baked ?? this.pictures.stamp(sprite, viewport);
    const [width, height] = [stamp.width / viewport.scale, stamp.height / viewport.scale];
    const centre = centreOf(mark);
    return { ...mark, x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  }
}

function isVisible(command: DrawCommand): boolean {
  return command.alpha > 0 && (command.kind === "text" || command.width * command.height !== 0);
}
