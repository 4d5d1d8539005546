import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Backup, BackupGame } from '../../store/backup-format';
import { localDate } from '../../store/today';
import { formatDate, formatNumber } from '../base/format';
import { levelsCleared, modeName } from '../catalog';
import { confirmSheet } from '../parts/confirm';
import { shareSheet } from '../parts/share-box';
import { actionButton, sheet } from '../parts/sheet';
import { statList } from '../parts/stat-list';

export function exportSheet(text: string, dismiss: () => void): unknown {
  const lead = msg('Paste it into Import text on the other device.');
  return shareSheet({ title: msg('Export text'), lead, label: msg('Backup text'), text, dismiss });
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
  const modes = modesOf(games);
  const date = formatDate(localDate(new Date(exportedAt)), { dateStyle: 'long' });
  const stats = [
    { label: msg('Games'), value: formatNumber(finished) },
    { label: msg('Journey levels'), value: String(levelsCleared(records)) },
    { label: msg('Unfinished'), value: String(games.length) },
  ];
  const body = html`
    ${statList(stats)} ${modes ? html`<p>${msg(str`Unfinished games: ${modes}`)}</p>` : nothing}
    <p class="soft">
      ${msg('Importing keeps the better of each record, and takes over the backup’s settings.')}
    </p>
    ${actionButton({ label: msg('Import'), run: proceed }, 'primary')}
    ${actionButton({ label: msg('Cancel'), run: close })}
  `;
  return sheet({ title: msg('Backup found'), lead: date, dismiss: close, body });
}

/** Asks before the backup's games take the place of unfinished ones. */
export function replaceSheet(
  clashes: readonly BackupGame[],
  answers: { replace: () => void; keep: () => void },
  close: () => void,
): unknown {
  const question = {
    title: msg('Replace unfinished games?'),
    detail: msg(str`Unfinished games here that the backup would replace: ${modesOf(clashes)}.`),
    yes: msg('Replace them'),
    proceed: answers.replace,
    otherwise: { label: msg('Keep mine and import the rest'), proceed: answers.keep },
  };
  return confirmSheet(question, close);
}

export function eraseSheet(proceed: () => void, close: () => void): unknown {
  const title = msg('Erase all data?');
  const detail = msg('All games, records and settings on this device will be gone for good.');
  return confirmSheet({ title, detail, yes: msg('Erase everything'), proceed }, close);
}

function modesOf(games: readonly BackupGame[]): string {
  return [...new Set(games.map(({ mode }) => modeName(mode.id)))].join(' · ');
}
