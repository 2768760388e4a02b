import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Assignment } from "../../autograder/catalog/assignment";
import { requireAllowed } from "../../autograder/server/file-rules";
import type {
  ChangeOutcome,
  Replacement,
  WorkChange,
} from "../../autograder/publish/site/protocol";
import { messageOf } from "../../engine/core/fault";
import type { Files, Pack } from "../../engine/sandbox/pack";
import { codeOf, sameCode, type Code } from "../site/library";
import { recallDrafts, rememberDrafts, type Drafts } from "./drafts";
import type { StoredWork, WorkStore } from "./store";

interface Notice {
  text: string;
  isBad?: boolean;
  /** Whether it tells of a version that can be restored. */
  offersVersions?: boolean;
}

/** One assignment's work in a page: what is saved, what is not yet, and where the two have parted. */
export class WorkingCopy {
  /** It changes only when its content does. */
  readonly saved: Signal<Code>;
  readonly drafts: Signal<Drafts>;
  readonly trouble = signal<string>();
  readonly notice = signal<Notice>();
  /** The files that were changed both here and elsewhere. */
  readonly conflicts = computed(() =>
    Object.keys(this.drafts.value).filter((path) => {
      const now = this.saved.value.files[path] as string | undefined;
      return now !== undefined && now !== this.drafts.value[path].base;
    }),
  );

  /** One thing at a time, or a save could be taken for somebody else's change. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The texts that are on their way to the store. */
  private saving: Files = {};
  /** The texts that this page saved, until something else replaces them. */
  private readonly savedHere = new Map<string, string>();

  constructor(
    readonly assignment: Assignment,
    readonly pack: Pack,
    readonly store: WorkStore,
    stored: StoredWork,
  ) {
    this.saved = signal(codeOf(stored));
    this.drafts = signal(recallDrafts(assignment.game.id));
    this.accept(stored);
  }

  /** The student's files: the stubs in their order, then the others. */
  get paths(): string[] {
    return Object.keys({ ...this.saved.value.files, ...this.drafts.value });
  }

  get hasDrafts(): boolean {
    return Object.keys(this.drafts.value).length > 0;
  }

  isGiven(path: string): boolean {
    return Object.hasOwn(this.pack.given, path);
  }

  /** What the editor shows. */
  textOf(path: string): string {
    return (
      this.drafts.value[path]?.text ?? this.saved.value.files[path] ?? this.pack.given[path] ?? ""
    );
  }

  edit(path: string, text: string): void {
    const drafts = this.drafts.peek();
    const base = path in drafts ? drafts[path].base : (this.saved.peek().files[path] ?? null);
    this.setDrafts({ ...drafts, [path]: { text, base } });
  }

  /** Follows changes made elsewhere. Returns a way to stop. */
  follow(): () => void {
    return this.store.follow(() => void this.inTurn(async () => {}));
  }

  /** Saves every draft that is not in conflict. Says whether none is left. */
  async saveAll(): Promise<boolean> {
    const isDone = await this.inTurn(async (saved) => {
      this.notice.value = undefined;
      const drafts = Object.entries(this.drafts.peek());
      this.saving = Object.fromEntries(drafts.map(([path, { text }]) => [path, text]));
      for (const [path, { text, base }] of drafts) {
        if (!(await this.apply({ type: "save", path, text, base })).conflict) saved[path] = text;
      }
    });
    return isDone && !this.hasDrafts;
  }

  /** Ends a conflict. The version that is not chosen is kept as a copy. */
  choose(path: string, version: "mine" | "theirs"): Promise<boolean> {
    return version === "mine"
      ? this.replace({ files: { [path]: this.textOf(path) } }, `Saved your ${path}.`)
      : this.replace({}, `Took the other ${path}.`, [path]);
  }

  /** Puts files in the place of others, and gives up their unsaved text. Copies are kept of all. */
  replace(
    { files = {}, assets = {} }: Partial<Replacement>,
    done: string,
    givenUp: string[] = Object.keys(files),
  ): Promise<boolean> {
    return this.inTurn(async (saved) => {
      const unsaved: Files = {};
      for (const [path, { text }] of Object.entries(this.drafts.peek())) {
        if (givenUp.includes(path) && files[path] !== text) unsaved[path] = text;
      }
      const { keptIn } = await this.apply({ type: "replace", files, assets, unsaved });
      // What was typed meanwhile has no copy, so it stays.
      const drafts = Object.entries(this.drafts.peek());
      this.setDrafts(
        Object.fromEntries(drafts.filter(([path, { text }]) => unsaved[path] !== text)),
      );
      for (const [path, text] of Object.entries(files)) {
        this.savedHere.delete(path);
        if (text !== null) saved[path] = text;
      }
      const what = Object.keys(unsaved).length > 0 ? ", with your unsaved text," : "";
      this.notice.value = keptIn
        ? { text: `${done} What was there${what} is kept in ${keptIn}.`, offersVersions: true }
        : { text: done };
    });
  }

  readonly complain = (error: unknown): void => {
    this.notice.value = { text: messageOf(error), isBad: true };
  };

  private apply(change: WorkChange): Promise<ChangeOutcome> {
    requireAllowed(change, this.assignment);
    return this.store.apply(change);
  }

  /** Runs a task, which notes the texts that it saved, and reads the work again. */
  private inTurn(task: (saved: Files) => Promise<void>): Promise<boolean> {
    const turn = this.queue.then(async () => {
      const saved: Files = {};
      let isDone = true;
      const fail = (error: unknown): undefined => {
        if (isDone) this.complain(error);
        isDone = false;
      };
      await task(saved).catch(fail);
      const stored = await this.store.read().catch(fail);
      // A save may have arrived though its answer was lost.
      for (const [path, text] of Object.entries(this.saving)) {
        if (stored?.files[path] === text) saved[path] = text;
      }
      this.saving = {};
      batch(() => this.settle(saved, stored));
      return isDone;
    });
    this.queue = turn;
    return turn;
  }

  private settle(saved: Files, stored: StoredWork | undefined): void {
    // What was typed while the save was under way now starts from what was saved.
    const drafts = { ...this.drafts.peek() };
    for (const [path, text] of Object.entries(saved)) {
      this.savedHere.set(path, text);
      if (path in drafts) drafts[path] = { ...drafts[path], base: text };
    }
    this.drafts.value = drafts;
    const { files, ...rest } = this.saved.peek();
    if (stored) this.accept(stored);
    else this.setSaved({ ...rest, files: { ...files, ...saved } });
  }

  private accept(stored: StoredWork): void {
    this.trouble.value = stored.trouble;
    this.setSaved(codeOf(stored));
    for (const [path, text] of this.savedHere) {
      if (stored.files[path] === text) continue;
      this.savedHere.delete(path);
      this.notice.value = {
        text: `${path} was changed somewhere else. The version that you saved here is kept.`,
        offersVersions: true,
      };
    }
  }

  private setSaved(code: Code): void {
    if (!sameCode(code, this.saved.peek())) this.saved.value = code;
    this.setDrafts(this.drafts.peek());
  }

  /**
   * A text that is the saved one, or that has gone back to what it started from, is no draft.
   * During a save it is one, since what is saved is about to change.
   */
  private setDrafts(drafts: Drafts): void {
    const { files } = this.saved.peek();
    const differs = ([path, { text, base }]: [string, Drafts[string]]): boolean =>
      path in this.saving || (text !== files[path] && text !== base);
    this.drafts.value = Object.fromEntries(Object.entries(drafts).filter(differs));
    rememberDrafts(this.assignment.game.id, this.drafts.peek());
  }
}
