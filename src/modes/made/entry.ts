import { msg } from '@lit/localize';
import emblem from 'drawing:pencil';
import makeIcon from 'icon:pencil-ruler';
import { html } from 'lit';
import type { BoardShelf } from '../../store/made-boards';
import type { App, ModeEntry } from '../../ui/pages/mode-entry';
import { WORKSHOP } from './addresses';

const load = async ({ store }: App): Promise<BoardShelf> =>
  (await import('./presentation')).madeBoardsOf(store);

export const entry: ModeEntry = {
  id: 'made',
  emblem,
  name: () => msg('Made boards'),
  shelf: 'at-ease',
  page: { address: WORKSHOP, icon: makeIcon, name: () => msg('Make') },
  routes: [
    {
      pattern: /^yours$/,
      load,
      render: (_, shelf: BoardShelf) => html`<workshop-screen .shelf=${shelf}></workshop-screen>`,
    },
    {
      pattern: /^make$/,
      load,
      render: (_, shelf: BoardShelf) => html`<board-editor .shelf=${shelf}></board-editor>`,
    },
    {
      pattern: /^made\/([^]+)/,
      load,
      render: (text, shelf: BoardShelf) =>
        html`<made-invitation .shelf=${shelf} .text=${text}></made-invitation>`,
    },
  ],
  // The screen picks the code out of a link as it does out of a paste.
  cleanVariant: (code) => Promise.resolve(code),
  presentation: async (app) => (await import('./presentation')).madePresentation(app),
};
