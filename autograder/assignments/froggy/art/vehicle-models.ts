import type { Legend } from "../../../tools/art/sprite";

/** A vehicle that drives right. Each grid is its upper half, seen from above. */
export interface Model {
  /** `h` highlight, `b` body, `d` shade, `e` deep shade, and the model's own details. */
  paint: Legend;
  full: string;
  tiny: string[];
  plain: string[];
}

export const MODELS: Record<string, Model> = {
  racer: {
    paint: { h: 210, b: 196, d: 160, e: 88, a: 226 },
    full: `
      ........................
      .oo.ottto...............
      ohboTTTTTo.....oTTTo.oo.
      ohbotttttoooo..ottto.owo
      owwoohhhhhhhhoooomoooobo
      owwmbbbbbbbbbhhhhhhhoobo
      ohbodmdmbkkkkgbbbbbbhhbo
      ohbmwwwwwkaakGwwwwwwwwwo`,
    tiny: [
      ".k..k. wbbabb",
      "bkk...k.. w.bbbbb.w bbwwaGwww",
      "b.kk.....k.. w.kkbb...k.w wbbbbbbbbb.b bbwwkaGwwwww",
    ],
    plain: ["7_(o\\_", "O===O>"],
  },
  car: {
    paint: { h: 117, b: 39, d: 32, e: 25 },
    full: `
      ............................
      ....ottto........o.ottto....
      ..ooooooooooooooohoooooooo..
      .ohhhhhhhhhhhhhhhhhhhhhhhyo.
      orbbbbdgggggdggggggdbbbbbyyo
      orbbbggdhhhhhhhhdgGgbhhhbbmo
      obbbgGgbbbbbbbbbbgGGgbbbbbko
      odbbgggbbddddbbbbggGgbbbbbko`,
    tiny: [
      ".k...k. dbbbGby",
      "..k.....k.. rbbbbbbbbby bbgbhhbGbbb",
      "..kk......kk.. rhhhhhhhhhhhhy bbbgbbbbgGbbbb bbbgbhhbgGbbbb",
    ],
    plain: ["_/##\\__", "'o===o>"],
  },
  taxi: {
    paint: { h: 228, b: 220, d: 214, e: 172 },
    full: `
      ................................
      ....ottto...........o..ottto....
      .ooooooooooooooooooohoooooooooo.
      orhhhhhkwkwkwkwkwkwkwkwhhhhhhyyo
      orbbbbbdggggggdgggggggdbbbbbbyyo
      obbhhbggdhhhhhhhhhhdgGgbhhhhbbmo
      ombbbgGgbbbbbkwwkbbbgGGgbbbbbbko
      ombbbgggbbbbbkwwkdbbggGgbkbkbbko`,
    tiny: [
      ".k....k. dbbbbGbw",
      "..k......k.. rbbbbbbbbbbw bbgbbwbbGbbb",
      "..kk........kk.. rhhhkwkwkwkwhhhw bbbgbbbbbbgGbbbb bbbgbbwwbbgGbbbb",
    ],
    plain: ["_/TAXI\\_", "'o====o>"],
  },
  van: {
    paint: { h: 219, b: 213, d: 170, e: 127, a: 230, c: 51 },
    full: `
      .....ottto...............oottto.....
      .oooooooooooooooooooooooohoooooooo..
      orhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhyo.
      orbgggggdgggggdgggggdggggggdbbbbbyyo
      obdaaaammaaaaaaaaammaaaaadgGgbbbbbmo
      ogdaaaammaaaaaaaaammaaaaaagGGgbhhbmo
      ogdaaaaecccccccccccceaaaaaggGgbbbwmo
      ogdaaccccwwwwwwwwwwcccccaaggGgbbwwmo`,
    tiny: [
      ".k.....k. dbbbbbGby",
      "..k........k.. rbbbbbbbbbbbby baaccccaabGbbb",
      "..kk..........kk.. rhhhhhhhhhhhhhhhhy baaaaaaaaaaabgGbbb baaccccccccabgGbbb",
    ],
    plain: ['|"VAN"\\__', "'o=====o>"],
  },
  truck: {
    paint: { h: 141, b: 99, d: 62, e: 55, a: 253, c: 250, f: 231 },
    full: `
      ...ottottto..............ottto.........o.ottto..
      oooooooooooooooooooooooooooooooooo..ooohooooooo.
      orfffffffffffffffffffffffffffffffo.ohhhhhhhhhyyo
      oraacaaacaaacaaacaaacaaacaaacaaaaomobgggggdbbyyo
      omaacaaacaaacaaacaaacaaacaaacaaaao.obhhhdgGgbbmo
      omaacbbbbbbbbbbbbbbbbbbbbbbbcaaaaooobbbybgGGbhmo
      omaacaaacaaacaaacaaacaaacaaacaaaaottbbbbbggGbbmo
      omaacddddddddddddddddddddddddaaaaoTTbbbybggGbhmo`,
    tiny: [
      "cccccccc..k. abbbbbbatbGy",
      "ccccccccccccc..k.. rfffffffffffa.bbby afbbbbbbbbbfatbGbb",
      "ccccccccccccccccc....kk. rfffffffffffffffa.hhhhhy afbbbbbbbbbbbbbfa.bbgGbb afffffffffffffffatbbgGbb",
    ],
    plain: ["[#######]|\\_", "'oo=====-=o>"],
  },
  bus: {
    paint: { h: 215, b: 208, d: 202, e: 130, a: 223, f: 230 },
    full: `
      .......ottto...........................ottto...oo...
      .oooooooooooooooooooooooooooooooooooooooooooooohooo.
      orhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhyyo
      orbgGggbgGggbgGggbgGggbgGggbgGggbgGggbgGggbgggdbbyyo
      obdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdgGgbmo
      ogbffffffffffffffffffffffffffffffffffffffffbrbgGGbmo
      ogbaaaemmmmeaaaaaaaaddddaaaaaaaaaddddaaaaaabbbggGbmo
      ogbaaaemTmTeaaaaaaaadGgdaaaaaaaaadGgdaaaaaabbbggGbmo`,
    tiny: [
      ".kdddddddkdd. dbaaaaaaabGby",
      "...k...........k.... rbgbgbgbgbgbgbgbbbby bbaaaaaaaaaaaaaabGGb",
      "...kk...............kk.... rbggbggbggbggbggbggbggbbby bbbbbbbbbbbbbbbbbbbbbbbgGb bbaaaaaaddaaaaaddaaaaabgGb",
    ],
    plain: ["|[][][][][]\\_", "'o=========o>"],
  },
};
