import { autoDetectRenderer, Container, ImageSource, Sprite, Texture } from "pixi.js";
import type { Renderer } from "pixi.js";
import type { Problem } from "../../engine/core/fault";
import type { DrawCommand, Frame, Size } from "../../engine/core/frame";
import type { Art } from "./art";
import { Lettering, loadGameFont } from "./lettering";
import { Pool } from "./pool";
import { ShaderQuads } from "./shader-quads";

interface RendererOptions {
  /** The game's size, in its own pixels. */
  screen: Size;
  /** Told of each thing that cannot be drawn as asked. */
  onProblem: (problem: Problem) => void;
}

const MISSING_PICTURE_COLOR = 0xff00ff;

/** Draws frames of any game on a canvas, with Pixi. */
export class FrameRenderer {
  private readonly world = new Container();
  private readonly sprites = new Pool(() => new Sprite({ anchor: 0.5 }));
  private readonly lettering = new Lettering();
  private readonly textures = new Map<string, Texture>();
  private shaders?: ShaderQuads;
  private art?: Art;
  private frame?: Frame;

  private constructor(
    private readonly pixi: Renderer,
    private readonly options: RendererOptions,
  ) {
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.forgetArt();
      this.redraw();
    });
  }

  static async create(options: RendererOptions): Promise<FrameRenderer> {
    const [pixi] = await Promise.all([
      autoDetectRenderer({
        ...options.screen,
        preference: ["webgl", "canvas"],
        background: 0x000000,
        // Without WebGL, Pixi would round a sprite's anchor before it scales the sprite.
        webgl: { roundPixels: true },
        // Pixi's own events, filters and accessibility layer would only add to the download.
        skipExtensionImports: true,
      }),
      loadGameFont(),
    ]);
    return new FrameRenderer(pixi, options);
  }

  get canvas(): HTMLCanvasElement {
    return this.pixi.canvas;
  }

  /** Gives the canvas one pixel for each of the display's. */
  resize({ width, height }: Size): void {
    const { screen } = this.options;
    if (width < 1 || height < 1) return;
    this.pixi.resize(width, height);
    this.world.scale.set(width / screen.width, height / screen.height);
    this.redraw();
  }

  draw(frame: Frame | undefined, art: Art | undefined): void {
    if (art !== this.art) this.forgetArt();
    else if (frame === this.frame) return;
    [this.frame, this.art] = [frame, art];
    this.redraw();
  }

  destroy(): void {
    this.forgetArt();
    this.art = undefined;
    this.lettering.destroy();
    this.pixi.destroy({ removeView: true });
  }

  private redraw(): void {
    const { art, frame, world } = this;
    world.removeChildren();
    this.sprites.rewind();
    this.shaders?.rewind();
    for (const command of (art && frame?.commands) ?? []) {
      const view = art && this.viewOf(command, art);
      if (view) world.addChild(view).alpha = command.alpha;
    }
    this.pixi.render(world);
    this.lettering.dropUnused();
  }

  private viewOf(command: DrawCommand, art: Art): Container | undefined {
    if (command.kind === "text") return this.lettering.viewOf(command, this.world.scale.x);
    if (command.kind === "shader") {
      const onReady = (): void => this.redraw();
      this.shaders ??= new ShaderQuads({ ...this.options, pixi: this.pixi, art, onReady });
      return this.shaders.viewOf(command);
    }
    const { x, y, width, height } = command;
    const isRect = command.kind === "rect";
    const texture = isRect ? Texture.WHITE : this.texture(command.image, art);
    const sprite = this.sprites.take();
    sprite.texture = texture;
    sprite.tint = isRect
      ? command.color
      : texture === Texture.WHITE
        ? MISSING_PICTURE_COLOR
        : "white";
    sprite.angle = isRect ? 0 : command.rotation;
    sprite.position.set(x + width / 2, y + height / 2);
    sprite.scale.set(width / texture.width, height / texture.height);
    return sprite;
  }

  private texture(name: string, art: Art): Texture {
    const resource = art.pictures.get(name);
    if (!resource) {
      const message = `assets/${name}.png cannot be shown. Export it again as a PNG.`;
      this.options.onProblem({ message });
      return Texture.WHITE;
    }
    let texture = this.textures.get(name);
    if (!texture) {
      // Enlarged pixels keep their hard edges, and a reduced picture loses none of its lines.
      const source = new ImageSource({ resource, magFilter: "nearest", autoGenerateMipmaps: true });
      this.textures.set(name, (texture = new Texture({ source })));
    }
    return texture;
  }

  private forgetArt(): void {
    this.world.removeChildren();
    for (const sprite of this.sprites.drain()) sprite.destroy();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
    this.shaders?.destroy();
    this.shaders = undefined;
  }
}
