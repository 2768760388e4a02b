import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import type { LogOrigin } from "../../engine/core/playback";
import { Icon } from "../ui/icon";
import { Place } from "../ui/place";
import { Prose } from "../ui/prose";
import type { LiveGame } from "./live-game";

interface ConsoleProps {
  player: LiveGame;
  onJump?: (location: Location) => void;
  /** Goes to the moment at which a line was printed. */
  onGo?: (location: Location, tick: number, text: string) => void;
}

interface PrintedLineProps {
  text: string;
  origin?: LogOrigin;
  onGo?: () => void;
  /** A console has hundreds of lines, which the arrows reach and Tab passes over. */
  tabIndex?: number;
}

/** The lines that a game has printed. A component that calls this follows them, not every tick. */
export function useLogs(player: LiveGame): string[] {
  return useMemo(() => computed(() => player.followed().logs), [player]).value;
}

export function PrintedLine({ text, origin, onGo, tabIndex }: PrintedLineProps): JSX.Element {
  const { tick, location } = origin ?? {};
  const when = tick === undefined ? "" : `tick ${tick}`;
  const source = location
    ? `${location.file.replace(/.*\//, "")}:${location.line} · ${when}`
    : when;
  return (
    <div class="printed">
      <pre>{text}</pre>
      {onGo ? (
        <button class="place" title="Go to this moment" tabIndex={tabIndex} onClick={onGo}>
          {source}
        </button>
      ) : (
        <span class="place">{source}</span>
      )}
    </div>
  );
}

/** Up and Down go from line to line, starting at the newest. */
function moveAlongLines(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  if (!by || buttons.length === 0) return;
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  buttons[at < 0 ? buttons.length - 1 : at + by]?.focus();
  event.preventDefault();
}

/** What the student's code has printed, and what went wrong without stopping it. */
export function Console({ player, onJump, onGo }: ConsoleProps): JSX.Element {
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
      onKeyDown={moveAlongLines}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 20)
      }
    >
      {logs.length + problems.length === 0 && (
        <p class="quiet">What your code prints with console.log appears here.</p>
      )}
      {logs.map((text, at) => {
        const origin = player.frameSource.logOrigins[at];
        const { location, tick = 0 } = origin ?? {};
        const go = onGo && location && ((): void => onGo(location, tick, text));
        // The oldest lines go as new ones come, and the others must stay as they are.
        return (
          <PrintedLine key={origin ?? at} text={text} origin={origin} onGo={go} tabIndex={-1} />
        );
      })}
      {problems.map(({ message, location }) => (
        <p class="problem">
          <Icon name="warning" /> {location && <Place at={location} onJump={onJump} />}{" "}
          <Prose text={message} />
        </p>
      ))}
    </div>
  );
}
