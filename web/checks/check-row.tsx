import type { ComponentChildren, JSX } from "preact";
import type { CheckResult } from "../../autograder/runner/result";
import type { Location } from "../../engine/core/fault";
import { Icon } from "../ui/icon";
import { Prose } from "../ui/prose";

interface CheckRowProps {
  check: CheckResult;
  isOpen: boolean;
  hints: readonly string[];
  hintsShown: number;
  onToggle: () => void;
  onHint: () => void;
  onJump: (location: Location) => void;
  /** Set if the failure has a clip. */
  onWatch?: () => void;
  /** Ends the detail of an open check. */
  children?: ComponentChildren;
}

const SIGNS = { passed: "tick", failed: "cross", blocked: "lock" } as const;

export function CheckRow(props: CheckRowProps): JSX.Element {
  const { check, isOpen, hints, hintsShown, onToggle, onHint, onJump, onWatch } = props;
  const { id, status, starred, message, location } = check;
  const heading = (
    <>
      <Icon name={SIGNS[status]} />
      <span class="unseen">{status}: </span>
      <span class="title">{check.title.replace(/\s*\*$/, "")}</span>
      {starred && (
        <span class="star" role="img" aria-label="for excellence" title="For excellence">
          <Icon name="star" />
        </span>
      )}
    </>
  );
  return (
    <li class={`check${isOpen ? " open" : ""}`} data-check={id} data-status={status}>
      {status === "passed" ? (
        <div class="heading" tabIndex={-1} data-landing>
          {heading}
        </div>
      ) : (
        <button class="heading" data-landing aria-expanded={isOpen} onClick={onToggle}>
          {heading}
        </button>
      )}
      {isOpen && (
        <div class="detail">
          <p class="why">
            <Prose text={message} />
          </p>
          {status === "failed" && (
            <div class="actions">
              {onWatch && (
                <button class="primary" onClick={onWatch}>
                  <Icon name="play" /> Watch it
                </button>
              )}
              {location && (
                <button onClick={() => onJump(location)}>
                  Go to {location.file.split("/").pop()}:{location.line}
                </button>
              )}
              {hints.length > 0 && (
                <button aria-disabled={hintsShown >= hints.length} onClick={onHint}>
                  <Icon name="bulb" />
                  {hintsShown === 0
                    ? "Hint"
                    : hintsShown < hints.length
                      ? "Next hint"
                      : "No more hints"}
                </button>
              )}
            </div>
          )}
          <div aria-live="polite">
            {hints.slice(0, status === "failed" ? hintsShown : 0).map((hint, index) => (
              <p class="hint">
                <b>
                  Hint {index + 1} of {hints.length}.
                </b>{" "}
                <Prose text={hint} />
              </p>
            ))}
          </div>
          {props.children}
        </div>
      )}
    </li>
  );
}
