import type { Note, Presence, Speaker } from '../store/platform';
import { logError } from './log';

/** Low enough that the notes of a chord do not clip. */
const LOUDEST = 0.26;
const ATTACK_SECONDS = 0.004;
const SILENT = 0.0001;
/** Longer than any sound. A running context keeps the audio hardware awake, even in silence. */
const REST_AFTER_MS = 3000;
/** Notes that had to wait longer than this for the device no longer belong to what is on screen. */
const STALE_MS = 400;
/** Only a lifted finger or a key unlocks audio. After that, touching down gives it a head start. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

/** Synthesises notes. Sound is a courtesy, so nothing waits for it and a failure is only logged. */
export class WebAudioSpeaker implements Speaker {
  private context: AudioContext | undefined;
  private isOn = false;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly presence: Presence) {
    // Mixes with the player's music, and obeys the iPhone's silent switch.
    if ('audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'ambient';
    // After a call, iOS can leave a context silent although it says that it is running.
    presence.left.listen(() => this.close());
    // Snake makes its sounds between taps, when they could not unlock the device.
    for (const type of GESTURES)
      window.addEventListener(type, () => this.isOn && this.play([]), true);
  }

  setOn(isOn: boolean): void {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (isOn) this.play([]);
    else this.close();
  }

  /** With no notes, it only wakes the device. */
  play(notes: readonly Note[]): void {
    if (this.presence.isHidden()) return;
    try {
      const audio = (this.context ??= this.open());
      const askedAt = performance.now();
      const sound = (): void => {
        if (performance.now() - askedAt < STALE_MS) for (const note of notes) playNote(audio, note);
      };
      // Also when it seems to be running: it may be on its way to rest.
      const waking = audio.resume();
      // A sleeping context would keep its notes, and play them all at once on waking.
      const isAwake = audio.state === 'running';
      if (isAwake) sound();
      waking.then(() => isAwake || sound()).catch(logError);
      clearTimeout(this.rest);
      this.rest = setTimeout(() => void audio.suspend().catch(logError), REST_AFTER_MS);
    } catch (error) {
      logError(error);
      this.close();
    }
  }

  private open(): AudioContext {
    const audio = new AudioContext();
    audio.onstatechange = () => {
      if (audio.state === 'interrupted' && audio === this.context) this.close();
    };
    return audio;
  }

  private close(): void {
    clearTimeout(this.rest);
    this.context?.close().catch(logError);
    this.context = undefined;
  }
}

function playNote(audio: AudioContext, { hertz, start, length, wave, loudness }: Note): void {
  const begins = audio.currentTime + start;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, begins)
    .exponentialRampToValueAtTime(LOUDEST * loudness, begins + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, begins + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(begins);
  oscillator.stop(begins + length);
}
