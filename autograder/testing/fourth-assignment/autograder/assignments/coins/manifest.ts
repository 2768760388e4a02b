import type { Assignment } from "../assignment";
import { HEIGHT, WIDTH } from "./rules";

export const coins: Assignment = {
  game: {
    id: "coins",
    title: "Coins",
    screen: { width: WIDTH, height: HEIGHT },
    controls: "arrows move the basket",
    heldKeys: [],
    usesPointer: false,
  },
  summary: "Two small methods: catch falling coins in a basket.",
  kit: "pygame",
  entry: "given/main.ts",
  loadChecks: () => import("./checks"),
  loadHints: () => import("./hints"),
  loadDemo: () => import("./demo"),
};
