import { Option, type Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { allAssignments } from "../catalog";
import { examples, wholeNumber, withPollOption } from "./options";

export interface WebOptions {
  port?: number;
  open?: boolean;
}

interface WebCommandOptions extends WebOptions {
  poll?: boolean;
  build?: string;
  withSolutions?: boolean;
}

/** The flags of every command that serves a page. */
export function withWebOptions(command: Command): Command {
  return command
    .option("--port <n>", "the web page's port; any free one if left out", wholeNumber(0, 65535))
    .option("--no-open", "print the web page's address without opening a browser");
}

export function addWeb(program: Command): void {
  const build = new Option(
    "--build <dir>",
    "write the workbench as a static site, and serve nothing",
  );
  withPollOption(withWebOptions(program.command("web")))
    .description("work in the browser: handout, editor, game and checks on one page")
    .addOption(build.conflicts(["port", "poll"]))
    .option("--with-solutions", "with --build: include the solutions, so that the games play")
    .addHelpText("after", examples("arcade web", "arcade web --build site"))
    .action(async (options: WebCommandOptions) => {
      if (options.build !== undefined) return buildSite(options.build, options.withSolutions);
      if (options.withSolutions) throw new UserError("--with-solutions goes with --build DIR.");
      const { exerciseFolders, serveWorkbench } = await import("../server/workbench-server");
      const { host } = await import("../server/host");
      const server = await serveWorkbench(options);
      if (exerciseFolders().size === 0) {
        console.error('There is no workspace here, so nothing can be edited. See "arcade init".');
      }
      await host(server, { what: "The workbench", open: options.open ?? true });
    });
}

async function buildSite(out: string, playable = false): Promise<void> {
  const { writeStaticSite } = await import("../publish/site/static-site");
  const { proveStubs } = await import("../publish/release/prove-grader");
  if (!playable) for (const assignment of allAssignments()) await proveStubs(assignment);
  await (await import("../publish/site/demos")).recordDemos();
  writeStaticSite({ out, playable });
  console.log(`Wrote the site to ${out}. Copy that folder to any web host.`);
  if (playable) console.log("It holds the solutions' code: do not give it to students.");
}
