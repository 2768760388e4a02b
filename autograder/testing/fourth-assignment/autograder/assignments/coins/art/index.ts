import { pictureFiles, type Artwork } from "../../../../engine/studio/artwork";
import { sprite } from "../../../../engine/studio/sprite";
import { glide, levelled, tone } from "../../../../engine/studio/synth";

export function makeArtwork(): Artwork {
  const coin = sprite(".yy. ywyy yyyy .yy.", { y: 220, w: 231 });
  const basket = sprite("bbbbbbbbbbbb .dbdbdbdbdb. .bdbdbdbdbd.", { b: 172, d: 130 });
  const chirp = tone({ wave: "square", pitch: glide(600, 1200, 0.1), seconds: 0.15 });
  return {
    ...pictureFiles("coin", { full: coin.scaled(10), tiny: [coin], plain: ["($$)"] }),
    ...pictureFiles("basket", {
      full: basket.scaled(10),
      tiny: [basket],
      plain: ["\\__________/"],
    }),
    "coin.wav": levelled(chirp, 0.4),
  };
}
