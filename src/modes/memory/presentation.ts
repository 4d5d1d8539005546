import { msg } from '@lit/localize';
import brainUrl from 'emoji:brain';
import { html } from 'lit';
import type { MemoryMove, MemorySetup, MemoryState } from '../../games/memory/game';
import type { Presentation, Sheets } from '../../ui/play/presentation';
import { optionsAction, startAgainAction, timeStat } from '../../ui/play/result-parts';
import './memory-screen';
import './memory-setup';
import { memory } from './rules';

const SETUP_ADDRESS = '#/setup/memory';

const sheets: Sheets<MemorySetup, MemoryState, MemoryMove> = {
  pauseActions: () => [optionsAction(SETUP_ADDRESS)],

  result({ match, tallyBefore }, controls) {
    const { run, state, status } = match.position;
    const ways = { primary: startAgainAction(controls), actions: [optionsAction(SETUP_ADDRESS)] };
    if (status !== 'won') {
      const reasons = { time: msg('Time ran out.'), mistakes: msg('Too many mistakes.') };
      const lead = state.loss && reasons[state.loss];
      return { ...ways, title: msg('Game over'), lead, gains: { lead }, stats: [], isDocked: true };
    }
    const stats = [
      timeStat(run.elapsed, tallyBefore?.bestTimeMs),
      { label: msg('Tries'), value: String(state.tries) },
      { label: msg('Mistakes'), value: String(state.mistakes) },
    ];
    const lead =
      state.mistakes === 0
        ? msg('You won with a perfect memory!')
        : msg('You won: every pair is found.');
    return { ...ways, title: msg('Board cleared'), lead, gains: { lead }, emblem: brainUrl, stats };
  },
};

export const memoryPresentation: Presentation<MemorySetup, MemoryState, MemoryMove> = {
  mode: memory,
  pictures: (setup) => setup.pictures,
  faces: ({ cards }) => cards,
  isUnhurried: ({ setup }) => setup.limitMs === null,
  screen: (match, pictures, isCalm) =>
    html`<memory-screen .match=${match} .pictures=${pictures} ?calm=${isCalm}></memory-screen>`,
  sheets,
};
