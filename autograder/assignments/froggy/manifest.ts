import type { Assignment } from "../assignment";
import { DIRECTIONS, HEIGHT, SPRITE_KEYS, WIDTH } from "./rules";

export const froggy: Assignment = {
  game: {
    id: "froggy",
    title: "Froggy",
    screen: { width: WIDTH, height: HEIGHT },
    controls: "arrows hop",
    heldKeys: [],
    usesPointer: false,
  },
  summary: "Classes and methods: get a frog across nine lanes of traffic.",
  kit: "pygame",
  entry: "given/main.ts",
  vocabulary: [...DIRECTIONS, ...SPRITE_KEYS],
  loadChecks: () => import("./checks"),
  loadHints: () => import("./hints"),
  loadDemo: () => import("./demo"),
};
