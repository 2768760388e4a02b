import type { Size, SpriteCommand } from "../../core/frame";
import type { Assets } from "../../core/media";
import { pngSize } from "../../core/media-files";
import { decodePng, type Bitmap } from "../../core/png";
import { swatchOf, type Swatch } from "../../core/swatch";
import { decodeText } from "../../core/text";
import { remember } from "./remember";
import { shrink, snap, type Stamp } from "./stamp";
import type { Viewport } from "./viewport";

/** From this many pixels high, the real picture shows more than a stretched tiny one. */
const ENOUGH_PIXELS = 24;
/** A tiny picture may be drawn this much larger than its sprite, to be legible. */
const MAX_OVERSIZE = 3;
/** The share by which a crisp version may differ from the size that is wanted. */
const LEEWAY = 0.2;
const KEPT_STAMPS = 500;
const MISSING: Bitmap = { width: 1, height: 1, data: Uint8ClampedArray.of(255, 0, 255, 255) };

/** Outlasts a painter, so that a rehearsal's work is kept and a restart decodes only what changed. */
const decoded = new WeakMap<Uint8Array, Bitmap | undefined>();

/** A game's pictures, each decoded and scaled once. */
export class Pictures {
  private readonly bitmaps = new Map<string, Bitmap | undefined>();
  private readonly stamps = new Map<string, Stamp>();
  private readonly swatches = new Map<string, Swatch | undefined>();
  private readonly drawings = new Map<string, string[][]>();

  constructor(
    private readonly assets: Assets,
    private readonly warn: (message: string) => void,
    private readonly knownSwatches: Record<string, Swatch> = {},
  ) {}

  /** The version of a sprite's picture that reads best at this scale. */
  stamp(sprite: SpriteCommand, viewport: Viewport): Stamp {
    const { scale, zoom } = viewport;
    const whole = (length: number): number => Math.max(1, snap(Math.abs(length) * scale));
    const size = { width: whole(sprite.width), height: whole(sprite.height) };
    const key = `${sprite.image} ${size.width} ${size.height} ${zoom}`;
    if (this.stamps.size > KEPT_STAMPS) this.stamps.clear();
    return remember(
      this.stamps,
      key,
      () => this.tinyStamp(sprite, size, viewport) ?? this.realStamp(sprite.image, size),
    );
  }

  swatch(image: string): Swatch | undefined {
    if (Object.hasOwn(this.knownSwatches, image)) return this.knownSwatches[image];
    return remember(this.swatches, image, () => {
      const bitmap = this.bitmap(`${image}.png`);
      return bitmap && swatchOf(bitmap);
    });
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

  private tinyStamp(
    sprite: SpriteCommand,
    size: Size,
    { scale, zoom }: Viewport,
  ): Stamp | undefined {
    const { image } = sprite;
    const tiny = this.bitmap(`tiny/${image}.png`);
    if (!tiny) return undefined;
    const larger = Object.keys(this.assets).filter((path) => path.startsWith(`tiny/${image}@`));
    const versions = [tiny, ...larger.flatMap((path) => this.bitmap(path) ?? [])];
    versions.sort((one, other) => other.height - one.height);

    const isTrue = (side: keyof Size): boolean =>
      Math.abs(tiny[side] - (sprite[side] * scale) / zoom) <= 0.5;
    // A picture drawn to its true size may be a tile or a backdrop, and must fill its box exactly.
    const exact = (isTrue("width") && isTrue("height")) || this.isDistorted(sprite);
    const wanted = exact ? size : legibleSize(tiny, size, zoom);
    const miss = ({ height }: Size): number => Math.abs(height - wanted.height);
    const [best] = versions
      .map((bitmap) => {
        const times = Math.max(1, Math.round(wanted.height / bitmap.height));
        return { bitmap, width: bitmap.width * times, height: bitmap.height * times };
      })
      .sort((one, other) => miss(one) - miss(other));
    if (miss(best) <= (exact ? 0 : wanted.height * LEEWAY))
      return exact ? { ...best, ...size } : best;
    if (size.height >= ENOUGH_PIXELS || wanted.height < tiny.height) return undefined;
    return { ...wanted, bitmap: versions.find(({ height }) => height <= wanted.height) ?? tiny };
  }

  /** Whether the game scales the picture more in one direction than in the other. */
  private isDistorted({ image, width, height }: SpriteCommand): boolean {
    const real = pngSize(this.assets[`${image}.png`] ?? new Uint8Array());
    return real !== undefined && Math.abs(width / height / (real.width / real.height) - 1) > LEEWAY;
  }

  private realStamp(image: string, size: Size): Stamp {
    const real = this.bitmap(`${image}.png`) ?? MISSING;
    const width = Math.min(size.width, real.width);
    const height = Math.min(size.height, real.height);
    const small = width < real.width || height < real.height;
    return { ...size, bitmap: small ? shrink(real, { width, height }) : real };
  }

  bitmap(path: string): Bitmap | undefined {
    const bytes = this.assets[path] as Uint8Array | undefined;
    return remember(this.bitmaps, path, () => {
      const bitmap = bytes && remember(decoded, bytes, () => decodePng(bytes));
      if (bytes && !bitmap) {
        this.warn(`assets/${path} is damaged or too large to show. Save it again as a PNG file.`);
      }
      return bitmap;
    });
  }
}

/** A tiny picture grows with the zoom, unless its sprite is far larger or smaller than that. */
function legibleSize(tiny: Size, sprite: Size, zoom: number): Size {
  const touching = Math.min(sprite.width / tiny.width, sprite.height / tiny.height);
  const times = touching * (1 - LEEWAY) > zoom ? touching : Math.min(zoom, touching * MAX_OVERSIZE);
  return { width: Math.floor(tiny.width * times), height: Math.floor(tiny.height * times) };
}
