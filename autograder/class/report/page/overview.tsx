import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../../engine/core/text";
import type { CheckTally, Overview } from "../data";
import { Names, Paged, percent, StudentLink, type PageProps } from "./widgets";

export function OverviewPage({ overview }: PageProps): JSX.Element {
  const { students } = overview;
  const having = (status: string): number[] =>
    students.flatMap((student, place) => (student.status === status ? [place] : []));
  const [graded, open, absent] = ["graded", "needs a look", "nothing handed in"].map(having);
  const looks = open.filter((place) => !students[place].isOnlyUnmarked);
  const unmarked = open.length - looks.length;
  const notInZip = [...students.keys()].filter((place) => students[place].notInZip);
  const marks = students.flatMap(({ mark }) => mark ?? []);
  const scores = marks.map(({ score }) => score).sort((one, other) => one - other);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const figures = [
    [students.length, students.length === 1 ? "student" : "students"],
    [graded.length, "graded"],
    [looks.length, looks.length === 1 ? "needs a look" : "need a look"],
    ...(unmarked > 0 ? [[unmarked, "not marked yet"]] : []),
    [absent.length, "handed in nothing"],
    [marks[0] ? `${+median.toFixed(2)}/${marks[0].maxScore}` : "–", "median mark"],
    [graded.filter((place) => students[place].level === "excellent").length, "excellent"],
  ];
  return (
    <main class="overview" tabIndex={0}>
      <h1>Class report</h1>
      <dl class="figures">
        {figures.map(([value, label]) => (
          <div class="card">
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="stack">
        <Distribution overview={overview} />
        {looks.length > 0 && (
          <section class="card looks">
            <h2>Needs a look</h2>
            <p class="quiet">These have no mark yet, not a zero.</p>
            <Paged
              items={looks}
              row={(place) => (
                <p>
                  <StudentLink overview={overview} chosen={place} /> {students[place].problem}
                </p>
              )}
            />
          </section>
        )}
        {notInZip.length > 0 && (
          <section class="card looks">
            <h2>Not in feedback.zip</h2>
            <p class="quiet">Hand these pages back yourself.</p>
            <Paged
              items={notInZip}
              row={(place) => (
                <p>
                  <StudentLink overview={overview} chosen={place} />: {students[place].notInZip}.
                </p>
              )}
            />
          </section>
        )}
        {absent.length > 0 && (
          <section class="card">
            <h2>Nothing handed in</h2>
            <Names overview={overview} places={absent} />
          </section>
        )}
      </div>
      <section class="card">
        <h2>Checks by failure rate</h2>
        <p class="legend">
          <i class="failed" /> failed <i class="blocked" /> blocked by an earlier failure
        </p>
        {overview.checks.map((check) => (
          <Rate overview={overview} check={check} />
        ))}
      </section>
    </main>
  );
}

function Distribution({ overview }: { overview: Overview }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const bins = overview.distribution.toReversed();
  const most = Math.max(1, ...bins.map(({ students }) => students.length));
  const open = bins.find(({ label }) => label === chosen);
  return (
    <section class="card">
      <h2>Marks</h2>
      <div class="histogram">
        {bins.map(({ label, students: { length } }) => (
          <button
            aria-label={`${label}: ${count(length, "student")}`}
            aria-pressed={label === chosen}
            onClick={() => choose(label === chosen ? undefined : label)}
          >
            <span>{label}</span> <b>{length || ""}</b>
            <i style={{ height: `${(150 * length) / most}px` }} />
          </button>
        ))}
      </div>
      {open ? (
        <Names overview={overview} places={open.students} />
      ) : (
        <p class="quiet">After lateness and adjustments. Choose a bar to see who is in it.</p>
      )}
    </section>
  );
}

function Rate({ overview, check }: { overview: Overview; check: CheckTally }): JSX.Element {
  const { id, part, title, isHidden, passed, failed, blocked } = check;
  const total = passed + failed + blocked;
  const group = overview.groups.findIndex(({ checkId }) => checkId === id);
  return (
    <a
      class="rate"
      href={group < 0 ? undefined : `#mistakes/${group}`}
      title={`${part}: ${failed} failed, ${blocked} blocked, ${passed} passed`}
    >
      <span>
        {title} {isHidden && <span class="tag">hidden</span>}
      </span>
      <span class="bar">
        <i class="failed" style={{ width: `${(100 * failed) / total}%` }} />
        <i class="blocked" style={{ width: `${(100 * blocked) / total}%` }} />
      </span>
      <b>{failed > 0 && failed / total < 0.005 ? "<1%" : percent(failed / total)}</b>
    </a>
  );
}
