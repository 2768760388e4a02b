import type { CheckResult } from "../runner/result";

const FILLER = new Set(
  "the and but was were this that its not for with from each every when then than after before must should has have had look const let return public private protected void number string new else true false tick one which".split(
    " ",
  ),
);

/** The stems of the words in prose or in code, where `spawnBubble` is two. */
export function wordsIn(text: string): Set<string> {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const telling = words.filter(
    (word) => !FILLER.has(word) && (word.length > 2 || /^(?:[xy]|up)$/.test(word)),
  );
  return new Set(
    telling.map((word) =>
      word
        .replace(/(?<=...)(?:ing|ed|es|s|e)$/, "")
        .replace(/(.)\1$/, "$1")
        .slice(0, 6),
    ),
  );
}

/** What the check saw, without its rule or its pointer to the code. */
export function sightOf({ message }: CheckResult): string {
  return message.split("\n")[0];
}

/** From 0 to 1 for each text: how many of its words are the query's. Rare words count for more. */
export function likenesses(query: string, texts: readonly string[]): number[] {
  const asked = wordsIn(query);
  const all = texts.map(wordsIn);
  const rarity = (word: string): number =>
    Math.log(1 + all.length / all.filter((words) => words.has(word)).length);
  const weights = new Map([...asked].map((word) => [word, rarity(word)]));
  const scores = all.map((words) => {
    const shared = [...words].reduce((sum, word) => sum + (weights.get(word) ?? 0), 0);
    return shared / Math.sqrt(words.size + 4);
  });
  const best = Math.max(...scores);
  return scores.map((score) => (best > 0 ? score / best : 0));
}

/** Whether a number in a message may be this value, rounded. */
export function isRoughly(quoted: number, value: number): boolean {
  const slack = Number.isInteger(quoted) && Math.abs(quoted) > 20 ? 0.5 : 0.051;
  return Math.abs(quoted - value) <= slack;
}

/** The numbers in a sentence, but for those that count ticks and those too common to tell anything. */
export function numbersIn(text: string): number[] {
  const found =
    text.replace(/\bticks? [\d,]+/gi, "").match(/(?<![\w.])-?\d[\d,]*(?:\.\d+)?/g) ?? [];
  return found
    .map((one) => Number(one.replaceAll(",", "")))
    .filter((one) => ![0, 1, 2].includes(one));
}
