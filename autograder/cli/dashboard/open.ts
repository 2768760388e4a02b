import { messageOf } from "../../../engine/core/fault";
import { runView } from "../../../engine/terminal/run-view";
import type { Assignment } from "../../catalog/assignment";
import { loadTasks } from "../../catalog";
import { currentAssignment } from "../../workspace/current";
import { LiveChecks } from "../live-checks";
import type { WatchingOptions } from "../options";
import { clipOf, showClip } from "../show-clip";
import { playUntilQuit } from "../show-game";
import { BrowserPages } from "./browser-pages";
import { Dashboard, type Services } from "./dashboard";
import { Desk } from "./desk";

/** Shows the dashboard until the student quits it. */
export async function openDashboard(
  assignments: readonly Assignment[],
  options: WatchingOptions,
): Promise<void> {
  const desks = assignments.map((one) => new Desk(one, options, loadTasks(one.game.id)));
  const deskOf = (id: string): Desk | undefined =>
    desks.find(({ assignment }) => assignment.game.id === id);
  const first = deskOf(currentAssignment().game.id) ?? desks[0];
  const watched = [...new Set([first, ...desks])].filter(({ place }) => place !== undefined);

  const live = new LiveChecks(
    watched.map(({ assignment }) => assignment),
    {
      ...options,
      onChange: (id, progress) => {
        (deskOf(id) ?? first).progress = progress;
        dashboard.host?.redraw();
      },
      onSave: (id) => {
        [dashboard.desk, dashboard.notice] = [deskOf(id) ?? first, undefined];
        return dashboard.desk.failure?.id;
      },
    },
  );
  const browser = new BrowserPages(options);
  const services: Services = {
    checkAgain: ({ assignment }) => live.checkAgain(assignment.game.id),
    play: ({ assignment }, whose) => {
      const { solution, dir, poll } = options;
      const code = whose === "mine" ? { solution, dir, poll } : { solution: true };
      return () => playUntilQuit(assignment, code);
    },
    clip: async ({ assignment }, checkId) => {
      const clip = await clipOf(assignment, checkId, options);
      return () => showClip(clip, {});
    },
    openBrowser: (desk) => browser.open(desk),
  };
  const dashboard: Dashboard = new Dashboard(desks, first, services);

  try {
    await live.start();
    await alternate(dashboard);
  } finally {
    await Promise.all([live.close(), browser.close()]);
  }
}

/** Gives the terminal to the dashboard and to its errands in turn. Ctrl-C in either ends both. */
async function alternate(dashboard: Dashboard): Promise<void> {
  while (!process.exitCode) {
    dashboard.errand = undefined;
    await runView((host) => Object.assign(dashboard, { host }));
    const { errand } = dashboard as Pick<Dashboard, "errand">;
    if (!errand) return;
    await errand().catch((error: unknown) => {
      dashboard.notice = { isGood: false, text: messageOf(error) };
    });
  }
}
