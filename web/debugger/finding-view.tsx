import type { JSX } from "preact";
import { count } from "../../engine/core/text";
import { IconButton } from "../ui/button";
import type {
  Finding,
  LineFinding,
  PixelFinding,
  SpriteFinding,
} from "../../engine/debugger/findings";
import type { Run } from "../../engine/debugger/moment";
import { Plot } from "./plot";
import type { Stepper } from "./stepper";

interface ViewProps<Its extends Finding> {
  finding: Its;
  stepper: Stepper;
}

/** The answer to the last question about a sprite, a pixel, a line or a value. */
export function FindingView({ finding, stepper }: ViewProps<Finding>): JSX.Element {
  const dismiss = (): void => {
    stepper.finding.value = undefined;
    document.querySelector<HTMLElement>(".stepper")?.focus();
  };
  return (
    <div
      class="finding"
      data-kind={finding.kind}
      aria-live={finding.kind === "plot" ? "off" : "polite"}
    >
      <div>
        {finding.kind === "sprite" && <SpriteView finding={finding} stepper={stepper} />}
        {finding.kind === "pixel" && <PixelView finding={finding} stepper={stepper} />}
        {finding.kind === "line" && <LineView finding={finding} stepper={stepper} />}
        {finding.kind === "plot" && (
          <Plot
            finding={finding}
            tick={stepper.moment.value?.tick ?? 0}
            onTick={(tick) => stepper.goToTick(tick)}
          />
        )}
      </div>
      <button class="link" onClick={dismiss}>
        Hide
      </button>
    </div>
  );
}

function SpriteView({
  finding: { name, drawnBy, changedBy },
  stepper,
}: ViewProps<SpriteFinding>): JSX.Element {
  const { files } = stepper.options.setup;
  const row = (run: Run): JSX.Element => (
    <button class="run" title="Go to this moment" onClick={() => stepper.goTo(run)}>
      <span class="place">
        {run.file.replace(/.*\//, "")}:{run.line}
      </span>
      <code>{files[run.file]?.split("\n")[run.line - 1]?.trim()}</code>
      <span class="quiet">tick {run.tick}</span>
    </button>
  );
  return (
    <>
      <h3>{name}</h3>
      <dl class="runs">
        <dt>Drawn by</dt>
        <dd>{drawnBy ? row(drawnBy) : "The kit or a given file"}</dd>
        <dt>Changed by</dt>
        <dd>
          {changedBy.length > 0
            ? changedBy.map(row)
            : "No line of yours was seen to change it in the last ten seconds"}
        </dd>
      </dl>
    </>
  );
}

function PixelView({
  finding: { pixel, color, values },
  stepper,
}: ViewProps<PixelFinding>): JSX.Element {
  const [red, green, blue, alpha] = color ?? [];
  const coordinate = (axis: "x" | "y"): JSX.Element => (
    <label>
      {axis}{" "}
      <input
        type="number"
        value={pixel[axis]}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          const { picked } = stepper;
          if (picked && Number.isInteger(valueAsNumber))
            stepper.askCommand({ ...picked, pixel: { ...picked.pixel, [axis]: valueAsNumber } });
        }}
      />
    </label>
  );
  return (
    <>
      <div class="pixel">
        <h3>The pixel at</h3> {coordinate("x")} {coordinate("y")}
        {color && values.length > 0 && (
          <span>
            <i
              class="swatch"
              style={{ "--color": `rgb(${red} ${green} ${blue} / ${alpha / 255})` }}
            />{" "}
            red {red}, green {green}, blue {blue}, alpha {alpha}
          </span>
        )}
      </div>
      <p class="quiet">
        {!color
          ? "This shader cannot be run. See the console, or its underlined line."
          : values.length > 0
            ? "Beside each line is what it worked out for this pixel, the last time that it ran."
            : "The shader does not run for this pixel: the vertex shader put the quad elsewhere."}
      </p>
    </>
  );
}

function LineView({
  finding: { file, line, ticks, canRun },
  stepper,
}: ViewProps<LineFinding>): JSX.Element {
  const now = stepper.moment.value?.tick ?? 0;
  const go = (tick: number | undefined): void => {
    if (tick !== undefined) stepper.goToTick(tick, { file, line });
  };
  if (ticks.length === 0) {
    return (
      <p>
        <b>Line {line}</b>{" "}
        {canRun
          ? "has not run once in this play."
          : "has no step of its own. Ask about a line that does something."}
      </p>
    );
  }
  const [first, last] = [ticks[0], ticks[ticks.length - 1]];
  return (
    <div class="line-runs">
      <p>
        <b>
          {file.replace(/.*\//, "")}:{line}
        </b>{" "}
        {last === 0
          ? "ran only while the game was set up."
          : first === last
            ? `ran only on tick ${first}.`
            : `ran on ${count(ticks.length, "tick")}, from ${first} to ${last}. They are marked on the slider.`}
      </p>
      {ticks.length > 1 && (
        <span class="stride">
          <IconButton
            icon="left"
            label="The tick before on which it ran"
            onClick={() => go(ticks.findLast((tick) => tick < now))}
          />
          Run
          <IconButton
            icon="right"
            label="The next tick on which it ran"
            onClick={() => go(ticks.find((tick) => tick > now))}
          />
        </span>
      )}
    </div>
  );
}
