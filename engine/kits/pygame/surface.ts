import * as stage from "../stage";
import { catchMisspellings } from "./misspelling";
import { requirePosition, type Position } from "./position";
import { Rect, requireRect } from "./rect";

export interface TextOptions {
  /** The height of the letters in pixels. 24 if left out. */
  size?: number;
  /** White if left out. */
  color?: stage.Color;
  /** Which part of the text is at the position. "center" if left out. */
  align?: "left" | "center" | "right";
}

let makeSurface: (picture: string | null, width: number, height: number) => Surface;

/** A picture, or the screen. `image.load` makes pictures, and `display` is given the screen. */
export class Surface {
  /** The picture's name, or null for the screen. */
  readonly #picture: string | null;
  readonly #width: number;
  readonly #height: number;

  private constructor(picture: string | null, width: number, height: number) {
    if (height === undefined) {
      throw new stage.StudentMistake(
        'A Surface is not made with "new". Load a picture with image.load.',
      );
    }
    this.#picture = picture;
    this.#width = width;
    this.#height = height;
  }

  static {
    makeSurface = (picture, width, height) => new Surface(picture, width, height);
  }

  /** The width in pixels. */
  getWidth(): number {
    return this.#width;
  }

  /** The height in pixels. */
  getHeight(): number {
    return this.#height;
  }

  /** Makes a new rect of this surface's size, with its top left corner at (0, 0). */
  getRect(): Rect {
    return new Rect(0, 0, this.#width, this.#height);
  }

  /**
   * Draws a picture on the screen.
   * @param picture what to draw
   * @param place where its top left corner goes: a Rect, or `[x, y]`
   */
  blit(picture: Surface, place: Rect | Position): void {
    if (this.#picture !== null) this.#refuseToDraw();
    if (!(picture instanceof Surface) || picture.#picture === null) throw notAPicture(picture);
    const rect = place instanceof Rect ? place : rectAt(place);
    const id = stage.idOf(rect === place ? rect : picture);
    const name = picture.#picture;
    stage.paintSprite(id, 1, rect.x, rect.y, picture.#width, picture.#height, name, "", 0);
  }

  /**
   * Paints the screen, or a part of it, in one colour.
   * @param color a name such as "white", a code such as "#ff8700", or `[red, green, blue]`
   * @param area the part to paint; all of it if left out
   */
  fill(color: stage.Color, area: Rect = this.getRect()): void {
    if (this.#picture !== null) this.#refuseToDraw();
    requireRect(area, "The area to fill");
    const { x, y, width, height } = area;
    stage.paintRect(0, 1, x, y, width, height, colorOf(color));
  }

  /**
   * Writes on the screen.
   * @param text what to write
   * @param position where the middle of the text goes, as `[x, y]`
   * @param options its size, colour and alignment
   */
  drawText(text: string, position: Position, options: TextOptions = {}): void {
    if (this.#picture !== null) this.#refuseToDraw();
    const place = requirePosition(position, "The text's position");
    const words = String(text);
    const size = stage.requireNumber(options.size ?? 24, "The text's size");
    const ink = colorOf(options.color ?? "white");
    const align = options.align === "left" || options.align === "right" ? options.align : "center";
    stage.paintText(0, 1, place[0], place[1], words, size, ink, align, true, 0x000000);
  }

  toString(): string {
    return this.#picture === null ? "the screen" : `the picture ${this.#picture}.png`;
  }

  #refuseToDraw(): never {
    throw new stage.StudentMistake(
      `This draws on ${this.toString()}, but only the screen can be drawn on. ` +
        "The screen comes first: surface.blit(picture, rect).",
    );
  }
}

catchMisspellings(Surface);

function colorOf(color: stage.Color): number {
  return stage.colorOf(color) ?? 0xffffff;
}

function rectAt(place: unknown): Rect {
  if (Array.isArray(place)) return new Rect(...requirePosition(place, "The position"), 0, 0);
  throw new stage.StudentMistake(
    `blit needs a Rect or [x, y] to say where, but it was given ${stage.inspect(place, 1)}.`,
  );
}

function notAPicture(value: unknown): stage.StudentMistake {
  let advice = "Load one with image.load.";
  if (value instanceof Rect) advice = "The picture comes first: blit(picture, rect).";
  if (value === undefined) {
    advice =
      "If you looked it up by a key, nothing is stored under that key: print the key to see it.";
  }
  return new stage.StudentMistake(
    `blit needs a picture, but it was given ${stage.inspect(value, 1)}. ${advice}`,
  );
}

export function screenSurface(width: number, height: number): Surface {
  return makeSurface(null, width, height);
}

export const image = {
  /**
   * Loads a picture.
   * @param path a PNG file in the assets folder, such as "assets/splat.png"
   */
  load(path: string): Surface {
    const name = stage.nearestPicture(stage.mediaName(path, "picture"));
    const { width, height } = stage.imageSize(name);
    return makeSurface(name, width, height);
  },
};
