import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { IncomingGame } from '../../../store/backup';
import type { Archive } from '../../../store/formats/archive';
import type { ReadBackup } from '../../../store/formats/backup';
import { localDate } from '../../../store/today';
import { formatDate, formatNumber, paragraph } from '../../kit/words/format';
import type { AppEvent } from '../../kit/events';
import { doneAction } from '../../kit/parts/action';
import { confirmSheet, orCancel } from '../../kit/parts/confirm';
import '../../kit/parts/share-box';
import { sheet } from '../../kit/parts/sheet';
import '../../kit/parts/stat-list';
import '../../kit/fields/text-field';
import { type ModeEntry, modeName } from '../mode-entry';
import { stillCountsInWords } from '../../play/progress-words';
import { describeBackup, finishedGames, gameNames, howFar, leftOutNews } from './backup-words';
import type { ModeWithRecords } from '../records/mode-records';

/** One that came in an archive has the player's photos beside it. */
export type FoundBackup = ReadBackup & { readonly photos?: Archive };

/** With `shareAgain`, the text is the way out after a file could not be shared. */
export function exportSheet(text: string, dismiss: () => void, shareAgain?: () => void): unknown {
  const lead = msg(
    'Paste it into Import text on the other device. Chat apps may cut or split a long text, so check that all of it arrives.',
  );
  const failure = msg('The file could not be shared. Try again, or use this text.');
  const body = html`
    ${shareAgain ? html`<p class="warning" role="alert">${failure}</p>` : nothing}
    <share-box label=${msg('Backup text')} rows="4" .text=${text}></share-box>
    <p class="soft">
      ${msg('A text backup does not carry your photos or reviews. A backup file does.')}
    </p>
  `;
  const retry = shareAgain ? [{ label: msg('Try again'), run: shareAgain }] : [];
  const buttons = [{ row: [...retry, doneAction(dismiss)] }];
  return sheet({ title: msg('Export text'), lead, body, buttons, dismiss });
}

export function pasteSheet(inspect: (text: string) => void, close: () => void): () => unknown {
  let text = '';
  return () =>
    sheet({
      title: msg('Import text'),
      body: html`<text-field
        label=${msg('Backup text')}
        rows="4"
        @edit=${({ detail }: AppEvent<'edit'>) => (text = detail)}
      ></text-field>`,
      buttons: orCancel(msg('Check the backup'), () => inspect(text), close),
      dismiss: close,
    });
}

/** Asks which of a text's backups is meant. `fault` is why another of them cannot be read. */
export function choiceSheet(
  backups: readonly ReadBackup[],
  fault: string | undefined,
  choose: (backup: ReadBackup) => void,
  close: () => void,
): unknown {
  const warning = fault && msg(str`Another backup in this text cannot be read. ${fault}`);
  return sheet({
    title: msg('Which backup?'),
    lead: msg('This text holds more than one backup.'),
    body: warning ? html`<p class="warning">${warning}</p>` : nothing,
    buttons: [
      ...backups.map((backup) => ({ label: describeBackup(backup), run: () => choose(backup) })),
      { label: msg('Cancel'), kind: 'primary', run: close },
    ],
    dismiss: close,
  });
}

/** Shows what a backup holds before any of it is imported. */
export function findingsSheet(
  backup: FoundBackup,
  modes: readonly ModeWithRecords[],
  proceed: () => void,
  close: () => void,
): unknown {
  const { exportedAt, records, games, made, photos } = backup;
  const entries = modes.map(({ entry }) => entry);
  const names = gameNames(games, entries);
  const leftOut = leftOutNews(backup, entries);
  const stats = [
    { label: msg('Games'), value: formatNumber(finishedGames(records)) },
    ...modes.flatMap((mode) => mode.backupStat?.(records) ?? []),
    { label: msg('Unfinished'), value: formatNumber(games.length) },
  ];
  const own = [
    [msg('Your photos'), photos?.tiles.length ?? 0] as const,
    [msg('My boards'), made.boards.length] as const,
  ]
    .filter(([, count]) => count > 0)
    .map(([label, count]) => msg(str`${label}: ${formatNumber(count)}`));
  const body = html`
    <stat-list .stats=${stats}></stat-list>
    ${names ? html`<p>${msg(str`Unfinished games: ${names}`)}</p>` : nothing}
    ${own.length > 0 ? html`<p>${own.join(' · ')}</p>` : nothing}
    ${leftOut ? html`<p class="warning">${leftOut}</p>` : nothing}
    <p class="soft">
      ${msg('Importing keeps the better of each record, and takes over the backup’s settings.')}
    </p>
  `;
  return sheet({
    title: msg('Backup found'),
    lead: formatDate(localDate(new Date(exportedAt)), { dateStyle: 'long' }),
    body,
    buttons: orCancel(msg('Import'), proceed, close),
    dismiss: close,
  });
}

/** Asks before the backup's games take the place of unfinished ones. */
export function replaceSheet(
  clashes: readonly IncomingGame[],
  modes: readonly ModeEntry[],
  answers: { replace: () => void; keep: () => void },
  close: () => void,
): unknown {
  const compare = ({ mode, game, wouldReplace }: IncomingGame): unknown => html`
    <p>
      <b>${modeName(modes, mode.id)}</b><br />
      ${wouldReplace && msg(str`Here: ${howFar(mode, wouldReplace)}`)}<br />
      ${msg(str`In the backup: ${howFar(mode, game)}`)}
    </p>
  `;
  const question = {
    title: msg('Replace unfinished games?'),
    detail: paragraph(
      msg('The backup’s games would take the place of these.'),
      stillCountsInWords(),
    ),
    body: clashes.map(compare),
    yes: msg('Replace them'),
    proceed: answers.replace,
    otherwise: { label: msg('Keep mine and import the rest'), proceed: answers.keep },
  };
  return confirmSheet(question, close);
}

export function eraseSheet(proceed: () => void, close: () => void): unknown {
  const title = msg('Erase all data?');
  const detail = msg(
    'All games, records, settings, photo tiles and made boards on this device will be gone for good.',
  );
  return confirmSheet({ title, detail, yes: msg('Erase everything'), proceed }, close);
}
