import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'daily',
  routes: [
    {
      pattern: /^calendar(?:\/(\d{4}-\d\d-\d\d))?$/,
      load: () => import('./calendar-screen'),
      render: (date) => html`<calendar-screen date=${date}></calendar-screen>`,
    },
  ],
  dayBoards: async (services) => (await import('./day-boards')).dayBoards(services),
  presentation: async (services) => (await import('./presentation')).dailyPresentation(services),
};
