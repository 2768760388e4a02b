import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import { Icon } from "../ui/icon";
import { Place } from "../ui/place";
import type { LiveGame } from "./live-game";

interface ConsoleProps {
  player: LiveGame;
  onJump?: (location: Location) => void;
}

/** The lines that a game has printed. A component that calls this follows them, not every tick. */
export function useLogs(player: LiveGame): string[] {
  return useMemo(() => computed(() => player.followed().logs), [player]).value;
}

/** What the student's code has printed, and what went wrong without stopping it. */
export function Console({ player, onJump }: ConsoleProps): JSX.Element {
  const [logs, problems] = [useLogs(player), player.problems.value];
  const element = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) element.current?.scrollTo(0, element.current.scrollHeight);
  }, [logs, problems]);
  return (
    <div
      class="console"
      ref={element}
      role="log"
      aria-live="off"
      aria-label="Console"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 20)
      }
    >
      {logs.length + problems.length === 0 && (
        <p class="quiet">What your code prints with console.log appears here.</p>
      )}
      {logs.length > 0 && <pre>{logs.join("\n")}</pre>}
      {problems.map(({ message, location }) => (
        <p class="problem">
          <Icon name="warning" /> {location && <Place at={location} onJump={onJump} />} {message}
        </p>
      ))}
    </div>
  );
}
