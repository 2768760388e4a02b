import {
  HASH_LENGTH,
  PAGE_FILE,
  REPLACED_STATUS,
  type Release,
} from "../../autograder/publish/site/offline-protocol";
import { isBusy } from "./busy-host";

const DOWNLOADS_AT_ONCE = 4;

/**
 * One release's files in the browser's cache. A file is kept under its hash, so a new release
 * downloads only what has changed, and cannot write over a file that the old one still serves.
 */
export class OfflineCopy {
  /** What pages are waiting for. The rest of the download gives way to it. */
  private readonly urgent = new Set<Promise<unknown>>();
  private downloading?: Promise<boolean>;

  constructor(
    readonly release: Release,
    /** The address of the site's folder. */
    private readonly home: string,
  ) {}

  /** Which of the release's files an address is, if any. Other sites may stand below this one. */
  fileAt(address: string): string | undefined {
    const [bare] = address.split(/[?#]/);
    if (!bare.startsWith(this.home)) return undefined;
    const file = decoded(bare.slice(this.home.length)) || PAGE_FILE;
    return Object.hasOwn(this.release.hashes, file) ? file : undefined;
  }

  /** This release's file or an error, and never another release's. */
  async serve(file: string): Promise<Response> {
    const kept = await this.open()
      .then((cache) => cache.match(this.keyOf(file), { ignoreVary: true }))
      .catch(() => undefined);
    if (kept) return kept;
    const fetching = this.fetchFile(file, "auto");
    this.urgent.add(fetching);
    const { response, isRight } = await fetching.finally(() => this.urgent.delete(fetching));
    // With the storage full, the site still works online.
    if (isRight) await this.keep(file, response.clone()).catch(() => {});
    // A host that alters what it serves gets no offline copy, but its site must not break.
    if (isRight || !(await this.isReplaced())) return response;
    return new Response(null, { status: REPLACED_STATUS });
  }

  /** Downloads what is missing, and says whether the copy is now whole. */
  complete(): Promise<boolean> {
    this.downloading ??= this.downloadMissing()
      .catch(() => false)
      .finally(() => (this.downloading = undefined));
    return this.downloading;
  }

  /** Whether files are missing that the host will never give again. */
  async isStranded(): Promise<boolean> {
    return (await this.missing()).length > 0 && this.isReplaced();
  }

  /** The copy that has taken this one's place, or else this one. */
  async latest(): Promise<OfflineCopy> {
    const stored = await (await this.open()).match(this.successorKey);
    return stored ? new OfflineCopy((await stored.json()) as Release, this.home) : this;
  }

  /** Lets a release, which may be this one, take this one's place. All other files go. */
  async giveWayTo(release: Release): Promise<OfflineCopy> {
    const [cache, successor] = [await this.open(), new OfflineCopy(release, this.home)];
    await cache.put(this.successorKey, new Response(JSON.stringify(release)));
    const files = Object.keys(release.hashes).map((file) => successor.keyOf(file));
    const ours = new Set([this.successorKey, ...files]);
    const others = (await cache.keys()).filter(({ url }) => !ours.has(url));
    await Promise.all(others.map((key) => cache.delete(key, { ignoreVary: true })));
    return successor;
  }

  private get successorKey(): string {
    return `${this.home}?after=${this.release.id}`;
  }

  private async downloadMissing(): Promise<boolean> {
    const queue = await this.missing();
    const downloadInTurn = async (): Promise<void> => {
      for (let file; (file = queue.shift());) {
        await Promise.allSettled(this.urgent);
        const { response, isRight } = await this.fetchFile(file, "low");
        if (isRight) await this.keep(file, response);
      }
    };
    await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
    return (await this.missing()).length === 0;
  }

  private async missing(): Promise<string[]> {
    const kept = new Set((await (await this.open()).keys()).map(({ url }) => url));
    return Object.keys(this.release.hashes).filter((file) => !kept.has(this.keyOf(file)));
  }

  private async isReplaced(): Promise<boolean> {
    const { response, isRight } = await this.fetchFile(PAGE_FILE, "auto");
    return !isRight && !isBusy(response);
  }

  private async fetchFile(
    file: string,
    priority: RequestPriority,
  ): Promise<{ response: Response; isRight: boolean }> {
    const fetched = await fetch(this.addressOf(file), { cache: "no-cache", priority });
    const bytes = await fetched.arrayBuffer();
    const isRight =
      file === PAGE_FILE
        ? new TextDecoder().decode(bytes).includes(this.release.id)
        : (await hashOf(bytes)) === this.release.hashes[file];
    // Made anew, since some hosts redirect index.html, and a browser shows no page that was.
    const { status, headers } = fetched;
    return { response: new Response(bytes, { status, headers }), isRight: isRight && fetched.ok };
  }

  private async keep(file: string, response: Response): Promise<void> {
    await (await this.open()).put(this.keyOf(file), response);
  }

  private async open(): Promise<Cache> {
    return caches.open(`arcade-workbench:${this.home}`);
  }

  private addressOf(file: string): string {
    return this.home + file.split("/").map(encodeURIComponent).join("/");
  }

  private keyOf(file: string): string {
    return `${this.addressOf(file)}?${this.release.hashes[file]}`;
  }
}

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.slice(0, HASH_LENGTH);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
