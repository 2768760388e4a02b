// A sample of an added check. Make it a rule of your own and state that in the handout, or delete
// this file. The files of this folder run after the built-in checks.
import { TICKS_PER_SECOND, visibleIn, type Grading } from "arcade-workbench/checks";

export default function defineChecks({ describe, it, expect, lab }: Grading): void {
  describe("Added by the course", () => {
    const spec = {
      id: "sample-shows-something",
      rule: "Within a second of starting, the game shows a picture or some text.",
      // So that a sample changes nobody's mark. Without this line, it is worth 1.
      points: 0,
      // The untouched stub keeps this rule, and must earn nothing.
      needsProgress: true,
    };
    it("the game shows something", spec, () => {
      const play = lab.play();
      play.run(TICKS_PER_SECOND);
      const { commands } = visibleIn(play.at(play.tick), lab);
      const shown = commands.filter(({ kind }) => kind !== "rect");
      expect(shown, {
        saw: `On tick ${play.tick}, no picture or text could be seen.`,
        evidence: { play, tick: play.tick, marks: [] },
      }).to.have.length.above(0);
    });
  });
}
