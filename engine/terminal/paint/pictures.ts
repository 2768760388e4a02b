import type { Size, SpriteCommand } from "../../core/frame";
import type { Assets } from "../../core/media";
import { decodePng, type Bitmap } from "../../core/png";
import { decodeText } from "../../core/text";
import { clamp } from "../color";
import { shrink, type Stamp } from "./stamp";
import type { Viewport } from "./viewport";

/** From this many pixels high, the real picture shows more than a stretched tiny one. */
const ENOUGH_PIXELS = 14;
/** A tiny picture may be drawn this much larger than its sprite, to be legible. */
const MOST_OVERSIZE = 2.5;
const KEPT_STAMPS = 500;
const MISSING: Bitmap = { width: 1, height: 1, data: Uint8ClampedArray.of(255, 0, 255, 255) };

/** A game's pictures, each decoded and scaled once. */
export class Pictures {
  private readonly bitmaps = new Map<string, Bitmap | undefined>();
  private readonly stamps = new Map<string, Stamp>();
  private readonly drawings = new Map<string, string[][]>();

  constructor(
    private readonly assets: Assets,
    private readonly warn: (message: string) => void,
  ) {}

  /** The version of a sprite's picture that reads best at this scale. */
  stamp(sprite: SpriteCommand, { scale, zoom }: Viewport): Stamp {
    const whole = (length: number): number => Math.max(1, Math.round(Math.abs(length) * scale));
    const size = { width: whole(sprite.width), height: whole(sprite.height) };
    const key = `${sprite.image} ${size.width} ${size.height} ${zoom}`;
    if (this.stamps.size > KEPT_STAMPS) this.stamps.clear();
    return remember(
      this.stamps,
      key,
      () => this.tinyStamp(sprite.image, size, zoom) ?? this.realStamp(sprite.image, size),
    );
  }

  /** The rows of a picture's plain-character version, if it has one. */
  drawing({ image, rotation }: SpriteCommand): string[] | undefined {
    const bytes = this.assets[`tiny/${image}.txt`] as Uint8Array | undefined;
    if (!bytes) return undefined;
    const blocks = remember(this.drawings, image, () => {
      const text = decodeText(bytes).replace(/\n+$/, "");
      return text.split("\n\n").map((block) => block.split("\n"));
    });
    return blocks.length === 4 ? blocks[Math.round(rotation / 90) & 3] : blocks[0];
  }

  private tinyStamp(image: string, size: Size, zoom: number): Stamp | undefined {
    const tiny = this.bitmap(`tiny/${image}.png`);
    if (!tiny) return undefined;
    const larger = Object.keys(this.assets).filter((path) => path.startsWith(`tiny/${image}@`));
    const versions = [tiny, ...larger.flatMap((path) => this.bitmap(path) ?? [])];
    versions.sort((one, other) => other.height - one.height);

    const wanted = clamp(tiny.height * zoom, size.height, size.height * MOST_OVERSIZE);
    const oversize = wanted / size.height;
    // Tiles and backdrops must fill their box exactly. Only an oversized picture has some play.
    const play = wanted - size.height >= 1 || wanted < ENOUGH_PIXELS ? 0.2 : 0;
    let best: Stamp | undefined;
    for (const bitmap of versions) {
      const times = Math.max(1, Math.round(wanted / bitmap.height));
      const [width, height] = [bitmap.width * times, bitmap.height * times];
      const miss = Math.abs(height - wanted);
      const sameShape =
        Math.abs(width / height - size.width / size.height) <= (0.5 * width) / height;
      if (miss > wanted * play || !sameShape) continue;
      if (!best || miss < Math.abs(best.height - wanted)) best = { bitmap, width, height };
    }
    if (best || size.height >= ENOUGH_PIXELS || wanted < tiny.height) return best;
    const bitmap = versions.find(({ height }) => height <= wanted) ?? tiny;
    return { bitmap, width: Math.round(size.width * oversize), height: Math.round(wanted) };
  }

  private realStamp(image: string, size: Size): Stamp {
    const real = this.bitmap(`${image}.png`) ?? MISSING;
    const width = Math.min(size.width, real.width);
    const height = Math.min(size.height, real.height);
    const small = width < real.width || height < real.height;
    return { ...size, bitmap: small ? shrink(real, { width, height }) : real };
  }

  private bitmap(path: string): Bitmap | undefined {
    const bytes = this.assets[path] as Uint8Array | undefined;
    return remember(this.bitmaps, path, () => {
      const bitmap = bytes && decodePng(bytes);
      if (bytes && !bitmap) {
        this.warn(`assets/${path} is damaged or too large to show. Save it again as a PNG file.`);
      }
      return bitmap;
    });
  }
}

export function remember<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as T;
}
