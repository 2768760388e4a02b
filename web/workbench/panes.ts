import { signal } from "@preact/signals";
import { recall, remember } from "../ui/preferences";

export type Pane = "handout" | "code" | "game" | "results";
export type Foldable = Exclude<Pane, "code">;

/**
 * - wide: the handout, the code, and the game over the checks.
 * - medium: the same, with the handout as a tab among the files.
 * - short: the code, the game and the checks side by side.
 * - tall: the code over the game and the checks.
 * - narrow: one pane at a time.
 */
export type Layout = "wide" | "medium" | "short" | "tall" | "narrow";

/** What lies before a divider. The desk holds the handout and the code. */
export type Sized = "handout" | "desk" | "game";

const FOLDABLE: Foldable[] = ["handout", "game", "results"];
const SIZED: Sized[] = ["handout", "desk", "game"];

export function layoutFor(width: number, height: number): Layout {
  if (width < 760 || height <= 500) return "narrow";
  if (height > width) return "tall";
  if (width >= 1150 && height < 800) return "short";
  return width >= 1400 ? "wide" : "medium";
}

/** Which panes are in view, and how large the student has made them. The browser remembers both. */
export class Panes {
  private readonly current = signal<Pane>("handout");
  private readonly isReading = signal(true);
  private readonly folded = signal(FOLDABLE.filter((pane) => recall(pane) === "closed"));
  /** By layout and name, as percentages. "" is the usual size. */
  private readonly shares = signal<Record<string, string>>({});

  /** A folded pane needs no column of its own. */
  layoutIn(window: Layout): Layout {
    const hasFolded = this.isFolded("game") || this.isFolded("results");
    return window === "short" && hasFolded ? "medium" : window;
  }

  shownIn(layout: Layout): Pane[] {
    if (layout === "narrow") return [this.current.value];
    const unfolded = (panes: Foldable[]): Pane[] => panes.filter((pane) => !this.isFolded(pane));
    const side = unfolded(["game", "results"]);
    if (layout === "wide") return [...unfolded(["handout"]), "code", ...side];
    return [this.isReading.value ? "handout" : "code", ...side];
  }

  turnTo(pane: Pane): void {
    this.current.value = pane;
    if (pane === "handout" || pane === "code") this.isReading.value = pane === "handout";
    else if (this.isFolded(pane)) this.toggle(pane);
  }

  /** Puts the code in the handout's place, and leaves a phone on the pane that it shows. */
  stopReading(): void {
    this.isReading.value = false;
  }

  isFolded(pane: Foldable): boolean {
    return this.folded.value.includes(pane);
  }

  toggle(pane: Foldable): void {
    const folds = !this.isFolded(pane);
    this.folded.value = FOLDABLE.filter((one) => (one === pane ? folds : this.isFolded(one)));
    remember(pane, folds ? "closed" : "open");
  }

  /** Custom properties for panes.css, which has the usual sizes and the least. */
  stylesIn(layout: Layout): Record<string, string> {
    const entries = SIZED.flatMap((name) => {
      const key = `size:${layout}:${name}`;
      const share = Number(this.shares.value[key] ?? recall(key));
      return share > 0 && share < 100 ? [[`--${name}`, `${share}%`]] : [];
    });
    return Object.fromEntries(entries);
  }

  resize(layout: Layout, name: Sized, share?: number): void {
    const [key, text] = [`size:${layout}:${name}`, share?.toFixed(2) ?? ""];
    this.shares.value = { ...this.shares.value, [key]: text };
    remember(key, text);
  }
}
