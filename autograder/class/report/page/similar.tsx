import type { JSX } from "preact";
import { count } from "../../../../engine/core/text";
import { PARTS, type PairPart, type PairSide, type StudentPart } from "../data";
import { Code } from "./code";
import { readPart } from "./parts";
import { Paged, percent, Row, StudentLink, type PageProps } from "./widgets";

const MAX_FILE_PAIRS = 8;

export function SimilarPage({ overview, chosen }: PageProps): JSX.Element {
  const { pairs, morePairs, students } = overview;
  const pair = pairs.at(chosen);
  if (!pair) {
    return (
      <main>
        <p class="notice">
          No submission shares much uncommon code with another. That does not show that all work was
          independent.
        </p>
      </main>
    );
  }
  const nameOf = (side: PairSide): string =>
    typeof side === "number"
      ? students[side].name
      : side.name + (side.from ? ` (${side.from})` : "");
  const code = pair.between.map(
    (side) =>
      readPart<Pick<StudentPart, "files">>(
        typeof side === "number" ? PARTS.student(side) : side.part,
      ).files,
  );
  const [one, other] = pair.between.map((side) =>
    typeof side === "number" ? (
      <StudentLink overview={overview} chosen={side} />
    ) : (
      <bdi>{nameOf(side)}</bdi>
    ),
  );
  return (
    <main class="split">
      <nav class="list" aria-label="Similar pairs">
        <Paged
          items={[...pairs.entries()]}
          least={chosen + 2}
          row={([place, { between, share, lines, isShadersOnly }]) => (
            <Row href={`#similar/${place}`} isChosen={place === chosen}>
              <span>
                <bdi>{nameOf(between[0])}</bdi>, <bdi>{nameOf(between[1])}</bdi>
                <small>
                  {count(lines, "line")} alike{isShadersOnly && ", in shaders only"}
                </small>
              </span>
              <b>{percent(share)}</b>
            </Row>
          )}
        />
        {morePairs > 0 && (
          <p class="notice">similar.csv has {count(morePairs, "weaker pair")} too.</p>
        )}
      </nav>
      <article class="detail" key={chosen}>
        <h1>
          {one} and {other}
        </h1>
        <p class="notice">
          <b>This is a lead, not a verdict.</b> {percent(pair.share)} of the shorter one's own{" "}
          {pair.isShadersOnly ? "shader code" : "code"} has the same shape in both, whatever the
          names and layout. A small task or a shared hint can make honest work look alike. Read
          both, and ask, before you conclude anything.
        </p>
        {readPart<PairPart>(PARTS.pair(chosen))
          .slice(0, MAX_FILE_PAIRS)
          .map((sides) => (
            <div class="sides">
              {sides.map(({ file, lines }, side) => (
                <section class="card files">
                  <h2>
                    <bdi>{nameOf(pair.between[side])}</bdi> <small>{file}</small>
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
