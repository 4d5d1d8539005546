import type { Presence, Speaker } from '../store/platform';
import { logError } from './log';

/** Keeps the synthesiser out of the first download. It comes with the first sound, or before. */
export function lazySpeaker(presence: Presence): Speaker {
  let loading: Promise<Speaker> | undefined;
  const use = (work: (speaker: Speaker) => void): void => {
    loading ??= import('./sound').then(({ WebAudioSpeaker }) => new WebAudioSpeaker(presence));
    loading.then(work, logError);
  };
  return {
    setOn: (isOn) => use((speaker) => speaker.setOn(isOn)),
    play: (notes) => use((speaker) => speaker.play(notes)),
  };
}
