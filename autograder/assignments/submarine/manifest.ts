import type { Assignment } from "../assignment";
import { SCREEN } from "./rules";

export const submarine: Assignment = {
  game: {
    id: "submarine",
    title: "Submarine",
    screen: { width: SCREEN, height: SCREEN },
    controls: "arrows steer, space fires",
    heldKeys: ["up", "down", "left", "right", "w", "a", "s", "d"],
    usesPointer: true,
  },
  summary: "Events, collisions, replays and shaders: keep a submarine breathing among mines.",
  kit: "wolfie",
  entry: "given/main.ts",
  loadChecks: () => import("./checks"),
  loadHints: () => import("./hints"),
  loadDemo: () => import("./demo"),
};
