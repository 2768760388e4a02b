import type { JSX } from "preact";
import { allAssignments } from "../site/catalog";
import type { Assignment } from "../../autograder/catalog/assignment";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import { Library } from "../site/library";
import { loadProgress } from "../site/progress";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Standing } from "../ui/standing";
import { TopBar } from "../ui/top-bar";

const STEPS = [
  ["Write", "Read the handout and fill in the missing code. The editor explains every name."],
  ["Save", "Your game starts again at once, and the checks play it too."],
  ["Watch", "A failed check shows you a clip of the moment it went wrong, and where to look."],
];

export function HomePage({ site }: { site: SiteInfo }): JSX.Element {
  useTitle();
  return (
    <>
      <TopBar />
      <main class="home">
        <div>
          <h1>
            Finish <span>the game.</span>
          </h1>
          <p class="lead">
            Each of these games has pieces missing. Write them in TypeScript, and play what you
            wrote.
          </p>
          <ol class="cabinets">
            {allAssignments().map((assignment, index) => (
              <Cabinet site={site} assignment={assignment} number={index + 1} />
            ))}
          </ol>
          <dl class="steps">
            {STEPS.map(([name, text]) => (
              <div>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          <p class="quiet">
            {site.server
              ? "This page edits the files in your exercises folder. Any other editor can work on them too."
              : "Your work stays in this browser and is sent nowhere. Download the zip to hand it in, or to take it along."}
          </p>
        </div>
      </main>
    </>
  );
}

function Cabinet(props: { site: SiteInfo; assignment: Assignment; number: number }): JSX.Element {
  const { site, assignment, number } = props;
  const { id, title } = assignment.game;
  const { value: progress, error } = useLoaded(() => loadProgress(site, id), [id]);
  const verb = site.playable.includes(id) ? "Play" : "Watch";
  const unknown = error ? "Cannot be checked here" : site.server ? "Checking…" : "Not started";
  return (
    <li>
      <h2>
        <span aria-hidden="true">{number}</span> {title}
      </h2>
      <a class="poster" href={`#/play/${id}`} tabIndex={-1} aria-hidden="true">
        <img
          src={new Library(id).address("screenshot.png")}
          alt=""
          onError={({ currentTarget }) => (currentTarget.style.visibility = "hidden")}
        />
      </a>
      <p>{assignment.summary}</p>
      {progress?.score || progress?.unsure ? (
        <Standing {...progress} />
      ) : (
        <div class="standing" title={error}>
          <b>{progress ? "No points yet" : unknown}</b>
          <i class="meter" />
        </div>
      )}
      <div class="actions">
        <a class="button primary" href={`#/work/${id}`} aria-label={`Work on it: ${title}`}>
          Work on it
        </a>
        <a class="button" href={`#/play/${id}`} aria-label={`${verb} it finished: ${title}`}>
          <Icon name="play" /> {verb} it finished
        </a>
      </div>
    </li>
  );
}
