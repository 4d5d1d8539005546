import { msg } from '@lit/localize';
import emblem from 'drawing:framed-picture';
import { html } from 'lit';
import type { Mode } from '../../core/mode';
import type { Photos } from '../../store/photos';
import { type ModeEntry, loadMode } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'photos',
  emblem,
  name: () => msg('Your photos'),
  shelf: 'at-ease',
  routes: [
    {
      pattern: /^photos$/,
      load: (app) =>
        Promise.all([
          import('./presentation').then(({ photosOf }) => photosOf(app.store)),
          loadMode(app, 'relax'),
        ]),
      render: (_, [photos, mode]: [Photos, Mode]) =>
        html`<photos-screen .photos=${photos} .mode=${mode}></photos-screen>`,
    },
  ],
};
