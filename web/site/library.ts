import { fromBase64 } from "@exodus/bytes/base64.js";
import { PACK_FILE, PACK_LAYOUT_FILE, PLAYING_FILE } from "../../autograder/catalog/assignment";
import type { CodeSnapshot } from "../../autograder/publish/site/protocol";
import { sameBytes, type Assets } from "../../engine/core/media";
import type { indexMedia } from "../../engine/core/media-index";
import { packForRepository } from "../../engine/sandbox/layout";
import type { GameSetup, Pack } from "../../engine/sandbox/pack";
import type { Art } from "../stage/art";
import { request, requestJson } from "./request";

/** One person's version of a game, with their own pictures and sounds as bytes. */
export type Code = Omit<CodeSnapshot, "assets"> & { assets: Assets };

/** What the site holds for one assignment, each part loaded once and when first needed. */
export class Library {
  private readonly loading = new Map<string, Promise<unknown>>();

  constructor(readonly id: string) {}

  address(file: string): string {
    return `packs/${this.id}/${file}`;
  }

  pack(): Promise<Pack> {
    return this.json<Pack>(PACK_FILE);
  }

  text(file: string): Promise<string> {
    return this.load(file, (response) => response.text());
  }

  solution(): Promise<Code> {
    return requestCode(`solutions/${this.id}.json`);
  }

  /** The readers of pictures and sounds are fetched only for code that brings its own. */
  async setup(code: Code): Promise<GameSetup> {
    const hasOwnMedia = Object.keys({ ...code.assets, ...code.refused }).length > 0;
    const readers = hasOwnMedia ? await import("../../engine/core/media-index") : undefined;
    const pack = await this.json<Pack>(code.compiled ? PLAYING_FILE : PACK_FILE);
    const layout = code.repository && (await this.json<Pick<Pack, "layout">>(PACK_LAYOUT_FILE));
    return setupOf({ ...pack, ...layout }, code, readers?.indexMedia);
  }

  async art(code: Code): Promise<Art> {
    const { pack, media } = await this.setup(code);
    const blob = async (file: string): Promise<Blob> =>
      Object.hasOwn(code.assets, file)
        ? new Blob([new Uint8Array(code.assets[file])])
        : this.load(`assets/${file}`, (response) => response.blob());
    const pictures: Art["pictures"] = new Map();
    await Promise.all(
      Object.keys(media.images).map(async (name) => {
        const picture = await createImageBitmap(await blob(`${name}.png`)).catch(() => undefined);
        if (picture) pictures.set(name, picture);
      }),
    );
    return {
      pictures,
      sounds: media.sounds,
      readSound: async (name) => (await blob(`${name}.wav`)).arrayBuffer(),
      files: { ...code.files, ...pack.given },
    };
  }

  private json<T>(file: string): Promise<T> {
    return this.load(file, (response) => response.json() as Promise<T>);
  }

  private load<T>(file: string, read: (response: Response) => Promise<T>): Promise<T> {
    if (!this.loading.has(file)) {
      const loading = request(this.address(file)).then(read);
      loading.catch(() => this.loading.delete(file));
      this.loading.set(file, loading);
    }
    return this.loading.get(file) as Promise<T>;
  }
}

/** `index` is needed if the code has pictures or sounds of its own. */
export function setupOf(ours: Pack, code: Code, index: typeof indexMedia | undefined): GameSetup {
  const { files, assets, refused, compiled, repository } = code;
  const pack = repository ? packForRepository(ours, files) : ours;
  return {
    pack: { ...pack, compiled: { ...pack.compiled, ...compiled } },
    files,
    media: index?.(assets, pack.media, refused) ?? pack.media,
    repository,
  };
}

export function codeOf({ assets, ...rest }: CodeSnapshot): Code {
  const decoded = Object.entries(assets).map(([path, text]) => [path, fromBase64(text)] as const);
  return { ...rest, assets: Object.fromEntries(decoded) };
}

export async function requestCode(address: string): Promise<Code> {
  return codeOf(await requestJson<CodeSnapshot>(address));
}

export function sameCode(first: Code, second: Code): boolean {
  const textOf = ({ files, notes, refused, repository, assets }: Code): string =>
    JSON.stringify([files, notes, refused, repository, Object.keys(assets)]);
  return (
    textOf(first) === textOf(second) &&
    Object.entries(first.assets).every(([file, bytes]) => sameBytes(bytes, second.assets[file]))
  );
}
