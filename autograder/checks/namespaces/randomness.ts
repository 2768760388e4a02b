// Random numbers for a check's own use, which are the same on every run.
export { randomInt, seededRandom } from "../../../engine/core/random";
