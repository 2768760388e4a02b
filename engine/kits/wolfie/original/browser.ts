// The little of a browser that a homework leans on.
import { lacks } from "./lacking";

class Storage {
  private readonly items = new Map<string, string>();

  getItem(key: string): string | null {
    return this.items.get(String(key)) ?? null;
  }

  setItem(key: string, value: unknown): void {
    this.items.set(String(key), String(value));
  }

  removeItem(key: string): void {
    this.items.delete(String(key));
  }

  clear(): void {
    this.items.clear();
  }
}

type Schedule = (callback: unknown, ...rest: unknown[]) => number;

/** A browser takes what is no function, such as the result of a call, and then does nothing. */
function lenient(schedule: Schedule): Schedule {
  return (callback, ...rest) => (typeof callback === "function" ? schedule(callback, ...rest) : 0);
}

export function addBrowserGlobals(): void {
  Object.assign(globalThis, {
    window: globalThis,
    localStorage: new Storage(),
    sessionStorage: new Storage(),
    alert: console.log,
    setTimeout: lenient(setTimeout as unknown as Schedule),
    setInterval: lenient(setInterval as unknown as Schedule),
  });
  lacks(
    globalThis,
    "window",
    "document location navigator crypto fetch Audio Image addEventListener requestAnimationFrame " +
      "structuredClone innerWidth innerHeight",
  );
}
