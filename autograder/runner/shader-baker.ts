import { BAKED_PREFIX, CLIP_LIMITS } from "../../engine/core/clip";
import type { Baker } from "../../engine/core/clip-cut";
import { encodePng } from "../../engine/core/clip-pictures";
import type { ShaderCommand, Size, SpriteCommand } from "../../engine/core/frame";
import type { Assets } from "../../engine/core/media";
import { compileShader, renderQuad, type ShaderProgram } from "../../engine/glsl";
import type { Files } from "../../engine/sandbox/pack";

const LARGEST: Size = { width: 400, height: 64 };
/** About a second's work for an ordinary shader. */
const MAX_PIXELS = 6_000_000;
/** Half of a clip's room for pictures is left for the student's own. */
const MAX_BYTES = CLIP_LIMITS.pictureBytes / 2;

/** Runs a game's shaders on the CPU and keeps what they draw as PNG files, each one once. */
export class ShaderBaker implements Baker {
  readonly pictures: Assets = {};
  private readonly programs = new Map<string, ShaderProgram | undefined>();
  private readonly namesByLook = new Map<string, string>();
  private readonly namesByContent = new Map<string, string>();
  private pixels = 0;
  private bytes = 0;

  constructor(private readonly game: { files: Files; screen: Size; heartbeat: () => void }) {}

  get exhausted(): boolean {
    return this.pixels > MAX_PIXELS || this.bytes > MAX_BYTES;
  }

  bake(quad: ShaderCommand): SpriteCommand | undefined {
    const { id, alpha, x, y, width, height, vertex, fragment, uniforms, hitShape } = quad;
    const program = this.program(quad);
    if (!program || width <= 0 || height <= 0) return undefined;
    const size = {
      width: Math.min(Math.ceil(width), LARGEST.width),
      height: Math.min(Math.ceil(height), LARGEST.height),
    };
    // A bubble looks the same wherever it is. The last frame is baked first, so it is the exact one.
    const look = JSON.stringify([vertex, fragment, uniforms, size]);
    if (!this.namesByLook.has(look) && this.pixels < 2 * MAX_PIXELS) {
      this.game.heartbeat();
      this.pixels += size.width * size.height;
      const data = renderQuad(program, quad, { ...size, screen: this.game.screen });
      this.namesByLook.set(look, this.keep(encodePng({ ...size, data })));
    }
    const image = this.namesByLook.get(look);
    if (image === undefined) return undefined;
    const drawn = { id, alpha, x, y, width, height, ...(hitShape && { hitShape }) };
    return { kind: "sprite", ...drawn, image, animation: "", rotation: 0 };
  }

  private keep(png: Uint8Array): string {
    const content = png.join();
    const known = this.namesByContent.get(content);
    if (known) return known;
    const name = BAKED_PREFIX + this.namesByContent.size;
    this.namesByContent.set(content, name);
    this.pictures[`${name}.png`] = png;
    this.bytes += png.length;
    return name;
  }

  private program({ vertex, fragment }: ShaderCommand): ShaderProgram | undefined {
    const key = `${vertex}\n${fragment}`;
    if (!this.programs.has(key)) {
      this.programs.set(key, compileShader({ vertex, fragment, files: this.game.files }).program);
    }
    return this.programs.get(key);
  }
}
