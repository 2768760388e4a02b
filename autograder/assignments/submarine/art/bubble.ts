import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { Picture } from "../../../tools/art/picture";
import { sprite } from "../../../tools/art/sprite";

const TINY_BUBBLES = [
  ".w. c.c .c.",
  ".wcc. ww..c c...c c...c .ccc.",
  ".wwcc. ww...c w....c c....c c....c .cccc.",
];

export function bubble(): Artwork {
  const skin = new Picture(25, 25).oval([12.5, 12.5], [12.4, 12.4], (x, y) => {
    const reach = Math.hypot(x - 12, y - 12);
    if (reach > 11) return x + y < 24 ? 159 : 51;
    if (reach > 8 && reach < 9.3 && x > 13 && y > 13) return [159, 0.8];
    return [51, reach > 9.5 ? 0.45 : 0.18];
  });
  skin.stamp(sprite("..www .wwww wwww. www.. ww... ..... w....", { w: 231 }), 5, 5);
  return pictureFiles("bubble", {
    full: skin.scaled(2),
    tiny: TINY_BUBBLES.map((grid) => sprite(grid, { w: 195, c: 51 })),
    plain: ["(o)"],
  });
}
