import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Location } from "../../../../engine/core/fault";
import type { CheckResult } from "../../../runner/result";
import { PARTS, type StudentPart } from "../data";
import { markText, SIGNS } from "../words";
import { ClipView } from "./clip";
import { Code } from "./code";
import { readPart } from "./parts";
import { prose, type PageProps } from "./widgets";

export function StudentView({ overview, chosen }: PageProps): JSX.Element {
  const { name, id, mark, problem, slug } = overview.students[chosen];
  const part = useMemo(() => readPart<StudentPart>(PARTS.student(chosen)), [chosen]);
  const { result, files, leftOut, remarks, submittedAt, source } = part;
  const [place, setPlace] = useState<Location>({ file: Object.keys(files)[0], line: 0 });
  const showCode = (location: Location): void => {
    setPlace(location);
    document.querySelector(".files")?.scrollIntoView({ block: "nearest" });
  };
  const handedIn = submittedAt && `handed in ${submittedAt.slice(0, 16).replace("T", " ")}`;
  const checks = result?.checks ?? [];
  const having = (status: CheckResult["status"]): CheckResult[] =>
    checks.filter((it) => it.status === status);
  return (
    <article class="detail">
      <header>
        <h1>
          <bdi>{name}</bdi> <small>{id}</small>
        </h1>
        {mark && <p class="mark">{markText(mark)}</p>}
        <p class="quiet">
          {[handedIn, source !== name && source].map(
            (fact) =>
              fact && (
                <>
                  <bdi>{fact}</bdi> ·{" "}
                </>
              ),
          )}
          <a href={`feedback/${slug}.html`}>their feedback page</a>
        </p>
      </header>
      {problem && <p class="notice">{problem}</p>}
      {[...remarks, ...(result?.notes ?? [])].map((remark) => (
        <p class="remark">{remark}</p>
      ))}
      {result && (
        <div class="columns">
          <ClipView key={chosen} overview={overview} student={chosen} />
          <section class="card verdicts">
            <h2>
              {mark ? "Checks" : "Provisional checks"}: {result.level}, {result.score} of{" "}
              {result.maxScore}
            </h2>
            <Checks checks={having("failed")} files={files} showCode={showCode} />
            {(["blocked", "passed"] as const).map(
              (status) =>
                having(status).length > 0 && (
                  <details open={status === "passed" && having(status).length === checks.length}>
                    <summary>
                      {having(status).length} {status}
                    </summary>
                    <Checks checks={having(status)} files={files} showCode={showCode} />
                  </details>
                ),
            )}
            {result.output && (
              <details>
                <summary>What the code printed</summary>
                <pre class="code">{result.output}</pre>
              </details>
            )}
          </section>
        </div>
      )}
      {place.file !== undefined && (
        <section class="card files">
          <div class="tabs">
            {Object.keys(files).map((file) => (
              <button
                aria-pressed={file === place.file}
                onClick={() => setPlace({ file, line: 0 })}
              >
                {file}
              </button>
            ))}
          </div>
          <Code text={files[place.file]} marked={[place.line]} />
        </section>
      )}
      {leftOut.length > 0 && <p class="remark">Too large to show here: {leftOut.join(", ")}.</p>}
    </article>
  );
}

function Checks(
  props: Pick<StudentPart, "files"> & { checks: CheckResult[]; showCode: (at: Location) => void },
): JSX.Element {
  return (
    <ul class="checks">
      {props.checks.map(({ status, title, points, maxPoints, message, location }) => (
        <li class={status}>
          <span class="sign" role="img" aria-label={status}>
            {SIGNS[status]}
          </span>
          <span class="title">{title}</span>
          <span class="points">
            {points}/{maxPoints}
          </span>
          {message && (
            <p class="message">
              {prose(message)}{" "}
              {location && Object.hasOwn(props.files, location.file) && (
                <button class="link" onClick={() => props.showCode(location)}>
                  Show the line
                </button>
              )}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
