import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../player/player";
import type { Debugging } from "./debugging";

/** Over the slider: each tick on which the line that was asked about ran. */
export function TimelineMarks({
  debugging,
  player,
}: {
  debugging: Debugging;
  player: Player;
}): JSX.Element {
  const finding = debugging.stepper.value?.finding.value;
  const path = useMemo(() => (finding?.kind === "line" ? pathOf(finding.ticks) : ""), [finding]);
  if (!path) return <></>;
  player.followed();
  const [first, last] = [player.frames[0]?.tick ?? 0, player.frames.at(-1)?.tick ?? 0];
  return (
    <svg
      class="tick-marks"
      viewBox={`${first} 0 ${Math.max(1, last - first)} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}

/** A box for each unbroken run of ticks. Its outline keeps a single tick in sight. */
function pathOf(ticks: number[]): string {
  const starts = ticks.filter((tick, at) => ticks[at - 1] !== tick - 1);
  const ends = ticks.filter((tick, at) => ticks[at + 1] !== tick + 1);
  return starts.map((start, at) => `M${start} 0H${ends[at]}V1H${start}Z`).join("");
}
