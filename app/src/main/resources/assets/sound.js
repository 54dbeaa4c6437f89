// Sounds, synthesised as short runs of notes.

/**
 * The wave, each note's length in seconds, and the notes in semitones above A4.
 * @typedef {[OscillatorType, number, number[]]} Tune
 */

/** @type {AudioContext | null} */
let audio = null;

/** Enables sound. Call this from a key press or a tap, because browsers allow sound only after one of those. */
export function wakeSound() {
  audio = audio ?? new AudioContext();
  void audio.resume();
}

/**
 * @param {Tune} tune
 * @param {number} [higher] how many semitones to transpose up
 */
export function play([type, length, notes], higher = 0) {
  // Skip the tune while audio is suspended, or its notes would all sound at once later.
  if (audio?.state !== "running") return;
  for (const [i, note] of notes.entries()) {
    const start = audio.currentTime + i * length;
    const voice = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((note + higher) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + length * 1.6);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length * 1.6);
  }
}
