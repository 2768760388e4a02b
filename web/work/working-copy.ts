import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Assignment } from "../../autograder/assignments/assignment";
import { requireAllowed } from "../../autograder/server/file-rules";
import type { ChangeOutcome, WorkChange } from "../../autograder/server/protocol";
import { messageOf } from "../../engine/core/fault";
import type { Pack } from "../../engine/sandbox/pack";
import { codeOf, sameCode, type Code } from "../site/library";
import { recallDrafts, rememberDrafts, type Drafts } from "./drafts";
import type { EarlierVersion, StoredWork, WorkStore } from "./store";

interface Notice {
  text: string;
  isBad?: boolean;
}

/** One assignment's work in a page: what is saved, what is not yet, and where the two have parted. */
export class WorkingCopy {
  /** It changes only when its content does. */
  readonly saved: Signal<Code>;
  readonly drafts: Signal<Drafts>;
  readonly earlier = signal<EarlierVersion[] | undefined>();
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
      for (const [path, { text, base }] of Object.entries(this.drafts.peek())) {
        if (!(await this.apply({ type: "save", path, text, base })).conflict) saved[path] = text;
      }
    });
    return isDone && !this.hasDrafts;
  }

  /** Ends a conflict. The version that is not chosen is kept as a copy. */
  choose(path: string, version: "mine" | "theirs"): Promise<boolean> {
    const text = this.textOf(path);
    if (version === "mine") return this.replace({ files: { [path]: text } }, `Saved your ${path}.`);
    return this.inTurn(async () => {
      const { keptIn } = await this.giveUpDraft(path);
      this.notice.value = { text: `Took the other ${path}. Yours is kept in ${keptIn}.` };
    });
  }

  /** Puts files in the place of others, or with null removes them. Copies are kept of all. */
  replace(
    { files = {}, assets = {} }: Partial<Record<"files" | "assets", Record<string, string | null>>>,
    done: string,
  ): Promise<boolean> {
    return this.inTurn(async (saved) => {
      const change: WorkChange = { type: "replace", files, assets };
      requireAllowed(change, this.assignment);
      let kept: ChangeOutcome = {};
      for (const [path, { text }] of Object.entries(this.drafts.peek())) {
        if (path in files && files[path] !== text) kept = await this.giveUpDraft(path);
      }
      const keptIn = (await this.apply(change)).keptIn ?? kept.keptIn;
      for (const [path, text] of Object.entries(files)) if (text !== null) saved[path] = text;
      this.notice.value = { text: keptIn ? `${done} What was there is kept in ${keptIn}.` : done };
    });
  }

  readonly complain = (error: unknown): void => {
    this.notice.value = { text: messageOf(error), isBad: true };
  };

  private async giveUpDraft(path: string): Promise<ChangeOutcome> {
    const outcome = await this.apply({ type: "keep", path, text: this.textOf(path) });
    const drafts = { ...this.drafts.peek() };
    delete drafts[path];
    this.setDrafts(drafts);
    return outcome;
  }

  private apply(change: WorkChange): Promise<ChangeOutcome> {
    requireAllowed(change, this.assignment);
    return this.store.apply(change);
  }

  /** Runs a task, which notes the texts that it saved, and reads the work again. */
  private inTurn(task: (saved: Record<string, string>) => Promise<void>): Promise<boolean> {
    const turn = this.queue.then(async () => {
      const saved: Record<string, string> = {};
      let isDone = true;
      const fail = (error: unknown): undefined => {
        if (isDone) this.complain(error);
        isDone = false;
      };
      await task(saved).catch(fail);
      const stored = await this.store.read().catch(fail);
      const { files, ...rest } = this.saved.peek();
      batch(() => {
        // What was typed while the save was under way now starts from what was saved.
        const drafts = { ...this.drafts.peek() };
        for (const path in saved)
          if (path in drafts) drafts[path] = { ...drafts[path], base: saved[path] };
        this.drafts.value = drafts;
        if (stored) this.accept(stored);
        else this.setSaved({ ...rest, files: { ...files, ...saved } });
      });
      return isDone;
    });
    this.queue = turn;
    return turn;
  }

  private accept(stored: StoredWork): void {
    this.earlier.value = stored.earlier;
    this.trouble.value = stored.trouble;
    this.setSaved(codeOf(stored));
  }

  private setSaved(code: Code): void {
    if (!sameCode(code, this.saved.peek())) this.saved.value = code;
    this.setDrafts(this.drafts.peek());
  }

  /** A text that is the saved one, or that has gone back to what it started from, is no draft. */
  private setDrafts(drafts: Drafts): void {
    const { files } = this.saved.peek();
    const differs = ([path, { text, base }]: [string, Drafts[string]]): boolean =>
      text !== files[path] && text !== base;
    this.drafts.value = Object.fromEntries(Object.entries(drafts).filter(differs));
    rememberDrafts(this.assignment.game.id, this.drafts.peek());
  }
}
