import type { Size } from "../../core/frame";
import { forgive, imageSize, mediaName, nearestPicture, remembering } from "../stage";

export interface Picture extends Size {
  /** "" for none, which is not drawn. */
  image: string;
}

const NO_PICTURE: Picture = { image: "", width: 0, height: 0 };

/** Undefined for a name that no picture has, which is reported. */
export const findPicture = remembering((name) => {
  const image = mediaName(name, "picture");
  return forgive<Picture | undefined>("picture", () => ({ image, ...imageSize(image) }), undefined);
});

/** For a new element, which has no earlier picture to keep: a misspelt name is understood. */
export const firstPicture = remembering(
  (name): Picture => findPicture(nearestPicture(mediaName(name, "picture"))) ?? NO_PICTURE,
);
