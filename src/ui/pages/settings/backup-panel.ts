import { msg } from '@lit/localize';
import pasteIcon from 'icon:clipboard-paste';
import copyIcon from 'icon:copy';
import downloadIcon from 'icon:download';
import eraseIcon from 'icon:trash-2';
import uploadIcon from 'icon:upload';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Mode } from '../../../core/mode';
import { type IncomingGame, collectBackup, importBackup, planImport } from '../../../store/backup';
import {
  type Archive,
  type ArchiveFault,
  isArchive,
  readArchive,
  writeArchive,
} from '../../../store/formats/archive';
import {
  MAX_BACKUP_BYTES,
  type ReadBackup,
  fitInBackup,
  readBackups,
  writeBackup,
} from '../../../store/formats/backup';
import { MAX_MADE_BOARDS } from '../../../store/formats/made-boards';
import { madeBoardsOf } from '../../../store/made-boards';
import { mergeRecords } from '../../../store/merge-records';
import { type PhotoFault, addArchive, collectPhotos } from '../../../store/photo-files';
import { localDate } from '../../../store/today';
import { AppElement, stylesFrom } from '../../kit/element';
import { paragraph } from '../../kit/words/format';
import { canShareFile, download, handOver, share } from '../../kit/device/sharing';
import { watchServices } from '../../kit/services';
import { guardTouches } from '../../input/stray-taps';
import { actionButton } from '../../kit/parts/action';
import '../../kit/parts/action-row';
import cardsCss from '../../kit/parts/cards.css?inline';
import backupCss from './backup-panel.css?inline';
import {
  type FoundBackup,
  choiceSheet,
  eraseSheet,
  exportSheet,
  findingsSheet,
  pasteSheet,
  replaceSheet,
} from './backup-sheets';
import {
  type Lines,
  explain,
  explainArchive,
  explainPaste,
  exportNews,
  finishedGames,
  importNews,
} from './backup-words';
import { type App, loadMode } from '../mode-entry';
import { loadModeRecords } from '../records/mode-records';

/** What the last job came to. It is worded as it is drawn, since a job can change the language. */
interface Report {
  readonly isFault: boolean;
  /** The outcome first. Empty ones are left out. */
  lines(): Lines;
}

/** Exports, imports and erases all of the player's data. */
@customElement('backup-panel')
export class BackupPanel extends AppElement {
  static override styles = stylesFrom(cardsCss, backupCss);

  @property({ attribute: false }) app!: App;

  @query('input[type=file]') private filePicker!: HTMLInputElement;
  @query('.report') private statusLine!: HTMLElement;
  @state() private openSheet: (() => unknown) | undefined;
  @state() private report: Report | undefined;
  private readonly services = watchServices(this);

  protected override render(): TemplateResult {
    const actions = [
      { label: msg('Export file'), icon: downloadIcon, run: () => this.attempt(this.exportFile()) },
      { label: msg('Export text'), icon: copyIcon, run: () => this.attempt(this.exportText()) },
      { label: msg('Import file'), icon: uploadIcon, run: () => this.filePicker.click() },
      { label: msg('Import text'), icon: pasteIcon, run: () => this.askForText() },
    ];
    return html`
      <section class="card">
        <h2>${msg('Backup')}</h2>
        <p class="soft">
          ${msg('Move your games, records and settings to a new phone, or from a browser tab to the installed app.')}
        </p>
        ${this.services.store.isSaved ? nothing : html`<p class="warning">${msg('Storage is not working, so a backup made now may be incomplete.')}</p>`}
        <action-row halves .actions=${actions}></action-row>
        <input type="file" hidden @change=${() => this.attempt(this.importFile())} />
        <div class="report" role="status">${this.renderReport()}</div>
        ${actionButton({ label: msg('Erase all data'), icon: eraseIcon, kind: 'danger', run: () => this.askToErase() })}
      </section>
      ${this.openSheet?.()}
    `;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('report') && this.report) this.statusLine.scrollIntoView({ block: 'nearest' });
  }

  private renderReport(): unknown {
    if (!this.report) return nothing;
    const [text, ...news] = this.report.lines().filter(Boolean);
    return html`
      <p class="outcome ${this.report.isFault ? 'warning' : ''}">${text}</p>
      ${news.map((line) => html`<p>${line}</p>`)}
    `;
  }

  private readonly close = (): void => {
    this.openSheet = undefined;
  };

  /** A file may be unreadable, and a game's code may not have been fetched yet. */
  private attempt(job: Promise<void>): void {
    job.catch((error: unknown) => {
      this.services.store.platform.logError(error);
      this.refuse(() => msg('That did not work. Try again.'));
    });
  }

  private async loadModes(): Promise<Mode[]> {
    const { app } = this;
    const modes = await Promise.all(app.modes.map(({ id }) => loadMode(app, id)));
    return modes.filter((mode) => mode !== undefined);
  }

  /** The games kept for review would make a text too long to paste. */
  private async backupText(kind: 'file' | 'text', lacksPhotos = false): Promise<string> {
    const backup = await collectBackup(this.services.store, await this.loadModes());
    const { text, ...gaps } = writeBackup(
      kind === 'file' ? backup : { ...backup, tapes: undefined },
    );
    const lines = (): Lines => exportNews({ ...gaps, lacksPhotos });
    if (lines().some(Boolean)) this.report = { lines, isFault: true };
    return text;
  }

  private async exportFile(): Promise<void> {
    // Or a double tap would make two files.
    guardTouches();
    const name = `lianliankan-${localDate()}`;
    const photos = await collectPhotos(this.services.store);
    const text = await this.backupText('file', !photos.isWhole);
    if (photos.tiles.length > 0) {
      const bytes = writeArchive({ ...photos, backup: new TextEncoder().encode(text) });
      return handOver(new File([bytes], `${name}.zip`, { type: 'application/zip' }));
    }
    // Chrome refuses to share a file that is named `.json`.
    const file = new File([text], `${name}.txt`, { type: 'text/plain' });
    if (canShareFile(file)) this.shareFile(file, text);
    else download(new File([text], `${name}.json`, { type: 'application/json' }));
  }

  /** Making the file can outlast the tap's leave to share, so a failure offers a fresh tap too. */
  private shareFile(file: File, text: string): void {
    share({ files: [file] }).then(this.close, (error: unknown) => {
      this.services.store.platform.logError(error);
      this.openSheet = () => exportSheet(text, this.close, () => this.shareFile(file, text));
    });
  }

  private async exportText(): Promise<void> {
    const text = await this.backupText('text');
    this.openSheet = () => exportSheet(text, this.close);
  }

  private askForText(): void {
    this.openSheet = pasteSheet((text) => this.attempt(this.inspect(text)), this.close);
  }

  private async importFile(): Promise<void> {
    const file = this.filePicker.files?.[0];
    if (!file) return;
    // Or choosing the same file again would do nothing.
    this.filePicker.value = '';
    if (await isArchive(file)) await this.inspectArchive(await readArchive(file));
    else if (file.size > MAX_BACKUP_BYTES) this.refuse(() => explain({ fault: 'too-large' }));
    else await this.inspect(new Uint8Array(await file.arrayBuffer()));
  }

  private async inspectArchive(archive: Archive | ArchiveFault): Promise<void> {
    if (typeof archive === 'string') this.refuse(() => explainArchive(archive));
    else if (archive.backup) await this.inspect(archive.backup, archive);
    else
      this.refuse(() =>
        msg('This is a set of photos, not a backup. Open it under Make, in Your photos.'),
      );
  }

  private async inspect(source: Uint8Array | string, photos?: Archive): Promise<void> {
    const found = readBackups(source, await this.loadModes());
    const backups = found.filter((each) => 'games' in each);
    const fault = found.find((each) => 'fault' in each);
    const [first] = backups;
    const choose = (backup: ReadBackup): void =>
      this.attempt(this.showFindings({ ...backup, photos }));
    this.report = undefined;
    if (first && found.length === 1) choose(first);
    else if (fault && !first) this.refuse(() => explainPaste(fault, source));
    else this.openSheet = () => choiceSheet(backups, fault && explain(fault), choose, this.close);
  }

  private async showFindings(backup: FoundBackup): Promise<void> {
    if (!fitInBackup(mergeRecords(this.services.store.records, backup.records))) {
      this.refuse(() =>
        msg('Together with your own, these records would be too large for a backup.'),
      );
      return;
    }
    const modes = await loadModeRecords(this.app);
    const incoming = await planImport(this.services.store, backup);
    this.openSheet = () =>
      findingsSheet(backup, modes, () => this.askToReplace(backup, incoming), this.close);
  }

  private askToReplace(backup: FoundBackup, incoming: readonly IncomingGame[]): void {
    const { modes } = this.app;
    const clashes = incoming.filter((game) => game.wouldReplace);
    const replace = (): void => void this.merge(backup, incoming, []);
    const keep = (): void => void this.merge(backup, incoming, clashes);
    if (clashes.length === 0) keep();
    else this.openSheet = () => replaceSheet(clashes, modes, { replace, keep }, this.close);
  }

  private async merge(
    backup: FoundBackup,
    planned: readonly IncomingGame[],
    declined: readonly IncomingGame[],
  ): Promise<void> {
    this.close();
    const { store } = this.services;
    const taken = planned.filter((game) => !declined.includes(game));
    const before = finishedGames(store.records);
    const isSaved = await importBackup(store, backup, taken).catch(store.platform.logError);
    const photoFault = backup.photos && (await this.addPhotos(backup.photos));
    const gained = finishedGames(store.records) - before;
    const isFull = (await madeBoardsOf(store)).value.boards.length === MAX_MADE_BOARDS;
    const imported = { isSaved: isSaved === true, isFull, photoFault, taken, declined, gained };
    this.report = {
      lines: () => importNews(backup, imported, this.app.modes),
      isFault: !isSaved || photoFault !== undefined,
    };
  }

  /** The rest of the backup is in by now, which must be reported whatever becomes of these. */
  private async addPhotos(photos: Archive): Promise<PhotoFault | undefined> {
    const { store } = this.services;
    try {
      return (await addArchive(store, photos)).fault;
    } catch (error) {
      store.platform.logError(error);
      return 'unreadable';
    }
  }

  private refuse(reason: () => string): void {
    this.close();
    this.report = {
      lines: () => [paragraph(reason(), msg('Nothing was changed.'))],
      isFault: true,
    };
  }

  private askToErase(): void {
    this.openSheet = () => eraseSheet(() => void this.erase(), this.close);
  }

  private async erase(): Promise<void> {
    const isErased = await this.services.store.eraseEverything();
    const lines = (): string[] => [
      isErased ? msg('All data was erased.') : msg('The data could not be erased. Try again.'),
    ];
    this.report = { lines, isFault: !isErased };
  }
}
