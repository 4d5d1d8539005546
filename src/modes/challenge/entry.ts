import { html } from 'lit';
import type { DayBoards } from '../../ui/play/link/day-boards';
import { type ModeEntry, loadDayBoards } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'challenge',
  routes: [
    {
      pattern: /^(?:paste$|(challenge\/[^]*))/,
      load: async (services) =>
        (await Promise.all([loadDayBoards(services), import('./challenge-screen')]))[0],
      render: (link, days: DayBoards | undefined) =>
        html`<challenge-screen link=${link} .days=${days}></challenge-screen>`,
    },
  ],
  // The screen picks the code out of a link as it does out of a paste.
  cleanVariant: (code) => Promise.resolve(code),
  presentation: async (services) =>
    (await import('./presentation')).challengePresentation(services),
};
