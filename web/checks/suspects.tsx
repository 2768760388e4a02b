import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CheckResult } from "../../autograder/runner/result";
import type { GradeRequest } from "../../autograder/runner/run-checks";
import { suspectsOf, type Suspect } from "../../autograder/why/answer";
import type { Position } from "../../engine/trace/step";
import type { Location } from "../../engine/core/fault";
import { count } from "../../engine/core/text";
import { isCode } from "../../engine/sandbox/pack";
import { PrintedLine } from "../player/console";
import { useLoaded } from "../ui/hooks";
import { Place } from "../ui/place";
import { Prose } from "../ui/prose";
import type { Explainer } from "./explainer";

interface SuspectsProps {
  explainer: Explainer;
  request: GradeRequest;
  check: CheckResult;
  onJump: (location: Location) => void;
  onStep: (check: CheckResult, at: Position, suspect?: Suspect) => void;
}

const MAX_PRINTED_LINES = 4;
/** Type errors can change the order, so the first showing waits this long for them. */
const MS_TO_WAIT_FOR_TYPES = 3000;

/** Under a failure: the line that most likely caused it, and on request the next likeliest. */
export function Suspects({
  explainer,
  request,
  check,
  onJump,
  onStep,
}: SuspectsProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const [showsAll, showAll] = useState(false);
  const [tries, setTries] = useState(1);
  const { value: typeErrors = [] } = useLoaded(() => explainer.typeErrors(request), [request]);
  const { value: found, error } = useLoaded(async () => {
    const investigation = await explainer.investigate(request, check.id);
    const patience = new Promise((resolve) => setTimeout(resolve, MS_TO_WAIT_FOR_TYPES));
    await Promise.race([explainer.typeErrors(request), patience]);
    return investigation;
  }, [request, check.id, tries]);
  useEffect(() => {
    const row = section.current?.closest(".check");
    // Nothing may move from under a pointer that is about to click.
    if (row && !row.matches(":hover")) row.scrollIntoView({ block: "nearest" });
  }, [found]);

  if (error !== undefined) {
    return (
      <p class="suspects quiet">
        {error} <button onClick={() => setTries(tries + 1)}>Try again</button>
      </p>
    );
  }
  const all = found ? suspectsOf(found, request.setup.files, typeErrors) : [];
  if (!found || all.length === 0) {
    return (
      <p class="suspects quiet" aria-busy={!found}>
        {found
          ? "No line of yours could be traced to this failure."
          : "Looking for the line that did it…"}
      </p>
    );
  }
  const printed = found.printed.slice(-MAX_PRINTED_LINES);
  return (
    <section class="suspects" aria-label="Lines to look at" ref={section}>
      <ol>
        {all.slice(0, showsAll ? undefined : 1).map(({ suspect, at }, rank) => (
          <SuspectCard
            suspect={suspect}
            heading={rank === 0 ? "The likeliest line" : `Suspect ${rank + 1}`}
            onJump={onJump}
            onStep={at && found.script && (() => onStep(check, at, suspect))}
          />
        ))}
      </ol>
      {all.length > 1 && (
        <button class="link" aria-expanded={showsAll} onClick={() => showAll(!showsAll)}>
          {showsAll ? "Only the likeliest" : `Not it? ${count(all.length - 1, "more suspect")}`}
        </button>
      )}
      {printed.length > 0 && <h3>Printed last before the failure</h3>}
      {printed.map(({ text, tick, index, file, line }) => (
        <PrintedLine
          text={text}
          origin={{ tick, location: file && line ? { file, line } : undefined }}
          onGo={index === undefined ? undefined : () => onStep(check, { tick, index })}
        />
      ))}
    </section>
  );
}

interface SuspectCardProps extends Pick<SuspectsProps, "onJump"> {
  suspect: Suspect;
  heading: string;
  /** Set if the line ran in the failing play. */
  onStep?: () => void;
}

function SuspectCard({ suspect, heading, onJump, onStep }: SuspectCardProps): JSX.Element {
  const { file, line, code, reason, values } = suspect;
  return (
    <li class="suspect">
      <header>
        <h3>{heading}</h3>
        <Place at={{ file, line }} onJump={onJump} />
        {onStep && <button onClick={onStep}>Step through it</button>}
      </header>
      <pre>{code}</pre>
      <p class="reason">
        <Prose text={reason} />
      </p>
      {!isCode(file) && (
        <p class="quiet">Pause the clip and click a pixel, to see the shader's variables there.</p>
      )}
      <div class="values">
        {Object.entries(values).map(([name, shown]) => (
          <span class="value">
            {name} is <b>{shown}</b>
          </span>
        ))}
      </div>
    </li>
  );
}
