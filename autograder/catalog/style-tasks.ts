import type { Task } from "./tasks";

export const STYLE_TASKS: readonly Task[] = [
  {
    title: "Doc comments",
    checks: ["style-doc-comments"],
    hints: [
      "Every function, method and constructor in your files needs one, even those that came with the stub. The files in given/ show what they look like.",
      "A doc comment starts with /** and ends with */, on the lines just above the function. A // comment does not count.",
      "Write one sentence on what the function is for. Then add a line for each parameter that starts with @param and its name, and a line that starts with @returns if it gives back a value.",
    ],
  },
  {
    title: "Spacing",
    checks: [
      "style-space-before-bracket",
      "style-space-around-operators",
      "style-space-after-commas",
    ],
    hints: [
      "The message names each line. Read that line one character at a time, looking only at its spaces.",
      "Most editors can mend all of these at once. In VS Code, right-click in the file and choose Format Document.",
    ],
  },
];
