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
import { Explainer } from "./explainer";
import { Dashboard, type Services } from "./dashboard";
import { AssignmentState } from "./assignment-state";

/** Shows the dashboard until the student quits it. */
export async function openDashboard(
  assignments: readonly Assignment[],
  options: WatchingOptions,
): Promise<void> {
  const states = assignments.map(
    (one) => new AssignmentState(one, options, loadTasks(one.game.id)),
  );
  const stateOf = (id: string): AssignmentState | undefined =>
    states.find(({ assignment }) => assignment.game.id === id);
  const first = stateOf(currentAssignment().game.id) ?? states[0];
  const watched = [...new Set([first, ...states])].filter(({ place }) => place !== undefined);

  const live = new LiveChecks(
    watched.map(({ assignment }) => assignment),
    {
      ...options,
      onChange: (id, progress) => {
        const state = stateOf(id) ?? first;
        state.progress = progress;
        state.explanations.clear();
        explainer.stop();
        dashboard.update();
      },
      onSave: (id) => {
        [dashboard.state, dashboard.notice] = [stateOf(id) ?? first, undefined];
        return dashboard.state.failure?.id;
      },
    },
  );
  const explainer = new Explainer(() => dashboard.update());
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
    explain: (state) => void (live.isChecking || explainer.explain(state)),
    stepThrough: (explanation) => async () =>
      (await import("../stepper/step-through")).stepThrough(explanation, options),
    openBrowser: (state) => browser.open(state),
  };
  const dashboard: Dashboard = new Dashboard(states, first, services);

  try {
    await live.start();
    await alternate(dashboard);
  } finally {
    explainer.stop();
    await Promise.all([live.close(), browser.close()]);
  }
}

/** Gives the terminal to the dashboard and to the screens that it opens in turn. Ctrl-C in either ends both. */
async function alternate(dashboard: Dashboard): Promise<void> {
  while (!process.exitCode) {
    dashboard.otherScreen = undefined;
    await runView((host) => Object.assign(dashboard, { host }));
    const { otherScreen } = dashboard as Pick<Dashboard, "otherScreen">;
    if (!otherScreen) return;
    await otherScreen().catch((error: unknown) => {
      dashboard.notice = { isGood: false, text: messageOf(error) };
    });
  }
}
