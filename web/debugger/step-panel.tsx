import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import { placeOf } from "../../engine/trace/site";
import type { Stride } from "../../engine/trace/stepping";
import { labelOf } from "../../engine/debugger/annotations";
import "../styles/debugger.css";
import { IconButton } from "../ui/button";
import { Icon } from "../ui/icon";
import { Prose } from "../ui/prose";
import type { Debugging } from "./debugging";
import { FindingView } from "./finding-view";
import type { Moment } from "../../engine/debugger/moment";
import type { Stepper } from "./stepper";

interface StepPanelProps {
  debugging: Debugging;
  stepper: Stepper;
  /** Whether the open file has text that is not saved, and so did not run. */
  isEdited: boolean;
  onJump: (location: Location) => void;
}

const STRIDES: { stride: Stride; face: string; by: string; keys: [back: string, on: string] }[] = [
  { stride: "line", face: "Line", by: "one line", keys: ["ArrowUp", "ArrowDown"] },
  {
    stride: "over",
    face: "Call",
    by: "over a whole call",
    keys: ["Shift+ArrowUp", "Shift+ArrowDown"],
  },
  { stride: "tick", face: "Tick", by: "one tick", keys: ["ArrowLeft", "ArrowRight"] },
];
const OUT_KEYS = ["Shift+ArrowLeft", "Shift+ArrowRight"];
const MAX_CALLS_SHOWN = 5;

/** Under the editor: the buttons that step, the call stack, the step's values, and the last finding. */
export function StepPanel({ debugging, stepper, isEdited, onJump }: StepPanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const focusRequests = debugging.focusRequests.value;
  useEffect(() => {
    if (focusRequests > 0) panel.current?.focus();
  }, [focusRequests]);

  const isPlaying = stepper.isPlaying.value;
  const moment = isPlaying ? undefined : stepper.moment.value;
  const finding = stepper.finding.value;
  const stop = (): void => {
    const place = finding?.kind === "pixel" ? finding.values.at(-1) : moment?.stack.at(0);
    debugging.stop();
    if (place) onJump({ file: place.file, line: place.line });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") return stop();
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.target as Element).matches("input")
    )
      return;
    const pressed = (event.shiftKey ? "Shift+" : "") + event.key;
    const chosen = [...STRIDES, { stride: "out" as const, keys: OUT_KEYS }].find(({ keys }) =>
      keys.includes(pressed),
    );
    if (!chosen) return;
    event.preventDefault();
    // The step may take away the button that has the focus.
    if (!(event.target as Element).closest(".step-bar")) panel.current?.focus();
    if (!event.repeat || !stepper.isBusy)
      stepper.move(chosen.stride, chosen.keys[0] === pressed ? -1 : 1);
  };
  const keepFocus = ({ target }: MouseEvent): void => {
    if ((target as Element).closest(".stack button")) panel.current?.focus();
  };
  const notice = stepper.notice.value ?? noticeFor(stepper, moment, isEdited);

  return (
    <section
      class="stepper"
      aria-label="Stepper. The arrow keys step."
      tabIndex={0}
      data-landing
      ref={panel}
      onKeyDown={onKeyDown}
      onClick={keepFocus}
    >
      <div class="step-bar">
        {STRIDES.map(({ stride, face, by, keys }) => (
          <span class="stride" role="group" aria-label={`Step by ${face.toLowerCase()}`}>
            <IconButton
              icon={stride === "tick" ? "left" : "up"}
              label={`Back ${by}`}
              shortcut={keys[0]}
              onClick={() => stepper.move(stride, -1)}
            />
            {face}
            <IconButton
              icon={stride === "tick" ? "right" : "down"}
              label={`Forward ${by}`}
              shortcut={keys[1]}
              onClick={() => stepper.move(stride, 1)}
            />
          </span>
        ))}
        <span class="step-count" role="status">
          {whereIn(moment, stepper.progress.value)}
        </span>
        <IconButton icon="cross" label="Stop stepping" shortcut="Escape" onClick={stop} />
      </div>
      <div class="step-body">
        {moment && moment.stack.length > 0 && finding?.kind !== "pixel" && (
          <>
            <CallStack moment={moment} stepper={stepper} />
            <StepValues moment={moment} stepper={stepper} />
            <SuspectRow moment={moment} stepper={stepper} />
          </>
        )}
        {moment?.fault && (
          <p class="step-notice bad" role="alert">
            <Icon name="cross" /> It stopped here. <Prose text={moment.fault} />
          </p>
        )}
        <p class="step-notice" role="status">
          <Prose text={notice} />
        </p>
        {stepper.retry.value && <button onClick={stepper.retry.value}>Try again</button>}
        {finding && <FindingView finding={finding} stepper={stepper} />}
      </div>
    </section>
  );
}

function whereIn(moment: Moment | undefined, progress: number | undefined): string {
  if (progress !== undefined) return `Running it again… ${Math.floor(100 * progress)}%`;
  if (!moment) return "";
  const { tick, index, stepCount } = moment;
  return `tick ${tick}${stepCount > 0 ? ` · step ${index + 1} of ${stepCount}` : ""}`;
}

function noticeFor(stepper: Stepper, moment: Moment | undefined, isEdited: boolean): string {
  if (stepper.isPlaying.value) return "Pause, and the code follows the picture.";
  if (isEdited) return "These steps are of the saved code. Save to run what you have typed.";
  if (!moment) return "";
  const { tick, stepCount, isCut } = moment;
  const firstFrame = stepper.options.player.value?.frames[0]?.tick ?? 0;
  if (stepCount === 0) return "None of your lines ran on this tick.";
  if (isCut) return "This tick ran so many lines that only the first are kept.";
  if (tick === 0) return "This is before the first tick, while the game is set up.";
  return tick < firstFrame && !moment.frame ? "The picture of this tick is on its way." : "";
}

/** From the outermost call to the step's own function. */
function CallStack({ moment, stepper }: { moment: Moment; stepper: Stepper }): JSX.Element {
  const { stack } = moment;
  return (
    <div class="step-row">
      <h3>Inside</h3>
      <ol class="stack" aria-label="Call stack">
        {stack.length > MAX_CALLS_SHOWN && <li>{stack.length - MAX_CALLS_SHOWN} more</li>}
        {stack
          .slice(0, MAX_CALLS_SHOWN)
          .map((call, depth) => {
            const face = `${call.name || call.file}:${call.line}`;
            return (
              <li>
                {depth === 0 ? (
                  <b class="place">{face}</b>
                ) : (
                  <button
                    class="place"
                    title={`Go back to this call, in ${call.file}`}
                    onClick={() => stepper.goTo(call)}
                  >
                    {face}
                  </button>
                )}
              </li>
            );
          })
          .reverse()}
      </ol>
    </div>
  );
}

function StepValues({ moment, stepper }: { moment: Moment; stepper: Stepper }): JSX.Element {
  return (
    <div class="step-row">
      <h3>Values</h3>
      <div class="values" aria-live="polite">
        {moment.values.length === 0 && <span class="quiet">None on this line</span>}
        {moment.values.map((value, at) => {
          const face = (
            <>
              {labelOf(value) || "condition"} <b>{value.shown}</b>
            </>
          );
          return value.canPlot ? (
            <button
              class={`value ${value.role}`}
              title={`Plot ${value.name} over time`}
              onClick={() => stepper.plot(at)}
            >
              {face} <Icon name="plot" />
            </button>
          ) : (
            <span class={`value ${value.role}`} title={value.name}>
              {face}
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** In a small window the suspect's own card is out of sight. */
function SuspectRow({ moment, stepper }: { moment: Moment; stepper: Stepper }): JSX.Element {
  const [suspect, [step]] = [stepper.suspect.value, moment.stack];
  if (!suspect || moment.fault) return <></>;
  // A suspect may be a later line of a long statement.
  const isItsStep = suspect.at.tick === step.tick && suspect.at.index === step.index;
  if (!isItsStep && placeOf(suspect) !== placeOf(step)) return <></>;
  return (
    <div class="step-row">
      <h3>Suspect</h3>
      <span class="reason">
        <Prose text={suspect.reason} />
      </span>
    </div>
  );
}
