// The sounds of Wings Quest, synthesised as short runs of notes.

/** For each event: the wave, each note's length in seconds, and the notes in semitones above A4.
 * @type {Record<string, [OscillatorType, number, number[]]>} */
const TUNES = {
  SEED: ["sine", 0.06, [15]],
  POWER_UP: ["triangle", 0.07, [3, 7, 10, 15, 19]],
  POWER_WARNING: ["square", 0.11, [10, 3, 10, 3]],
  POWER_ENDED: ["triangle", 0.09, [10, 5, -2]],
  BONUS: ["triangle", 0.08, [15, 22, 27]],
  WON: ["triangle", 0.14, [3, 7, 10, 15, 10, 15, 19]],
  LOST: ["sawtooth", 0.15, [7, 1, -5, -12]],
};
const SCALE = [0, 2, 4, 7, 9];
const MUTED = "alley-wings-muted";

/** @type {AudioContext | null} */
let audio = null;

export const isMuted = () => localStorage.getItem(MUTED) === "yes";

export function toggleMute() {
  localStorage.setItem(MUTED, isMuted() ? "no" : "yes");
}

/** Browsers allow sound only after a key or a tap. */
export function wakeSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/**
 * @param {string} event
 * @param {number} seeds how many the bird holds, which picks a seed's note
 */
export function sound(event, seeds) {
  if (!audio || isMuted() || !TUNES[event]) return;
  const [type, length, notes] = TUNES[event];
  for (const [i, note] of notes.entries()) {
    const start = audio.currentTime + i * length;
    const voice = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((note + (event === "SEED" ? SCALE[seeds % SCALE.length] : 0)) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + length * 1.6);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length * 1.6);
  }
}
