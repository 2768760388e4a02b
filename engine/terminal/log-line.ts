import type { LogOrigin } from "../core/playback";
import { placeOf } from "../trace/site";

/** "tick 11, Frog.ts:44: hop" */
export function withOrigin(text: string, origin?: LogOrigin): string {
  if (!origin) return text;
  return `tick ${origin.tick}${origin.location ? `, ${placeOf(origin.location)}` : ""}: ${text}`;
}
