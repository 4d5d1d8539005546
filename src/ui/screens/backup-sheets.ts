import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Backup } from '../../store/backup-format';
import { localDate } from '../../store/streak';
import { formatDate } from '../base/format';
import { levelsCleared, modeName } from '../catalog';
import '../parts/share-box';
import { actionButton, sheet } from '../parts/sheet';

export function exportSheet(text: string, close: () => void): unknown {
  const body = html`
    <share-box label=${msg('Backup text')} rows="4" .text=${text}></share-box>
    ${actionButton({ label: msg('Done'), run: close }, 'primary')}
  `;
  return sheet({
    title: msg('Export text'),
    lead: msg('Paste it into Import text on the other device.'),
    dismiss: close,
    body,
  });
}

export function pasteSheet(inspect: (text: string) => void, close: () => void): unknown {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    inspect((event.target as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  const body = html`
    <form @submit=${onSubmit}>
      <label class="text-field"
        >${msg('Backup text')}
        <textarea rows="4" autocapitalize="off" spellcheck="false"></textarea>
      </label>
      <button class="button primary">${msg('Check the backup')}</button>
    </form>
    ${actionButton({ label: msg('Cancel'), run: close })}
  `;
  return sheet({ title: msg('Import text'), dismiss: close, body });
}

/** Shows what a backup holds before any of it is imported. */
export function findingsSheet(
  { exportedAt, records, games }: Backup,
  proceed: () => void,
  close: () => void,
): unknown {
  const finished = Object.values(records.tallies).reduce((sum, tally) => sum + tally.played, 0);
  const modes = [...new Set(games.map(({ mode }) => modeName(mode.id)))].join(' · ');
  const date = formatDate(localDate(new Date(exportedAt)), { dateStyle: 'long' });
  const body = html`
    <ul class="findings">
      <li>${msg(str`Finished games: ${finished}`)}</li>
      <li>${msg(str`Journey levels: ${levelsCleared(records)}`)}</li>
      <li>${msg(str`Unfinished games: ${games.length}`)} <small class="soft">${modes}</small></li>
    </ul>
    <p class="soft">
      ${msg('Importing keeps the better of each record, and takes over the backup’s settings.')}
    </p>
    ${actionButton({ label: msg('Import'), run: proceed }, 'primary')}
    ${actionButton({ label: msg('Cancel'), run: close })}
  `;
  return sheet({ title: msg('Backup found'), lead: date, dismiss: close, body });
}
