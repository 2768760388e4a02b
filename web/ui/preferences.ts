// Small things that are nice to remember. Where the browser stores nothing, they are forgotten.

const PREFIX = "arcade-workbench:";

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Nothing of the student's is lost.
  }
}
