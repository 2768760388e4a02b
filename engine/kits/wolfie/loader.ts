import { didYouMean } from "../../core/suggest";
import { hasFile, imageSize, inspect, mediaName, StudentMistake, soundSeconds } from "../stage";

const MAX_KEYS_NAMED = 8;

export interface Animation {
  /** The names of its pictures, in order. */
  pictures: string[];
  ticksPerPicture: number;
  /** Whether it loops when `play` is not told. */
  repeat?: boolean;
  /** A sound that plays when a sprite changes to this animation. */
  sound?: string;
}

/** A sprite's animations, by name. All its pictures have one size. */
export type Spritesheet = Record<string, Animation>;

interface ShaderFiles {
  vertex: string;
  fragment: string;
}

/** Things of one kind, each under the key that it was loaded with. */
export class Shelf<Item> extends Map<string, Item> {
  constructor(private readonly kind: string) {
    super();
  }

  find(key: string): Item {
    const item = this.get(key);
    if (item !== undefined) return item;
    const keys = [...this.keys()];
    const choice =
      keys.length > 0 ? `, or use one of: ${keys.slice(0, MAX_KEYS_NAMED).join(", ")}` : "";
    const advice = didYouMean(String(key), keys) || ` Load it in loadScene${choice}.`;
    throw new StudentMistake(`No ${this.kind} has the key ${inspect(key)}.${advice}`);
  }
}

export const loaded = {
  images: new Shelf<string>("image"),
  spritesheets: new Shelf<Spritesheet>("spritesheet"),
  sounds: new Shelf<string>("sound"),
  shaders: new Shelf<ShaderFiles>("shader"),
};

/** A scene's `load`. What is loaded is ready at once, and stays for later scenes. */
export const loader = {
  image(key: string, path: string): void {
    const name = mediaName(path, "picture");
    imageSize(name);
    loaded.images.set(key, name);
  },

  spritesheet(key: string, sheet: Spritesheet): void {
    for (const { pictures, sound } of Object.values(sheet)) {
      pictures.forEach(imageSize);
      if (sound) soundSeconds(sound);
    }
    loaded.spritesheets.set(key, sheet);
  },

  audio(key: string, path: string): void {
    const name = mediaName(path, "sound");
    soundSeconds(name);
    loaded.sounds.set(key, name);
  },

  /** The paths start in the assignment's folder. */
  shader(key: string, vertex: string, fragment: string): void {
    const missing = [vertex, fragment].filter((path) => !hasFile(path));
    if (missing.length > 0)
      throw new StudentMistake(`There is no shader file ${inspect(missing[0])}.`);
    loaded.shaders.set(key, { vertex, fragment });
  },
};
