import type { JSX } from "preact";
import { count } from "../../../../engine/core/text";
import { PARTS, type CheckTally, type MistakeGroup, type StudentPart } from "../data";
import { ClipView } from "./clip";
import { Code } from "./code";
import { readPart } from "./parts";
import { Names, prose, Row, StudentLink, type PageProps } from "./widgets";

export function MistakesPage({ overview, chosen }: PageProps): JSX.Element {
  const { groups, checks } = overview;
  const group = groups.at(chosen);
  const checkOf = ({ checkId }: MistakeGroup): CheckTally =>
    checks.find(({ id }) => id === checkId)!;
  if (!group) return <p class="notice">Nobody failed a check.</p>;
  const { result, files } = readPart<StudentPart>(PARTS.student(group.students[0]));
  const location = result?.checks.find(({ id }) => id === group.checkId)?.location;
  return (
    <main class="split">
      <nav class="list" aria-label="Mistakes">
        {groups.map((one, place) => (
          <Row href={`#mistakes/${place}`} isChosen={place === chosen}>
            <span>
              {checkOf(one).title}
              <small>{one.isMixed ? "In various ways" : prose(one.message)}</small>
            </span>
            <b>{one.students.length}</b>
          </Row>
        ))}
      </nav>
      <article class="detail" key={chosen}>
        <header>
          <h1>{checkOf(group).title}</h1>
          <p class="quiet">
            {checkOf(group).part} · <code>{group.checkId}</code>
          </p>
        </header>
        <div class="columns">
          <ClipView overview={overview} student={group.students[0]} checkId={group.checkId} />
          <div class="stack">
            <section class="card">
              <h2>
                What happened to <StudentLink overview={overview} chosen={group.students[0]} />
              </h2>
              <p class="message">{prose(group.message)}</p>
            </section>
            <section class="card">
              <h2>
                {count(group.students.length, "student")} failed it{" "}
                {group.isMixed ? "in various ways" : "this way"}
              </h2>
              <Names overview={overview} places={group.students} />
            </section>
          </div>
        </div>
        {location && Object.hasOwn(files, location.file) && (
          <section class="card files">
            <h2>{location.file}</h2>
            <Code text={files[location.file]} marked={[location.line]} />
          </section>
        )}
      </article>
    </main>
  );
}
