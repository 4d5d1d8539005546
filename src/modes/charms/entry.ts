import { msg, str } from '@lit/localize';
import emblem from 'emoji:nazar-amulet';
import { html } from 'lit';
import { tallyOf } from '../../store/totals';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { STARS_PER_RANK, ranksWon } from './progress';

const load = (): Promise<typeof import('./presentation')> => import('./presentation');

export const entry: ModeEntry = {
  id: 'charms',
  emblem,
  name: () => msg('Charms'),
  shelf: 'take-your-time',
  card: {
    blurb: ({ records }) => bestScoreBlurb(records, 'charms') ?? msg('Score by route'),
    address: ({ records }) => (tallyOf(records, 'charms').played ? '#/setup/charms' : undefined),
  },
  stars: {
    count: (records) => STARS_PER_RANK * ranksWon(records),
    rule: () => msg(str`${STARS_PER_RANK} for each rank won`),
    address: '#/setup/charms',
  },
  badges,
  routes: [
    { pattern: /^setup\/charms$/, load, render: () => html`<charms-setup></charms-setup>` },
    {
      pattern: /^charms\/([a-z\d]{20})$/,
      load,
      render: (code) => html`<sent-run code=${code}></sent-run>`,
    },
  ],
  cleanVariant: async (arrived) => (await load()).cleanRunCode(arrived),
  presentation: async (app) => (await load()).charmsPresentation(app),
};
