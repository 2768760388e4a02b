// The game as its own main file starts it.
import "#student/submarine/given/main";
import LaserShaderType from "#student/submarine/shaders/LaserShaderType";
import { ignoreErrorsIn } from "./world";

export * from "./staging";
export * from "./trials";

export function ignoreErrorsInBeams(): void {
  ignoreErrorsIn(["render"], LaserShaderType.prototype);
}
