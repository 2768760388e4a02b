import {
  describeProblem,
  glsl,
  StudentFault,
  z,
  type Finding,
  type Grading,
  type ShaderCommand,
  type Size,
} from "arcade-workbench/checks";
import { BEAM_HEIGHT, LASER_TICKS, PADDING, SCREEN, WAVE } from "../rules";
import {
  FAINTEST,
  nearestColour,
  peakAlpha,
  shapeOf,
  type Pixels,
  type Rgb,
  type Shape,
} from "./beam-pixels";
import { unlessCrashed } from "./crashes";
import { CENTRE, Dive, IMMORTAL, last, LATENCY, type Moment } from "./dive";
import { byLayout } from "./layout";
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
const MIN_AMPLITUDE = 0.625 * WAVE.minAmplitude;
const WAVES = {
  ours: { min: 0.8 * WAVE.minWaves, max: 1.2 * WAVE.maxWaves },
  // Its handout gives no count, so any wave that can be made out will do.
  original: { min: 0.9, max: 85 },
};
/** The old beam's peak alpha, at most, as a share of the young one's. */
const FADED = 0.6;
/** A beam that is fired from the middle of the screen. */
const BEAM_BOX = {
  x: CENTRE.x,
  y: CENTRE.y - BEAM_HEIGHT / 2,
  width: SCREEN / 2 + 2 * PADDING,
  height: BEAM_HEIGHT,
};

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
  dive: Dive;
  beam: ShaderCommand;
  /** The colour of the beam's Graphic. */
  color: Rgb;
}

type Beam = Omit<ShaderCommand, "kind" | "id" | "alpha">;

function paint(program: glsl.ShaderProgram, beam: Beam, size: Size): Pixels {
  const screen = { width: SCREEN, height: SCREEN };
  return { ...size, data: glsl.renderQuad(program, beam, { ...size, screen }) };
}

export function laserShaderChecks({ it, expect, lab }: Grading): void {
  const { work } = lab;
  const { files, given } = work;

  /** A finding that points at a function of the fragment shader, and not at its prototype. */
  function inShader(name: string, saw: string, shot?: Shot): Finding {
    const file = shot?.beam.fragment ?? work.pathOf(look);
    const header = new RegExp(`^\\s*\\w+\\s+${name}\\s*\\([^;]*$`);
    const lines = (files[file] ?? "").split("\n");
    const location = { file, line: Math.max(1, lines.findIndex((text) => header.test(text)) + 1) };
    return { saw, ...shot?.dive.finding(saw, shot, shot.beam), location };
  }

  function compile({ vertex, fragment }: Beam): glsl.ShaderProgram {
    const compiled = glsl.compileShader({ vertex, fragment, files: { ...files, ...given } });
    if (!compiled.program) throw new StudentFault(compiled.problem);
    return compiled.program;
  }

  const firing = lab.once(() => {
    const dive = new Dive(lab, { ...IMMORTAL, drawsBeams: true });
    const beamIn = ({ frame }: Moment): ShaderCommand | undefined => quadsIn(frame, "laser").at(0);
    const shotAfter = (ticks: number): Shot => {
      const moment = last(dive.run(ticks));
      const beam = beamIn(moment);
      const color = dive.play.ask("beamColor", z.tuple([z.number(), z.number(), z.number()]));
      if (beam) return { ...moment, dive, beam, color };
      throw new StudentFault({
        message: `${moment.tick - click} ticks after a click, no beam was drawn. A click must fire, and render must call gl.drawArrays.`,
        location: { file: work.pathOf("shaders/LaserShaderType.ts"), line: 1 },
      });
    };
    const click = last(dive.run(1, clickAt(CENTRE))).tick;
    dive.runUntil(beamIn, LATENCY);
    const young = shotAfter(AGES.young);
    const middle = shotAfter(AGES.middle - AGES.young);
    const old = shotAfter(AGES.old - AGES.middle);
    dive.run(LASER_TICKS - AGES.old + LATENCY);
    dive.play.call("paintBeams", ...GREEN);
    dive.run(1, clickAt(CENTRE));
    const green = shotAfter(LATENCY + AGES.young);
    return { young, middle, old, green, program: compile(green.beam) };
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
      const { young, middle, old, green, program } = firing();
      for (const shot of [young, middle, old, green]) {
        const wanted = shot.color.map(Math.round) as Rgb;
        const { colour, error } = nearestColour(paint(program, shot.beam, COARSE), wanted);
        const [warning] = glsl.uniformWarnings(program, shot.beam.uniforms);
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
      rule: `The alpha is highest on a sine curve and falls off above and below it. The curve swings at least ${WAVE.minAmplitude} each way, stays inside the quad, and shows ${WAVE.minWaves} to ${WAVE.maxWaves} waves.`,
      look,
      points: 5,
    },
    () => {
      // If no beam can be drawn, the check above says why, and the shaders are run without one.
      const shot = unlessCrashed(lab, firing)?.young;
      const [vertex, fragment] = ["shaders/laser.vshader", look].map((one) => work.pathOf(one));
      const drawn: Beam = shot?.beam ?? { ...BEAM_BOX, vertex, fragment, uniforms: {} };
      const program = shot ? firing().program : compile(drawn);
      // A colour that never arrives is for that check too.
      const uniforms = Object.fromEntries(
        program.uniforms.map(({ name, size }) => {
          const given = Object.hasOwn(drawn.uniforms, name) ? drawn.uniforms[name] : [];
          const arrived = given.length === size && (size < 3 || given.some(Boolean));
          return [name, arrived ? given : Array<number>(size).fill(1)];
        }),
      );
      const beam = { ...drawn, uniforms: { ...drawn.uniforms, ...uniforms } };
      const shape = shapeOf(paint(program, beam, FINE), beam.height / beam.width);
      const finding = (saw: string): Finding => inShader("sinwave_laser", saw, shot);
      if (shape.flaw)
        return void expect(shape.flaw, finding(FLAWS[shape.flaw])).to.equal(undefined);

      const { amplitude, waves } = shape;
      const flat =
        amplitude === 0
          ? "The beam was a straight line."
          : `The beam's curve swung only ${figure(amplitude, 4)} each way.`;
      expect(amplitude, finding(flat)).to.be.at.least(MIN_AMPLITUDE);
      const counted = `Along the whole beam, where x runs from -0.5 to 0.5, there were about ${figure(waves)} waves.`;
      const { min, max } = byLayout(lab, WAVES);
      expect(waves, finding(counted)).to.be.within(min, max);
    },
  );

  it(
    "the beam fades away *",
    {
      id: "laser-fades",
      rule: "The beam's alpha, which falls from 1 to 0, makes the whole beam fainter.",
      look,
      needs: ["laser-colour", "laser-wave"],
    },
    () => {
      const { young, old, program } = firing();
      const peakOf = ({ beam }: Shot, size: Size): number => peakAlpha(paint(program, beam, size));
      // Few pixels may all miss a beam that is thin or mostly outside its quad.
      const size = peakOf(young, COARSE) < 255 / 2 ? FINE : COARSE;
      const [before, after] = [peakOf(young, size), peakOf(old, size)];
      expect(before, inShader("main", FLAWS.invisible, young)).to.be.at.least(FAINTEST);
      const saw = `When the beam's alpha had fallen to ${figure(1 - AGES.old / LASER_TICKS, 2)}, its brightest pixel had an alpha of ${figure(after / 255, 2)}. At first it had ${figure(before / 255, 2)}.`;
      expect(after, inShader("main", saw, old)).to.be.at.most(FADED * before);
    },
  );
}
