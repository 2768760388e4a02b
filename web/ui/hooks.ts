import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../engine/core/fault";

/** Something that lives until the component goes or `inputs` change, and is then closed. */
export function useOwned<T extends { close(): void } | undefined>(
  make: () => T,
  inputs: unknown[],
): T {
  const owned = useMemo(make, inputs);
  useEffect(() => () => owned?.close(), [owned]);
  return owned;
}

/** The outcome of `load`: neither part while it is under way. */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: unknown[],
): { value?: T; error?: string } {
  const loading = useMemo(load, inputs);
  const [outcome, setOutcome] = useState<{ of?: Promise<T>; value?: T; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    loading.then(
      (value) => isCurrent && setOutcome({ of: loading, value }),
      (error) => isCurrent && setOutcome({ of: loading, error: messageOf(error) }),
    );
    return () => void (isCurrent = false);
  }, [loading]);
  return outcome.of === loading ? outcome : {};
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = [title, "Arcade Workbench"].filter(Boolean).join(" · ");
  }, [title]);
}

/** The latest value of `read`, which is asked again on each of the window's `event`s. */
export function useWindow<T>(event: "resize" | "hashchange", read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = (): void => setValue(read);
    update();
    addEventListener(event, update);
    return () => removeEventListener(event, update);
  }, []);
  return value;
}
