import type { MusicSound } from "../../engine/core/music";

/** Music through Web Audio. */
export function musicSound(context: AudioContext, buffer: AudioBuffer): MusicSound {
  return {
    seconds: buffer.duration,
    play({ from, loops, volume, fade }) {
      const source = new AudioBufferSourceNode(context, { buffer, loop: loops });
      const level = new GainNode(context, { gain: volume });
      const fader = new GainNode(context);
      source.connect(level).connect(fader).connect(context.destination);
      source.start(0, from);
      if (fade) {
        fader.gain.setValueAtTime(fade.share, context.currentTime);
        fader.gain.linearRampToValueAtTime(0, context.currentTime + fade.seconds);
        source.stop(context.currentTime + fade.seconds);
      }
      return { stop: () => source.stop(), setVolume: (to) => void (level.gain.value = to) };
    },
  };
}
