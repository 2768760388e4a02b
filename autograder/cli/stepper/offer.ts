import { once } from "node:events";
import type { CodeOptions } from "../options";
import { outputStyle } from "../report";
import type { Explanation } from "../why-answer";

const CTRL_C = "\x03";
const INTERRUPTED = 130;

/** Under the list of suspects, waits for one key, and steps through the failure if it says so. */
export async function offerStepping(explanation: Explanation, options: CodeOptions): Promise<void> {
  const { length } = explanation.answer.suspects;
  const numbers = length > 1 ? `, 1 to ${length} from that line` : "";
  const key = await keyAfter(`Enter steps through it${numbers}. Any other key quits.`);
  const rank = /^[\r\n]|^s$/.test(key) ? 1 : Number(key);
  if (key === CTRL_C) process.exitCode = INTERRUPTED;
  if (!(rank >= 1 && rank <= Math.max(1, length))) return;
  await (await import("./step-through")).stepThrough(explanation, options, rank - 1);
}

/** The prompt is wiped afterwards, which leaves the suspects on the screen. */
async function keyAfter(prompt: string): Promise<string> {
  const { stdin, stdout } = process;
  stdin.setRawMode(true);
  stdout.write(outputStyle().paint("inverse", ` ${prompt} `.slice(0, stdout.columns - 1)));
  const [bytes] = (await once(stdin.resume(), "data")) as [Buffer];
  stdin.setRawMode(false).pause();
  stdout.clearLine(0);
  stdout.cursorTo(0);
  return bytes.toString();
}
