// The student's game as it is, with a way to ask the kit what `draw` has been up to.
import "#student/beathero/beatHero";

export { auditDrawing, hasDrawChangedAnything } from "#backstage/simplegame";
