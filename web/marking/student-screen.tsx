import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inForce } from "../../autograder/class/marking/topics";
import { CheckList } from "./check-list";
import { CodePane } from "./code-pane";
import { CourseTime } from "./course-time";
import { DecisionList } from "./decision-list";
import { GamePane } from "./game-pane";
import { focusStudent, useKeys } from "./keys";
import { ManualMarks } from "./manual-marks";
import { OverallComments } from "./comments";
import type { Screen } from "./screen";
import { Settle } from "./settle";
import { markText } from "./words";

export function StudentScreen(screen: Screen): JSX.Element {
  const { marking, view } = screen;
  const { row, record, topics } = view;
  const failures = record.result?.checks.filter(({ status }) => status === "failed") ?? [];
  const [chosen, setChosen] = useState<string | null>();
  const [isPlaying, setPlaying] = useState(false);
  const openId = chosen === undefined ? failures.at(0)?.id : (chosen ?? undefined);
  const open = (id: string | null): void => {
    setChosen(id);
    setPlaying(false);
    marking.cursor.value = failures.find((it) => it.id === id)?.location ?? marking.cursor.value;
  };
  const changes = (["zip", "file", "asset", "repair"] as const).flatMap((type) =>
    inForce(topics, type).map(({ id }) => id),
  );
  const codeKey = [view.work.graded, ...changes].join();
  useLayoutEffect(() => {
    if (chosen) document.querySelector(".check.open")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  useKeys({
    f: () =>
      open(
        failures[(failures.findIndex(({ id }) => id === openId) + 1) % failures.length]?.id ?? null,
      ),
  });
  const news = marking.news.value;
  return (
    <>
      <div class="work">
        <header data-stage={row.stage}>
          <h2 aria-live="polite">
            <bdi>{marking.nameOf(row)}</bdi>
          </h2>
          <span class="facts quiet">
            {[marking.idOf(row), row.section].map((fact) => fact && <bdi>{fact}</bdi>)}
            {record.submittedAt && <CourseTime iso={record.submittedAt} />}
          </span>
          <span class="saved" role="status">
            {!news?.isBad && news?.text}
          </span>
          <b class="status">{row.mark ? markText(row.mark) : row.stage}</b>
        </header>
        {news?.isBad && (
          <p class="banner" role="alert">
            {news.text}
          </p>
        )}
        <Settle {...screen} />
        <CodePane {...screen} />
      </div>
      <div class="evidence">
        {record.result && (
          <GamePane
            {...screen}
            key={codeKey}
            failure={failures.find(({ id }) => id === openId)}
            isPlaying={isPlaying}
            onPlay={() => setPlaying(true)}
            onStop={() => (setPlaying(false), focusStudent())}
          />
        )}
        <ManualMarks {...screen} />
        <div class="findings">
          <OverallComments {...screen} />
          <DecisionList {...screen} />
          <CheckList {...screen} key={codeKey} openId={openId} onOpen={open} />
        </div>
      </div>
    </>
  );
}
