import { availableParallelism, userInfo } from "node:os";
import { InvalidArgumentError, type Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { currentCatalog, packagedCatalog, useCatalog } from "../catalog";
import type { ClassRequest } from "../class/run/plan";
import type { Inputs } from "../class/run/stored-request";
import { useSettings } from "./course";
import { withMovedOptions } from "./merge";
import { examples } from "./options";
import { withWebOptions, type WebOptions } from "./web";

type MarkOptions = WebOptions & Inputs & { marker?: string };

const MAX_NAME_LENGTH = 100;

export function addMark(program: Command): void {
  const command = program
    .command("mark")
    .description("mark a graded class by eye, and settle who needs a look, in the browser")
    .argument("<out>", "the --out folder of arcade grade")
    .option("--marker <name>", "your name, for each decision (default: your login)", parseName);
  withMovedOptions(withWebOptions(command))
    .addHelpText(
      "after",
      examples("arcade mark grades", 'arcade mark grades --marker "Pat Example"'),
    )
    .action(mark);
}

async function mark(out: string, options: MarkOptions): Promise<void> {
  const { progressBar } = await import("../class/run/progress");
  const { host } = await import("../server/host");
  const { serveMarking } = await import("../server/marking/marking-server");
  const { MarkingSession } = await import("../server/marking/session");
  const marker = options.marker ?? userInfo().username;
  const session = await MarkingSession.open({
    out,
    marker,
    jobs: availableParallelism(),
    openRun: () => openRun(out, options),
    onProgress: progressBar(process.stderr),
  });
  try {
    const server = await serveMarking(session, options.port);
    await host(server, { what: `${marker}'s marking page`, open: options.open ?? true });
    const written = await server.finish(() =>
      console.log("\nYour decisions are saved. Writing the grades..."),
    );
    if (written) console.log(written.output);
    if (written?.isOk === false) process.exitCode = 2;
  } finally {
    session.close();
  }
}

async function openRun(out: string, moved: Inputs): Promise<ClassRequest> {
  const { lastRequest } = await import("../class/run/last-run");
  const { courseFolder } = currentCatalog();
  // The course may have been mended, and the class graded again, since this command began.
  if (courseFolder) await (await import("./open-course")).openCourse(courseFolder);
  else useCatalog(packagedCatalog());
  const request = lastRequest(out, moved);
  if (courseFolder && request.course === undefined) {
    throw new UserError(
      `${out} was graded without a course, so the one in ${courseFolder} would give other marks. ` +
        "Grade it again with that course, or run this outside it and without --course.",
    );
  }
  await useSettings(request.settings);
  return request;
}

function parseName(text: string): string {
  const name = text.trim();
  if (name !== "" && name.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new InvalidArgumentError(
    `Give a name, on one line, of up to ${MAX_NAME_LENGTH} characters.`,
  );
}
