import type { Spritesheet } from "arcade-workbench/wolfie";

export const PLAYER_SHEET: Spritesheet = {
  IDLE: { pictures: numbered("sub-idle", 4), ticksPerPicture: 6, repeat: true },
  HIT: { pictures: numbered("sub-hit", 4), ticksPerPicture: 6, sound: "hurt" },
  DEATH: { pictures: numbered("sub-death", 8), ticksPerPicture: 6, sound: "death" },
};

export const MINE_SHEET: Spritesheet = {
  IDLE: { pictures: numbered("mine-idle", 4), ticksPerPicture: 6, repeat: true },
  EXPLODING: { pictures: numbered("mine-exploding", 6), ticksPerPicture: 5, sound: "explosion" },
};

/**
 * Lists the pictures of an animation.
 * @param name what their names start with
 * @param count how many there are
 * @returns names such as "sub-idle-0" and "sub-idle-1"
 */
function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}-${index}`);
}
