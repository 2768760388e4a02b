import { render, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PARTS, type Overview } from "../data";
import { MistakesPage } from "./mistakes";
import { OverviewPage } from "./overview";
import { readPart } from "./parts";
import { SimilarPage } from "./similar";
import { StudentsPage } from "./students";

function Report({ overview }: { overview: Overview }): JSX.Element {
  const [address, setAddress] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setAddress(location.hash)), []);
  const pages = [
    { id: "overview", title: "Overview", Page: OverviewPage },
    { id: "mistakes", title: "Mistakes", Page: MistakesPage, size: overview.groups.length },
    { id: "students", title: "Students", Page: StudentsPage, size: overview.students.length },
    { id: "similar", title: "Similar code", Page: SimilarPage, size: overview.pairs.length },
  ];
  const [, id, place = "0"] = /^#(\w+)(?:\/(\d+))?/.exec(address) ?? [];
  const current = pages.find((page) => page.id === id) ?? pages[0];
  return (
    <>
      <header class="marquee">
        <b class="logo">{overview.title}</b>
        <nav aria-label="Report">
          {pages.map(({ id, title, size }) => (
            <a href={`#${id}`} aria-current={id === current.id}>
              {title} <small>{size}</small>
            </a>
          ))}
        </nav>
        <span>For staff only</span>
      </header>
      <current.Page overview={overview} chosen={+place < (current.size ?? 0) ? +place : 0} />
    </>
  );
}

const app = document.getElementById("app")!;
const overview = readPart<Overview>(PARTS.overview);
app.replaceChildren();
render(<Report overview={overview} />, app);
