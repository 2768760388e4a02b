import type { Clip } from "../../../../engine/core/clip";
import type { Size, TextCommand } from "../../../../engine/core/frame";
import type { Mark } from "../../../../engine/core/marks";
import type { Assets } from "../../../../engine/core/media";
import { decodePng, type Bitmap } from "../../../../engine/core/png";
import { textBox } from "../../../../engine/core/text-box";
import { placeMarks } from "../mark-layout";
import { Raster } from "./raster";

/** In the game's pixels: a clip rounds its numbers. */
const SLACK = 1;
const MISSING_PICTURE = { color: 0x888888, alpha: 0.5 };

/** Paints the last frame of a clip, with its marks, as a PNG file. */
export class StillPainter {
  private readonly bitmaps = new WeakMap<Uint8Array, Bitmap | undefined>();

  constructor(
    private readonly screen: Size,
    private readonly given: Assets,
  ) {}

  paint({ frames, marks, pictures }: Clip, heartbeat: () => void = () => {}): Uint8Array {
    const raster = new Raster(this.screen);
    const assets = { ...this.given, ...pictures };
    for (const command of frames[frames.length - 1].commands) {
      heartbeat();
      if (command.kind === "text") raster.text(command, command.alpha);
      else if (command.kind === "rect") raster.rect(command, command.color, command.alpha);
      else {
        const bitmap = this.bitmapOf(assets[`${command.image}.png`]);
        if (bitmap) raster.sprite(command, bitmap);
        else raster.rect(command, MISSING_PICTURE.color, MISSING_PICTURE.alpha);
      }
    }
    const texts = frames[frames.length - 1].commands.filter((it) => it.kind === "text");
    const fitted = marks.map((mark) => aroundLetters(mark, texts, raster));
    for (const mark of placeMarks(fitted, this.screen)) raster.mark(mark);
    return raster.png();
  }

  private bitmapOf(png: Uint8Array | undefined): Bitmap | undefined {
    if (png && !this.bitmaps.has(png)) this.bitmaps.set(png, decodePng(png));
    return png && this.bitmaps.get(png);
  }
}

/** A mark on a text, or on a part of one, must not run through the letters as they are painted here. */
function aroundLetters(mark: Mark, texts: TextCommand[], raster: Raster): Mark {
  if (mark.shape !== "box") return mark;
  const text = texts.find((it) => {
    const { x, y, width, height } = textBox(it);
    const isAcross = mark.x >= x - SLACK && mark.x + mark.width <= x + width + SLACK;
    return (
      it.size > 0 && isAcross && Math.abs(mark.y - y) + Math.abs(mark.height - height) <= SLACK
    );
  });
  if (!text) return mark;
  const [stretch, margin] = [raster.stretchOf(text.size), text.size / 4];
  return {
    ...mark,
    x: text.x + (mark.x - text.x) * stretch - margin,
    y: mark.y - margin,
    width: mark.width * stretch + 2 * margin,
    height: mark.height + 2 * margin,
  };
}
