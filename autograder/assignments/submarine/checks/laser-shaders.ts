import { describeProblem, StudentFault } from "../../../../engine/core/fault";
import type { ShaderCommand, Size } from "../../../../engine/core/frame";
import { compileShader, renderQuad, uniformWarnings } from "../../../../engine/glsl";
import type { Finding, Grading } from "../../../runner/grading";
import { LASER_TICKS, SCREEN } from "../rules";
import {
  FAINTEST,
  nearestColour,
  peakAlpha,
  shapeOf,
  type Pixels,
  type Rgb,
  type Shape,
} from "./beam-pixels";
import { CENTRE, Dive, LATENCY, type Moment } from "./dive";
import { clickAt, quadsIn } from "./sights";
import { figure } from "./words";

const look = "shaders/laser.fshader";
/** A uniform that is set after the draw call shows a tick late, so no beam is judged brand new. */
const AGES = { young: 3, middle: 50, old: 85 };
const GREEN: Rgb = [40, 255, 110];
const COARSE: Size = { width: 24, height: 40 };
const FINE: Size = { width: 300, height: 64 };
const COLOUR_SLACK = 0.1;
/** The handout's limits, with room for measuring them in pixels. */
const WAVE = { leastAmplitude: 0.0025, fewest: 1.6, most: 60 };

const FLAWS: Record<NonNullable<Shape["flaw"]>, string> = {
  invisible: "The beam was invisible: its alpha was 0, or nearly, everywhere.",
  solid: "The beam filled its whole quad, with the same alpha from top to bottom.",
  "one-sided":
    "The beam's alpha fell off on one side of the curve only, and filled the other side.",
  split: "The beam was brightest in two places at once, with a dimmer part between them.",
  outside:
    "Along much of its length, the beam's curve was missing or outside the quad, where y runs only from -0.035 to 0.035.",
  "not a sine": "The brightest part of the beam went up and down, but not as a sine curve does.",
};

interface Shot extends Moment {
  beam: ShaderCommand;
}

export function laserShaderChecks({ it, expect, lab }: Grading): void {
  /** A finding that points at a function of the fragment shader, and not at its prototype. */
  function inShader(name: string, saw: string, shot: Shot): Finding {
    const source = lab.codebase.setup.files[look] ?? "";
    const header = new RegExp(`^\\s*\\w+\\s+${name}\\s*\\([^;]*$`);
    const line = Math.max(1, source.split("\n").findIndex((text) => header.test(text)) + 1);
    return { ...firing().dive.finding(saw, shot, shot.beam), location: { file: look, line } };
  }

  const firing = lab.once(() => {
    const dive = new Dive(lab, { rig: "laser" });
    const fire = (ticks: number): Shot[] => {
      const shots = dive.run(LATENCY + ticks, clickAt(CENTRE)).flatMap((moment) => {
        const [beam] = quadsIn(moment.frame, "laser");
        return beam ? [{ ...moment, beam }] : [];
      });
      if (shots.length >= ticks) return shots;
      throw new StudentFault({
        message: `After a click, a beam was drawn on ${shots.length} of the next ${ticks} ticks. A click must fire, and render must call gl.drawArrays.`,
        location: { file: "shaders/LaserShaderType.ts", line: 1 },
      });
    };
    const natural = fire(LASER_TICKS - 1);
    dive.play.call("paintBeams", ...GREEN);
    const green = fire(AGES.young + 1)[AGES.young];

    const { files, pack } = lab.codebase.setup;
    const { vertex, fragment } = green.beam;
    const compiled = compileShader({ vertex, fragment, files: { ...files, ...pack.given } });
    if (!compiled.program) throw new StudentFault(compiled.problem);
    const { program } = compiled;
    const screen = { width: SCREEN, height: SCREEN };
    const paint = (beam: ShaderCommand, size: Size): Pixels => {
      return { ...size, data: renderQuad(program, beam, { ...size, screen }) };
    };
    return { dive, natural, green, program, paint };
  });

  it(
    "the beam is painted in its own colour",
    {
      id: "laser-colour",
      rule: "The beam's colour comes from its Graphic, through a uniform, with each part from 0 to 1.",
      look,
      points: 5,
    },
    () => {
      const { natural, green, program, paint } = firing();
      const shots = Object.values(AGES).map((age): [Shot, Rgb] => {
        return [natural[age], [255, 0, Math.round((255 * age) / LASER_TICKS)]];
      });
      shots.push([green, GREEN]);
      for (const [shot, wanted] of shots) {
        const { colour, error } = nearestColour(paint(shot.beam, COARSE), wanted);
        const [warning] = uniformWarnings(program, shot.beam.uniforms);
        const saw = [
          `The beam's color had red, green and blue of (${wanted.join(", ")}), but it was painted (${colour.join(", ")}).`,
          ...(warning ? [describeProblem(warning)] : []),
        ].join("\n");
        expect(error, inShader("main", saw, shot)).to.be.at.most(COLOUR_SLACK);
      }
    },
  );

  it(
    "the beam follows a sine wave",
    {
      id: "laser-wave",
      rule: "The alpha is highest on a sine curve and falls off above and below it. The curve swings at least 0.004 each way, stays inside the quad, and shows 2 to 50 waves.",
      look,
      points: 5,
    },
    () => {
      const { natural, program, paint } = firing();
      const shot = natural[AGES.young];
      // A colour that never arrives is for the check above to report.
      const uniforms = Object.fromEntries(
        program.uniforms.map(({ name, size }) => {
          const given = Object.hasOwn(shot.beam.uniforms, name) ? shot.beam.uniforms[name] : [];
          const arrived = given.length === size && (size < 3 || given.some(Boolean));
          return [name, arrived ? given : Array<number>(size).fill(1)];
        }),
      );
      const beam = { ...shot.beam, uniforms };
      const shape = shapeOf(paint(beam, FINE), beam.height / beam.width);
      const finding = (saw: string): Finding => inShader("sinwave_laser", saw, shot);
      if (shape.flaw)
        return void expect(shape.flaw, finding(FLAWS[shape.flaw])).to.equal(undefined);

      const { amplitude, waves } = shape;
      const flat =
        amplitude === 0
          ? "The beam was a straight line."
          : `The beam's curve swung only ${figure(amplitude, 4)} each way.`;
      expect(amplitude, finding(flat)).to.be.at.least(WAVE.leastAmplitude);
      const counted = `Along the whole beam, where x runs from -0.5 to 0.5, there were about ${figure(waves)} waves.`;
      expect(waves, finding(counted)).to.be.within(WAVE.fewest, WAVE.most);
    },
  );

  it(
    "the beam fades away *",
    {
      id: "laser-fades",
      rule: "The beam's alpha, which falls from 1 to 0, makes the whole beam fainter.",
      look,
      needs: ["laser-colour"],
    },
    () => {
      const { natural, paint } = firing();
      const [young, old] = [natural[AGES.young], natural[AGES.old]];
      const [before, after] = [young, old].map(({ beam }) => peakAlpha(paint(beam, COARSE)));
      expect(before, inShader("main", FLAWS.invisible, young)).to.be.at.least(FAINTEST);
      const saw = `When the beam's alpha had fallen to ${figure(1 - AGES.old / LASER_TICKS, 2)}, its brightest pixel had an alpha of ${figure(after / 255, 2)}. At first it had ${figure(before / 255, 2)}.`;
      expect(after, inShader("main", saw, old)).to.be.at.most(0.6 * before);
    },
  );
}
