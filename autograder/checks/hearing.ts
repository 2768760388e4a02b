import type { Frame } from "../../engine/core/frame";
import { MusicTrack } from "../../engine/core/music-track";
import type { Lab } from "./lab";

/** One sound, or a rattle of starts of it that follow each other too closely to be told apart. */
export interface Sound {
  name: string;
  /** Of its first start, and of its last. */
  tick: number;
  lastTick: number;
  /** On how many ticks it was started. */
  starts: number;
}

export interface Music {
  /** By tick, from 1: whether a track could be heard. */
  isHeard: boolean[];
  /** Each time that a track was started from its beginning. */
  starts: { name: string; tick: number }[];
}

const MAX_RATTLE_GAP = 2;
/** This many separate events may come that close by chance. */
export const MAX_STARTS_OF_A_SOUND = 3;

/** A sound that is started over and over tells a player nothing about any one moment. */
export function isBuzz({ starts }: Sound): boolean {
  return starts > MAX_STARTS_OF_A_SOUND;
}

/** Follows the sounds of a play, frame by frame. */
export class Hearing {
  private readonly sounds: Sound[] = [];
  private readonly latest = new Map<string, Sound>();

  hear({ tick, cues }: Frame): void {
    for (const { action, name, value } of cues) {
      if (action !== "sound" || value <= 0) continue;
      const sound = this.latest.get(name);
      if (sound && tick - sound.lastTick <= MAX_RATTLE_GAP) {
        if (tick > sound.lastTick) sound.starts++;
        sound.lastTick = tick;
      } else {
        const fresh = { name, tick, lastTick: tick, starts: 1 };
        this.sounds.push(fresh);
        this.latest.set(name, fresh);
      }
    }
  }

  /** The sounds that were started on one of these ticks, buzzes among them. */
  between(from: number, to: number): Sound[] {
    return this.sounds.filter(({ tick, lastTick }) => tick <= to && lastTick >= from);
  }
}

export function musicIn(frames: readonly Frame[], { work }: Lab): Music {
  const track = new MusicTrack((name) => work.media.sounds[name]?.seconds ?? 0);
  const music: Music = { isHeard: [false], starts: [] };
  let volume = 1;
  for (const { tick, cues } of frames) {
    for (const cue of cues) {
      track.hear(cue, tick);
      const isStart = cue.action === "music-loop" || cue.action === "music-once";
      if (isStart) music.starts.push({ name: cue.name, tick });
      if (isStart || cue.action === "music-volume") volume = cue.value;
    }
    music.isHeard[tick] = track.isPlaying(tick) && volume > 0;
  }
  return music;
}
