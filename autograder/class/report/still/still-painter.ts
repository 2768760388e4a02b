import type { Clip } from "../../../../engine/core/clip";
import type { Size } from "../../../../engine/core/frame";
import type { Assets } from "../../../../engine/core/media";
import { decodePng, type Bitmap } from "../../../../engine/core/png";
import { placeMarks } from "../mark-layout";
import { Raster } from "./raster";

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
    for (const mark of placeMarks(marks, this.screen)) raster.mark(mark);
    return raster.png();
  }

  private bitmapOf(png: Uint8Array | undefined): Bitmap | undefined {
    if (png && !this.bitmaps.has(png)) this.bitmaps.set(png, decodePng(png));
    return png && this.bitmaps.get(png);
  }
}
