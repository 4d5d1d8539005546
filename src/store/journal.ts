// A reload cuts transactions off, and storage can die under a page. So a page that is left writes
// all that storage lacks to a place that takes it at once, and the next start takes it up.

import type { Data } from '../core/format';
import { isOver } from '../core/match-rules';
import type { Mode } from '../core/mode';
import { randomId } from '../core/random';
import { checked, isData } from '../core/schemas';
import { type Unsaved, gameEntrySchema, journalOfLoneGame, unsavedSchema } from './formats/journal';
import { type Records, recordsFormat } from './formats/records';
import { decodeGame } from './formats/saved-game';
import { readVersioned } from './formats/upgrade';
import { GAME } from './keys';
import { mergeRecords } from './merge-records';
import type { StoreRoot } from './on-demand';
import { recordResult, recordSoFar } from './results';
import type { SavedGames } from './saved-games';
import type { StoredValue } from './stored-value';

export type LoadMode = (id: string) => Promise<Mode | undefined>;

interface Journalled extends StoreRoot {
  readonly storedSettings: StoredValue<Data>;
  readonly storedRecords: StoredValue<Records>;
  readonly savedGames: SavedGames;
}

export class Journal {
  /** Each page has its own, so that two tabs never write over each other's. */
  private readonly name: string;
  /** The journals that this page answers for: its own, and those that it has taken up. */
  private readonly held = new Set<string>();

  constructor(private readonly store: Journalled) {
    this.name = randomId(store.platform.random);
    store.platform.presence.left.listen(() => this.write());
    store.sync.changed.listen(() => void this.dropOnceStored());
  }

  /** Returns whether a reload would lose nothing. */
  write(): boolean {
    const unsaved = this.collect();
    if (!unsaved) return true;
    if (!this.store.platform.storage.journals.write(this.name, unsaved)) return false;
    // It has all that is left of those that were taken up.
    this.held.delete(this.name);
    this.drop();
    this.held.add(this.name);
    void this.dropOnceStored();
    return true;
  }

  /** Makes what other pages left this page's own changes. Twice is as good as once. */
  async takeUp(loadMode: LoadMode): Promise<void> {
    const { storage, logError } = this.store.platform;
    for (const [name, data] of storage.journals.readAll()) {
      try {
        const unsaved = checked(unsavedSchema, await this.upgraded(data));
        if (unsaved) await this.restore(unsaved, loadMode);
        this.held.add(name);
      } catch (error) {
        // It stays for the next start.
        logError(error);
      }
    }
    void this.dropOnceStored();
  }

  private collect(): Unsaved | undefined {
    const { storedSettings, storedRecords, savedGames, sync, lateParts } = this.store;
    // A clock is less than a second behind, unless saving fails.
    const slots = savedGames.unsaved.filter((slot) => slot.hasUnsavedMoves || sync.isFailing);
    const games = slots.flatMap((slot) => slot.journalEntry ?? []);
    const late = lateParts.flatMap((part) => part.forJournal ?? []);
    const hasChanges = storedSettings.hasChanges() || storedRecords.hasChanges();
    if (games.length + late.length === 0 && !hasChanges) return undefined;
    const unsaved = {
      settings: changesIn(storedSettings.value, storedSettings.lastRead),
      records: storedRecords.hasChanges() ? storedRecords.value : undefined,
      games,
    };
    return late.reduce<Unsaved>((all, part) => ({ ...all, ...part }), unsaved);
  }

  private async upgraded(data: unknown): Promise<unknown> {
    const lone = checked(gameEntrySchema, data);
    if (!lone) return data;
    const { deadline, storage } = this.store.sync;
    const saves = await deadline.inTime(() => storage.valuesWithPrefix(GAME));
    if (!saves) throw new Error('The saved games could not be read');
    return journalOfLoneGame(lone, saves);
  }

  private async restore(unsaved: Unsaved, loadMode: LoadMode): Promise<void> {
    const { storedSettings, storedRecords, savedGames } = this.store;
    const modes = await Promise.all(unsaved.games.map(({ game }) => loadMode(game.mode)));
    if (unsaved.made) await (await import('./made-boards')).restoreBoards(this.store, unsaved.made);
    if (unsaved.tapes) await (await import('./tapes')).restoreTapes(this.store, unsaved.tapes);

    void storedSettings.edit((stored) => withChanges(stored, unsaved.settings));
    const records = readVersioned(recordsFormat, unsaved.records);
    const hasRecords = typeof records !== 'string';
    if (hasRecords) void storedRecords.edit((stored) => mergeRecords(stored, records));
    for (const [index, { game: save, ...lineage }] of unsaved.games.entries()) {
      const mode = modes[index];
      const game = mode && decodeGame(mode, save);
      if (!mode || typeof game !== 'object') continue;
      savedGames.takeOver(mode, game, lineage);
      if (hasRecords || !isOver(mode, game.position)) continue;
      recordSoFar(storedRecords, mode, game.position);
      recordResult(storedRecords, mode, game);
    }
  }

  private async dropOnceStored(): Promise<void> {
    if (this.held.size > 0 && (await this.store.sync.settle())) this.drop();
  }

  private drop(): void {
    for (const name of this.held) this.store.platform.storage.journals.remove(name);
    this.held.clear();
  }
}

function changesIn(after: Data, before: Data): Data {
  const changes = Object.entries(after).flatMap(([key, value]): [string, unknown][] => {
    const earlier = before[key];
    if (JSON.stringify(value) === JSON.stringify(earlier)) return [];
    return [[key, isData(value) && isData(earlier) ? changesIn(value, earlier) : value]];
  });
  return Object.fromEntries(changes);
}

function withChanges(data: Data, changes: Data): Data {
  const changed = Object.entries(changes).map(([key, value]): [string, unknown] => {
    const earlier = data[key];
    return [key, isData(value) && isData(earlier) ? withChanges(earlier, value) : value];
  });
  return { ...data, ...Object.fromEntries(changed) };
}
