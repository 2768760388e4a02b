import { batch, computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Draft } from "../../autograder/class/marking/decision";
import type {
  ClassView,
  MarkingInfo,
  Row,
  StudentView,
} from "../../autograder/server/marking/protocol";
import { messageOf, type Location } from "../../engine/core/fault";
import { setAssignments } from "../site/catalog";
import { Library } from "../site/library";
import { recall, remember } from "../ui/preferences";
import { get, getInfo, post } from "./api";
import { byKey, isOpen, NO_FILTERS, passes, placeKeyOf, rank, type Filters } from "./queue-order";

const MS_BETWEEN_LOOKS = 3000;

/** What the page shows, and its line to the server. */
export class Marking {
  readonly library: Library;
  readonly view;
  readonly key = signal<string>();
  /** It lags behind `key` until the server has answered. */
  readonly student = signal<StudentView>();
  readonly filters = signal(NO_FILTERS);
  readonly hidesNames = signal(recall("marking-names") === "hidden");
  /** The line that a comment or a repair would be about. */
  readonly cursor = signal<Location>();
  readonly dialog = signal<ComponentChildren>();
  /** What the last action came to. */
  readonly news = signal<{ text: string; isBad?: boolean }>();
  readonly outage = signal<string>();
  /** Fixed until the filters change, so that settling a case does not move the queue about. */
  private readonly places;

  private readonly numbers = computed(
    () => new Map(byKey(this.view.value.rows).map(({ key }, at) => [key, at + 1])),
  );

  readonly listed = computed((): Row[] => {
    const [filters, places] = [this.filters.value, this.places.value];
    const placeOf = (row: Row): number => places.get(placeKeyOf(row)) ?? places.size;
    return this.view.value.rows
      .filter((row) => passes(row, `${this.nameOf(row)} ${this.idOf(row) ?? ""}`, filters))
      .sort((one, other) => placeOf(one) - placeOf(other));
  });

  private constructor(
    readonly info: MarkingInfo,
    view: ClassView,
  ) {
    this.library = new Library(info.assignment.game.id);
    this.view = signal(view);
    this.places = signal(rank(view.rows, this.hidesNames.value));
    const asked = view.rows.find(({ key }) => key === location.hash.slice(1));
    this.key.value = (asked ?? this.listed.value.at(0))?.key;
    effect(() => void this.load(this.key.value, this.view.value.version));
    void this.follow();
  }

  static async open(): Promise<Marking> {
    const [info, view] = await Promise.all([getInfo(), get<ClassView>("class")]);
    setAssignments([info.assignment]);
    return new Marking(info, view);
  }

  nameOf({ key, student }: Row): string {
    return this.hidesNames.value ? `Student ${this.numbers.value.get(key) ?? ""}` : student.name;
  }

  idOf({ student: { id, name } }: Row): string | null {
    return this.hidesNames.value || id === name ? null : id;
  }

  /** Goes to the next in the list. With `isOpenOnly` it goes round to the top. */
  move(step: 1 | -1, isOpenOnly = false): void {
    const [rows, places] = [this.listed.value, this.places.value];
    const current = this.view.value.rows.find(({ key }) => key === this.key.value);
    const placeOf = (row?: Row): number => (row && places.get(placeKeyOf(row))) ?? places.size;
    const at = rows.findIndex((row) => row === current);
    // A student who has just been settled may have left the list.
    const [before, after] =
      at >= 0
        ? [rows.slice(0, at), rows.slice(at + 1)]
        : [
            rows.filter((it) => placeOf(it) < placeOf(current)),
            rows.filter((it) => placeOf(it) >= placeOf(current)),
          ];
    const next = isOpenOnly
      ? [...after, ...before].find(isOpen)
      : step > 0
        ? after.at(0)
        : before.at(-1);
    if (next) this.key.value = next.key;
    else
      this.news.value = {
        text: isOpenOnly ? "Nobody else in this list is open." : "The list ends here.",
      };
  }

  filter(change: Partial<Filters>): void {
    batch(() => {
      this.filters.value = { ...this.filters.value, ...change };
      this.places.value = rank(this.view.value.rows, this.hidesNames.value);
      const rows = this.listed.value;
      if (rows.length > 0 && !rows.some(({ key }) => key === this.key.value))
        this.key.value = rows[0].key;
    });
  }

  switchNames(): void {
    this.hidesNames.value = !this.hidesNames.value;
    remember("marking-names", this.hidesNames.value ? "hidden" : "shown");
    this.filter({ search: "" });
  }

  /** Rejects unless they are on the disk. */
  async save(...drafts: Draft[]): Promise<void> {
    this.news.value = { text: "Saving…" };
    try {
      this.show(await post<ClassView>("decisions", drafts));
    } catch (error) {
      this.news.value = undefined;
      throw error;
    }
    // The next decision must name these as the ones that it replaces.
    await this.load(this.key.value, this.view.value.version);
    this.news.value = { text: "Saved." };
  }

  /** For a control that has no place of its own for an error. */
  saveOrTell(...drafts: Draft[]): Promise<void> {
    // The marker may have gone on by the time that it fails.
    const name = this.nameOf(this.student.value!.row);
    return this.save(...drafts).catch((error) => {
      this.news.value = { text: `Not saved for ${name}. ${messageOf(error)}`, isBad: true };
    });
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  async look(): Promise<void> {
    try {
      const view = await get<ClassView | null>(`class/since/${this.view.value.version}`);
      if (view) this.show(view);
      this.outage.value = undefined;
    } catch (error) {
      this.outage.value = messageOf(error);
    }
  }

  private show(view: ClassView): void {
    if (view.version <= this.view.value.version) return;
    const source = this.student.value?.row.student.source;
    batch(() => {
      this.view.value = view;
      if (view.rows.some(({ key }) => key === this.key.value)) return;
      const holder = view.rows.find(({ student }) => source && student.source === source);
      this.key.value = (holder ?? this.listed.value.at(0))?.key;
    });
  }

  private async load(key: string | undefined, version: number): Promise<void> {
    if (key === undefined) return;
    const isWanted = (): boolean => key === this.key.peek() && version === this.view.peek().version;
    try {
      const student = await get<StudentView>(`students/${key}`);
      if (!isWanted()) return;
      history.replaceState(null, "", `#${key}`);
      batch(() => {
        if (this.student.peek()?.row.key !== key) {
          this.cursor.value = undefined;
          if (!this.news.peek()?.isBad) this.news.value = undefined;
        }
        this.student.value = student;
      });
    } catch (error) {
      if (!isWanted()) return;
      // Nothing may be decided about one student while the queue points at another.
      if (this.student.peek()?.row.key !== key) this.student.value = undefined;
      this.news.value = { text: messageOf(error), isBad: true };
    }
  }

  private async follow(): Promise<never> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
      if (!document.hidden) await this.look();
    }
  }
}
