import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { BackupGame, ReadBackup } from '../../store/formats/backup';
import { localDate } from '../../store/today';
import { formatDate, formatNumber } from '../base/format';
import { confirmSheet } from '../kit/confirm';
import { shareSheet } from '../kit/share-box';
import { sheet } from '../kit/sheet';
import '../kit/stat-list';
import '../kit/text-field';
import { type ModeEntry, modeName } from '../mode-entry';
import type { ModeWithRecords } from './mode-records';

export function exportSheet(text: string, dismiss: () => void): unknown {
  const lead = msg('Paste it into Import text on the other device.');
  return shareSheet({ title: msg('Export text'), lead, label: msg('Backup text'), text, dismiss });
}

export function pasteSheet(inspect: (text: string) => void, close: () => void): () => unknown {
  let text = '';
  const onEdit = ({ detail }: CustomEvent<string>): void => void (text = detail);
  return () =>
    sheet({
      title: msg('Import text'),
      body: html`<text-field label=${msg('Backup text')} rows="4" @edit=${onEdit}></text-field>`,
      buttons: [
        { label: msg('Check the backup'), kind: 'primary', run: () => inspect(text) },
        { label: msg('Cancel'), run: close },
      ],
      dismiss: close,
    });
}

/** Shows what a backup holds before any of it is imported. */
export function findingsSheet(
  backup: ReadBackup,
  modes: readonly ModeWithRecords[],
  proceed: () => void,
  close: () => void,
): unknown {
  const { exportedAt, records, games } = backup;
  const entries = modes.map(({ entry }) => entry);
  const finished = Object.values(records.tallies).reduce((sum, tally) => sum + tally.played, 0);
  const names = namesOf(idsOf(games), entries);
  const leftOut = leftOutNews(backup, entries);
  const stats = [
    { label: msg('Games'), value: formatNumber(finished) },
    ...modes.flatMap((mode) => mode.backupStat?.(records) ?? []),
    { label: msg('Unfinished'), value: String(games.length) },
  ];
  const body = html`
    <stat-list .stats=${stats}></stat-list>
    ${names ? html`<p>${msg(str`Unfinished games: ${names}`)}</p>` : nothing}
    ${leftOut ? html`<p class="warning">${leftOut}</p>` : nothing}
    <p class="soft">
      ${msg('Importing keeps the better of each record, and takes over the backup’s settings.')}
    </p>
  `;
  return sheet({
    title: msg('Backup found'),
    lead: formatDate(localDate(new Date(exportedAt)), { dateStyle: 'long' }),
    body,
    buttons: [
      { label: msg('Import'), kind: 'primary', run: proceed },
      { label: msg('Cancel'), run: close },
    ],
    dismiss: close,
  });
}

/** Names the games of a backup that this release cannot play, if it has any. */
export function leftOutNews({ leftOut }: ReadBackup, modes: readonly ModeEntry[]): string {
  if (leftOut.length === 0) return '';
  const names = namesOf(leftOut, modes);
  return msg(
    str`Unfinished games that need a newer version are left out: ${names}. Keep the backup, and import it again after updating.`,
  );
}

/** Asks before the backup's games take the place of unfinished ones. */
export function replaceSheet(
  clashes: readonly BackupGame[],
  modes: readonly ModeEntry[],
  answers: { replace: () => void; keep: () => void },
  close: () => void,
): unknown {
  const names = namesOf(idsOf(clashes), modes);
  const question = {
    title: msg('Replace unfinished games?'),
    detail: msg(str`Unfinished games here that the backup would replace: ${names}.`),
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

const idsOf = (games: readonly BackupGame[]): string[] => games.map(({ mode }) => mode.id);

function namesOf(ids: readonly string[], modes: readonly ModeEntry[]): string {
  return [...new Set(ids)].map((id) => modeName(modes, id)).join(' · ');
}
