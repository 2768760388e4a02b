import { useLayoutEffect } from "preact/hooks";

export const KEYS = {
  j: "Next student",
  k: "Previous student",
  n: "Next student who is still open",
  "/": "Find a student",
  m: "Marks by eye. Enter saves one, and goes on.",
  l: "Go to the code. The arrows move along its lines.",
  "]": "Next file",
  c: "Comment on the line",
  o: "Comment on the work overall",
  r: "Repair the line",
  f: "Next failure, with its clip",
  e: "Comment for everyone with that mistake",
  v: "Overrule that check",
  g: "Play their game. Escape leaves it.",
  s: "Go to the ways to settle a case",
  h: "Hide or show names",
  w: "Write the grades",
  "?": "These keys",
} as const;

/** Single keys, which work wherever they would not be typed or played. */
export function useKeys(
  actions: Partial<Record<keyof typeof KEYS, () => unknown>>,
  { isForStudent = true } = {},
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // AltGr, which some keyboards need for a bracket, comes as Ctrl with Alt.
      if (event.metaKey || event.ctrlKey !== event.altKey || event.defaultPrevented) return;
      if (document.querySelector("dialog[open]")) return;
      if ((event.target as Element).closest("input, textarea, select, .screen")) return;
      // A key that was meant for the next student must not reach the one who is still on the screen.
      if (isForStudent && document.querySelector('main[aria-busy="true"]')) return;
      const action = Object.hasOwn(actions, event.key) && actions[event.key as keyof typeof KEYS];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** Puts the keyboard where the single keys work. */
export function focusStudent(): void {
  focusOn("main.student");
}
