import type { Data } from '../core/format';
import type { Mode } from '../core/mode';
import { randomId } from '../core/random';
import { begin } from '../core/run';
import { isData } from '../core/schemas';
import { Signal } from '../core/signal';
import { withCarriedClock } from './carried-clocks';
import { NO_RECORDS, type Records, recordsFormat } from './formats/records';
import { FIRST_SETTINGS, settingsFormat } from './formats/settings';
import { GameInPlay } from './game-in-play';
import { withEarlierHelp } from './helped-boards';
import { Journal, type LoadMode } from './journal';
import type { LatePart } from './on-demand';
import type { Platform } from './platform';
import { recordAbandoned } from './results';
import type { SaveSlot } from './save-slot';
import { SavedGames } from './saved-games';
import { DEFAULT_SETTINGS, type Settings, areValidSettings, settingsIn } from './settings';
import { type Incident, StorageSync } from './storage-sync';
import { StoredValue } from './stored-value';
import { localDate, localZone } from './today';

/** The root of all state: settings, records, saved games and the game in play. */
export class GameStore {
  /** Anything outside the match has changed. */
  readonly changed = new Signal();
  /** The parts that are read only on demand, once they have been. */
  readonly lateParts: LatePart[] = [];
  readonly sync: StorageSync;
  readonly savedGames: SavedGames;
  readonly storedSettings: StoredValue<Data>;
  readonly storedRecords: StoredValue<Records>;
  readonly journal: Journal;
  settings: Settings = DEFAULT_SETTINGS;
  inPlay: GameInPlay | undefined;
  private latestIncident: Incident | undefined;

  constructor(readonly platform: Platform) {
    const { storage, logError, clock, offline, installer, presence } = platform;
    const sync = (this.sync = new StorageSync(storage, logError, clock));
    this.storedSettings = new StoredValue(sync, 'settings', settingsFormat, FIRST_SETTINGS);
    this.storedRecords = new StoredValue(sync, 'records', recordsFormat, NO_RECORDS);
    this.savedGames = new SavedGames(sync, this.storedRecords, platform.random);
    this.journal = new Journal(this);

    this.storedSettings.changed.listen(() => {
      this.settings = settingsIn(this.storedSettings.value);
    });
    for (const part of [sync, ...this.storedParts, offline, installer]) {
      part.changed.listen(() => this.changed.emit());
    }
    sync.incidents.listen((incident) => this.setIncident(incident));
    sync.changed.listen(() => {
      if (!sync.isFailing) void this.savedGames.refresh();
    });
    presence.returned.listen(() => void this.refresh());
  }

  get records(): Records {
    return this.storedRecords.value;
  }

  get isSaved(): boolean {
    return !this.sync.isFailing && !this.isLocked;
  }

  /** The latest news about stored data, until the player has moved on. A lock is news throughout. */
  get incident(): Incident | undefined {
    if (this.isLocked) return 'newer';
    return this.latestIncident === 'newer' ? undefined : this.latestIncident;
  }

  /** The first read, with whatever an earlier page could not store. */
  async start(loadMode: LoadMode): Promise<void> {
    await this.journal.takeUp(loadMode);
    await this.refresh();
  }

  /** Reads everything again, since another tab may have written. */
  async refresh(): Promise<void> {
    await Promise.all(
      [...this.storedParts, ...this.lateParts, this.inPlay?.slot].map(async (part) =>
        part?.refresh(),
      ),
    );
  }

  changeSettings(changes: Partial<Settings>): void {
    if (areValidSettings(changes))
      void this.storedSettings.edit((stored) => ({ ...stored, ...changes }));
    else this.platform.logError(new RangeError(`Not a setting: ${JSON.stringify(changes)}`));
  }

  /** Changes some of a mode's options, and keeps the others whether or not they are known here. */
  rememberOptions(mode: string, changes: Data): void {
    void this.storedSettings.edit((stored) => {
      const { options } = settingsIn(stored);
      const earlier = isData(options[mode]) ? options[mode] : {};
      return { ...stored, options: { ...options, [mode]: { ...earlier, ...changes } } };
    });
  }

  /** Makes the starting position of a new game, from the settings. */
  async createSetup<Setup>(
    mode: Mode<Setup>,
    variant: string,
    signal?: AbortSignal,
  ): Promise<Setup> {
    const { options, timer, isNewcomer } = this.settings;
    const { random } = this.platform;
    const device = { today: localDate(), zone: localZone(), random, signal };
    return mode.create({ variant, options: options[mode.id], timer, isNewcomer, ...device });
  }

  /** Puts a new game into a slot, in place of whatever it holds. */
  startGame<Setup>(slot: SaveSlot<Setup>, setup: Setup): void {
    // Closed any later, the old game would save its clock over the new one.
    if (this.inPlay?.slot.name === slot.name) this.closeGame();
    const { mode, game } = slot;
    if (game) recordAbandoned(this.storedRecords, mode, game);
    const start = begin(mode.game, withEarlierHelp(this.records, mode, setup));
    const position = withCarriedClock(mode, start, game?.position);
    void slot.save(randomId(this.platform.random), position);
  }

  /** Makes the slot's game the one in play. It starts paused. */
  openGame<Setup, State, Move>(slot: SaveSlot<Setup, State, Move>): GameInPlay<Setup, State, Move> {
    this.closeGame();
    const game = new GameInPlay(slot, this.storedRecords, this.platform);
    this.inPlay = game;
    game.match.moved.listen(() => this.setIncident(undefined));
    return game;
  }

  closeGame(): void {
    // That news was of this game alone.
    if (this.inPlay && this.latestIncident === 'overtaken') this.setIncident(undefined);
    this.inPlay?.close();
    this.inPlay = undefined;
  }

  /** Returns whether storage could be erased. */
  async eraseEverything(): Promise<boolean> {
    const erasing = this.platform.storage.clear().then(() => {
      for (const part of [...this.storedParts, ...this.lateParts]) part.reset();
      // Files that were shared with the game and never opened go too.
      this.platform.receiveFiles(() => undefined);
      this.setIncident(undefined);
      return true;
    });
    return (await this.sync.deadline.inTime(() => erasing)) ?? false;
  }

  private get storedParts(): (StoredValue<Data> | StoredValue<Records> | SavedGames)[] {
    return [this.storedSettings, this.storedRecords, this.savedGames];
  }

  private get isLocked(): boolean {
    const parts = [this.storedSettings, this.storedRecords, ...this.lateParts, this.inPlay?.slot];
    return parts.some((part) => part?.isLocked);
  }

  private setIncident(incident: Incident | undefined): void {
    if (incident === this.latestIncident) return;
    this.latestIncident = incident;
    this.changed.emit();
  }
}
