import { messageOf } from "../../engine/core/fault";
import { LanguageService } from "./language-service";

export interface LanguageCall {
  id: number;
  method: keyof LanguageService;
  values: unknown[];
}

export interface LanguageAnswer {
  id: number;
  value?: unknown;
  error?: string;
}

const libraries = import.meta.glob<string>(
  [
    "../../node_modules/typescript/lib/lib.{decorators,es5,es201[5-9],es202[0-3]}*.d.ts",
    "!**/*.full.d.ts",
  ],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);
const service = new LanguageService(
  Object.fromEntries(
    Object.entries(libraries).map(([path, text]) => [path.split("/").pop(), text]),
  ),
);

self.addEventListener("message", ({ data: { id, method, values } }: MessageEvent<LanguageCall>) => {
  const answer: LanguageAnswer = { id };
  try {
    answer.value = Reflect.apply(service[method], service, values);
  } catch (error) {
    answer.error = messageOf(error);
  }
  self.postMessage(answer);
});
