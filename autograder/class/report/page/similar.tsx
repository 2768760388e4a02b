import type { JSX } from "preact";
import { count } from "../../../../engine/core/text";
import { PARTS, type PairPart, type StudentPart } from "../data";
import { Code } from "./code";
import { readPart } from "./parts";
import { Paged, percent, Row, StudentLink, type PageProps } from "./widgets";

const MAX_FILE_PAIRS = 8;

export function SimilarPage({ overview, chosen }: PageProps): JSX.Element {
  const { pairs, morePairs, students } = overview;
  const pair = pairs.at(chosen);
  if (!pair) {
    return (
      <p class="notice">
        No two submissions share much uncommon code. That does not show that all work was
        independent.
      </p>
    );
  }
  const code = pair.between.map((place) => readPart<StudentPart>(PARTS.student(place)).files);
  return (
    <main class="split">
      <nav class="list" aria-label="Similar pairs">
        <Paged
          items={[...pairs.entries()]}
          least={chosen + 2}
          row={([place, { between, share, lines }]) => (
            <Row href={`#similar/${place}`} isChosen={place === chosen}>
              <span>
                <bdi>{students[between[0]].name}</bdi>, <bdi>{students[between[1]].name}</bdi>
                <small>{count(lines, "line")}</small>
              </span>
              <b>{percent(share)}</b>
            </Row>
          )}
        />
        {morePairs > 0 && <p class="notice">Left out: {count(morePairs, "weaker pair")}.</p>}
      </nav>
      <article class="detail" key={chosen}>
        <header>
          <h1>
            <StudentLink overview={overview} chosen={pair.between[0]} /> and{" "}
            <StudentLink overview={overview} chosen={pair.between[1]} />
          </h1>
          <p class="quiet">
            {percent(pair.share)} of the shorter one's uncommon code has the same shape in the
            other. Names, layout, the code handed out and what most of the class wrote are left out.
          </p>
        </header>
        <p class="notice">
          This is a lead, not a verdict. Short tasks, a shared lab or the same example can make
          honest work look alike. Read both, and ask the students, before you conclude anything.
        </p>
        {readPart<PairPart>(PARTS.pair(chosen))
          .slice(0, MAX_FILE_PAIRS)
          .map((sides) => (
            <div class="sides">
              {sides.map(({ file, lines }, side) => (
                <section class="card files">
                  <h2>
                    <bdi>{students[pair.between[side]].name}</bdi> <small>{file}</small>
                  </h2>
                  <Code
                    text={code[side][file] ?? "This file is too large to show."}
                    marked={lines}
                  />
                </section>
              ))}
            </div>
          ))}
      </article>
    </main>
  );
}
