import { signal } from "@preact/signals";
import { createStore, get, update, type UseStore } from "idb-keyval";
import type {
  ChangeOutcome,
  EarlierVersion,
  WorkChange,
} from "../../autograder/publish/site/protocol";
import { UserError } from "../../engine/core/fault";
import type { Library } from "../site/library";
import { applyChange, parseBrowserWork, type BrowserWork } from "./browser-work";
import type { StoredWork, WorkStore } from "./store";

const NAME = "arcade-workbench";

/** Work in the browser's own database. What that refuses stays in this tab, and is tried again. */
export class BrowserStore implements WorkStore {
  readonly place = "in this browser";
  readonly mayBeCleared = signal(false);

  private database?: UseStore;
  private readonly tabs: BroadcastChannel;
  private unstored: WorkChange[] = [];
  private refusal?: unknown;
  private hasAskedToPersist = false;

  constructor(private readonly library: Library) {
    this.tabs = new BroadcastChannel(`${NAME}:${library.id}`);
  }

  async read(): Promise<StoredWork> {
    const [{ stubs }, { work, refusal }] = await Promise.all([this.library.pack(), this.load()]);
    const trouble = refusal === undefined ? undefined : explain(refusal);
    return { files: { ...stubs, ...work.files }, assets: work.assets, notes: [], trouble };
  }

  async earlierVersions(): Promise<EarlierVersion[]> {
    return (await this.load()).work.earlier;
  }

  async apply(change: WorkChange): Promise<ChangeOutcome> {
    const { stubs } = await this.library.pack();
    let outcome: ChangeOutcome = {};
    const changed = (text?: string): string => {
      const work = parseBrowserWork(text);
      this.catchUp(work, stubs);
      outcome = applyChange(work, change, stubs);
      return JSON.stringify(work);
    };
    try {
      // One transaction reads and writes, so that two tabs cannot overwrite each other.
      await update(this.library.id, changed, this.open());
      [this.unstored, this.refusal] = [[], undefined];
      this.tabs.postMessage(null);
    } catch (error) {
      if (!outcome.conflict) this.unstored.push(change);
      this.refusal = error ?? null;
    }
    return outcome;
  }

  follow(onChange: () => void): () => void {
    this.tabs.onmessage = onChange;
    // Another tab may have saved while nobody was following.
    onChange();
    return () => (this.tabs.onmessage = null);
  }

  private async load(): Promise<{ work: BrowserWork; refusal: unknown }> {
    const { stubs } = await this.library.pack();
    let work = parseBrowserWork(undefined);
    let { refusal } = this;
    try {
      const text = await get<string>(this.library.id, this.open());
      work = parseBrowserWork(text);
      if (text !== undefined) void this.askToPersist();
    } catch (error) {
      refusal = error;
    }
    this.catchUp(work, stubs);
    return { work, refusal };
  }

  /** Only once there is work to lose, since Firefox puts the question to the student. */
  private async askToPersist(): Promise<void> {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    try {
      this.mayBeCleared.value = !(await navigator.storage.persist());
    } catch {
      // A site without HTTPS cannot even ask.
      this.mayBeCleared.value = true;
    }
  }

  private open(): UseStore {
    return (this.database ??= createStore(NAME, "work"));
  }

  private catchUp(work: BrowserWork, stubs: StoredWork["files"]): void {
    for (const change of this.unstored) {
      if (applyChange(work, change, stubs).conflict && change.type === "save") {
        const files = { [change.path]: change.text };
        applyChange(work, { type: "replace", files, assets: {} }, stubs);
      }
    }
  }
}

function explain(refusal: unknown): string {
  const isFull = (refusal as Error | null)?.name === "QuotaExceededError";
  const cause =
    refusal instanceof UserError
      ? refusal.message
      : `This browser's storage is ${isFull ? "full" : "blocked"}.`;
  return `${cause} What you save now lasts only until this tab closes: download the zip to keep it.`;
}
