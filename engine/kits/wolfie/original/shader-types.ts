import type { Point } from "../../../core/frame";
import { inspect, paintShader, StudentMistake } from "../../stage";
import type { ShaderContext } from "../shader-context";
import { RectShaderType as SharedShaderType } from "../shader-type";
import { Vec2 } from "../vec2";
import type { CanvasNode } from "./canvas-node";
import { StringMap } from "./collections";
import { lacks } from "./lacking";
import type { Graphic } from "./graphics";
import { ResourceManager, shaders } from "./resources";
import { WebGL } from "./webgl";

interface Options {
  position?: Point;
  size?: Point;
  origin?: Vec2;
  worldSize?: Vec2;
}

export class RectShaderType extends SharedShaderType {
  constructor(programKey: string) {
    super(programKey);
    Object.assign(this, { resourceManager: ResourceManager.getInstance() });
  }

  override getOptions(graphic: object): object {
    const { position, size, rotation, color } = graphic as Graphic;
    return { position, size, rotation, color };
  }

  override render(gl: ShaderContext, options: object): void {
    const program = this.resourceManager.getShaderProgram(this.programKey);
    gl.uniform4fv(gl.getUniformLocation(program, "u_Color"), (options as Graphic).color.toWebGL());
    super.render(gl, options);
  }
}

type ShaderTypeClass = new (programKey: string) => RectShaderType;

class ShaderRegistry extends StringMap<RectShaderType> {
  private readonly registered: [key: string, typeClass: ShaderTypeClass, paths?: string[]][] = [];

  registerItem(key: string, typeClass: ShaderTypeClass): void {
    this.registered.push([key, typeClass]);
  }

  registerAndPreloadItem(key: string, typeClass: ShaderTypeClass, ...paths: string[]): void {
    this.registered.push([key, typeClass, paths]);
  }

  preload(): void {
    for (const [key, typeClass, paths] of this.registered) {
      this.add(key, new typeClass(key));
      this.get(key).initBufferObject();
      if (paths) ResourceManager.getInstance().shader(key, paths[0], paths[1]);
    }
  }
}

export const RegistryManager = { shaders: new ShaderRegistry() };
lacks(RegistryManager, "RegistryManager", "preload addCustomRegistry getRegistry");

let quad: { key: string; node: CanvasNode; options: Options };

const context = new WebGL(() => {
  const { key, node, options } = quad;
  const box = node.boxOnScreen(options.size ?? node.size, options.position);
  if (!box) return;
  const { uniforms } = ResourceManager.getInstance().getShaderProgram(key);
  paintShader(node.id, box, shaders.find(key), uniforms);
});

export function drawWithShader(key: string, node: CanvasNode): void {
  const type = RegistryManager.shaders.get(key);
  if (!type)
    throw new StudentMistake(`No shader type is registered under the key ${inspect(key)}.`);
  const options: Options = type.getOptions(node);
  options.origin = Vec2.ZERO;
  options.worldSize = node.getScene().getViewport().getHalfSize().scaled(2);
  quad = { key, node, options };
  type.render(context, options);
}
