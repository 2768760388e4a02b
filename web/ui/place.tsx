import type { JSX } from "preact";
import type { Location } from "../../engine/core/fault";

interface PlaceProps {
  at: Location;
  /** Set where there is an editor to go to. */
  onJump?: (location: Location) => void;
}

export function Place({ at, onJump }: PlaceProps): JSX.Element {
  const name = `${at.file}:${at.line}`;
  if (!onJump) return <span class="place">{name}</span>;
  return (
    <button class="place" title="Go to this line" onClick={() => onJump(at)}>
      {name}
    </button>
  );
}
