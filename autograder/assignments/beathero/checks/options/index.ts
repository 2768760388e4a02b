import type { Finding } from "arcade-workbench/checks";
import { OPTION_CHECK } from "../../rules";
import type { Examiner } from "../examiner";
import { extras } from "./extras";
import type { Option, Shortfall } from "./option";
import { superBeats } from "./super-beats";
import { survival } from "./survival";

/** The quickest to judge comes first. */
const OPTIONS: [name: string, option: Option][] = [
  ["Two extras", extras],
  ["Super-Beats", superBeats],
  ["Survival mode", survival],
];

export function optionChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "one of the three A+ options is complete *",
    {
      id: OPTION_CHECK,
      rule: "Any one option is enough. README.md says what each must do.",
      needs: ["timer-ends-game", "miss-wrong-key"],
    },
    () => {
      examiner.expectOwnBeats();
      const shortfalls: Shortfall[] = [];
      for (const [name, option] of OPTIONS) {
        const shortfall = option(robot);
        if (!shortfall) break;
        shortfalls.push({ ...shortfall, saw: `${name}: ${shortfall.saw}` });
      }
      expect(shortfalls, (): Finding => {
        const saw = shortfalls
          .map((one) => one.saw)
          .reverse()
          .join("\n");
        return { saw, evidence: shortfalls.find(({ evidence }) => evidence)?.evidence };
      }).to.have.lengthOf.below(OPTIONS.length);
    },
  );
}
