import { CanvasSource, RenderContainer, RendererType, Sprite, Texture } from "pixi.js";
import type { Container, Renderer, WebGLRenderer } from "pixi.js";
import type { Problem } from "../../engine/core/fault";
import type { ShaderCommand, Size } from "../../engine/core/frame";
import type { ShaderProgram } from "../../engine/glsl";
import { reportLoadFailure } from "../ui/load-failure";
import type { Art } from "./art";
import { GpuProgram } from "./gpu-program";
import { Pool } from "./pool";

type Glsl = typeof import("../../engine/glsl");

interface ShaderQuadOptions {
  pixi: Renderer;
  art: Art;
  screen: Size;
  onProblem: (problem: Problem) => void;
  /** The compiler has arrived, so the frame should be drawn again. */
  onReady: () => void;
}

/** With neither, the shader has a mistake and draws nothing. */
interface Programs {
  gpu?: GpuProgram;
  cpu?: ShaderProgram;
}

/** The most pixels that the CPU works out for one quad. A larger one is stretched. */
const MAX_CPU_PIXELS = 40_000;

/** Runs a game's own shaders: on the GPU, or where there is none, as the grader does. */
export class ShaderQuads {
  private readonly programs = new Map<string, Programs>();
  private readonly gpuViews = new Pool(() => new RenderContainer({}));
  private readonly cpuViews = new Pool(() => {
    const source = new CanvasSource({ resource: document.createElement("canvas") });
    return new Sprite(new Texture({ source, dynamic: true }));
  });
  private glsl?: Glsl;
  private isDestroyed = false;

  constructor(private readonly options: ShaderQuadOptions) {
    import("../../engine/glsl").then((glsl) => {
      this.glsl = glsl;
      if (!this.isDestroyed) options.onReady();
    }, reportLoadFailure);
  }

  viewOf(command: ShaderCommand): Container | undefined {
    if (!this.glsl || command.width <= 0 || command.height <= 0) return undefined;
    const key = `${command.vertex}\n${command.fragment}`;
    const programs = this.programs.get(key) ?? this.compile(this.glsl, command);
    this.programs.set(key, programs);
    const { gpu, cpu } = programs;
    if (!gpu) return cpu && this.drawOnCpu(this.glsl, cpu, command);
    const view = this.gpuViews.take();
    view.render = () => gpu.draw(command);
    return view;
  }

  rewind(): void {
    this.gpuViews.rewind();
    this.cpuViews.rewind();
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const { gpu } of this.programs.values()) gpu?.destroy();
    for (const view of this.gpuViews.drain()) view.destroy();
    for (const view of this.cpuViews.drain()) view.destroy(true);
  }

  /** Our compiler speaks first: a GPU accepts shaders that the grader refuses, and says less. */
  private compile(glsl: Glsl, command: ShaderCommand): Programs {
    const { pixi, art, screen, onProblem } = this.options;
    const { program: cpu, problem } = glsl.compileShader({ ...command, files: art.files });
    for (const found of cpu ? glsl.uniformWarnings(cpu, command.uniforms) : [problem]) {
      onProblem(found);
    }
    if (problem?.cause === "mistake" || pixi.type !== RendererType.WEBGL) return { cpu };
    const [vertex, fragment] = [art.files[command.vertex], art.files[command.fragment]];
    const gpu = new GpuProgram({ pixi: pixi as WebGLRenderer, screen, vertex, fragment });
    if (gpu.link()) return { gpu };
    gpu.destroy();
    return { cpu };
  }

  private drawOnCpu(glsl: Glsl, program: ShaderProgram, command: ShaderCommand): Sprite {
    const detail = Math.min(1, Math.sqrt(MAX_CPU_PIXELS / (command.width * command.height)));
    const [width, height] = [command.width, command.height].map((side) =>
      Math.min(Math.ceil(side * detail), this.options.screen.width * 2),
    );
    const image = new ImageData(width, height);
    image.data.set(
      glsl.renderQuad(program, command, { width, height, screen: this.options.screen }),
    );
    const view = this.cpuViews.take();
    const source = view.texture.source as CanvasSource;
    source.resize(width, height);
    source.context2D.putImageData(image, 0, 0);
    source.update();
    view.position.set(command.x, command.y);
    view.scale.set(command.width / width, command.height / height);
    return view;
  }
}
