import { useEffect, useMemo } from "preact/hooks";
import { useLoaded } from "../ui/hooks";

const LINGER_MS = 200;

/** Like `useLoaded`, for slow work: it starts only if the marker stays, and stops if they leave. */
export function useLingering<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
  waitMs = LINGER_MS,
): { value?: T; error?: string } {
  const stop = useMemo(() => new AbortController(), inputs);
  useEffect(() => () => stop.abort(), [stop]);
  return useLoaded(async () => {
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    stop.signal.throwIfAborted();
    return load(stop.signal);
  }, [stop]);
}
