import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { show } from "../../engine/trace/values";
import type { PlotFinding } from "../../engine/debugger/findings";

interface PlotProps {
  finding: PlotFinding;
  tick: number;
  onTick: (tick: number) => void;
}

/** A value over time. A click goes to that tick, and so do the keys of the slider under the drawing. */
export function Plot({ finding, tick, onTick }: PlotProps): JSX.Element {
  const { name, points } = finding;
  const { first, last, low, high, path } = useMemo(() => drawingOf(points), [points]);
  const now = points.find((point) => point.tick === tick);
  const firstOdd = points.find(({ value }) => !Number.isFinite(value));
  if (first === last) {
    return (
      <p>
        <code>{name}</code> was worked out here only on tick {first}, so there is nothing to plot.
      </p>
    );
  }
  return (
    <figure class="plot">
      <figcaption>
        <code>{name}</code>{" "}
        {now ? (
          <>
            is <b>{show(now.value)}</b>
          </>
        ) : (
          "was not worked out here"
        )}{" "}
        on tick {tick}.{firstOdd && ` On tick ${firstOdd.tick} it is first not a usable number.`}
      </figcaption>
      <div class="scale">
        <span>{show(high)}</span>
        <span>{show(low)}</span>
      </div>
      <div class="drawing">
        <svg
          viewBox={`${first} 0 ${Math.max(1, last - first)} 1`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={path} />
          {tick >= first && tick <= last && <path class="now" d={`M${tick} -0.1V1.1`} />}
        </svg>
        <input
          type="range"
          aria-label={`Tick on the plot of ${name}`}
          min={first}
          max={last}
          value={tick}
          onChange={(event) => onTick(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="ticks">
        <span>tick {first}</span>
        <span>{last}</span>
      </div>
    </figure>
  );
}

/** Across is the tick, and down is from 0 to 1. The line breaks where the value was not met. */
function drawingOf(
  points: PlotFinding["points"],
): Record<"first" | "last" | "low" | "high", number> & { path: string } {
  const usable = points.filter(({ value }) => Number.isFinite(value));
  const start = usable.at(0)?.value ?? 0;
  const low = usable.reduce((least, { value }) => Math.min(least, value), start);
  const high = usable.reduce((most, { value }) => Math.max(most, value), start);
  const moves = usable.map(({ tick, value }, at) => {
    const place = `${tick} ${high === low ? 0.5 : ((high - value) / (high - low)).toFixed(4)}`;
    return usable[at - 1]?.tick === tick - 1 ? `L${place}` : `M${place}h0`;
  });
  return {
    first: points.at(0)?.tick ?? 0,
    last: points.at(-1)?.tick ?? 0,
    low,
    high,
    path: moves.join(""),
  };
}
