import type { JSX } from "preact";
import type { Location, Problem } from "../../engine/core/fault";
import type { Files } from "../../engine/sandbox/pack";
import { Icon } from "../ui/icon";
import { Place } from "../ui/place";
import { Prose } from "../ui/prose";

interface FaultCardProps {
  fault: Problem;
  files?: Files;
  onJump?: (location: Location) => void;
}

/** Why the game has stopped, with the line of code that stopped it. */
export function FaultCard({ fault, files = {}, onJump }: FaultCardProps): JSX.Element {
  const { message, location } = fault;
  const source = location && Object.hasOwn(files, location.file) ? files[location.file] : "";
  const line = location && source.split("\n")[location.line - 1]?.trim();
  return (
    <div class="fault" role="alert" tabIndex={0}>
      <h2>
        <Icon name="cross" /> The game stopped {location && <Place at={location} onJump={onJump} />}
      </h2>
      <p>
        <Prose text={message} />
      </p>
      {line && <code>{line.slice(0, 200)}</code>}
    </div>
  );
}
