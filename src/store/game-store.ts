import type { Mode } from '../core/mode';
import { begin } from '../core/run';
import { Ledger } from './ledger';
import type { Platform } from './platform';
import { NO_RECORDS, type Records, recordsSchema } from './records';
import { newId, variantOf } from './saved-game';
import { Session } from './session';
import { DEFAULT_SETTINGS, type Options, type Settings, settingsSchema } from './settings';
import { Shelf } from './shelf';
import { Signal } from '../core/signal';
import type { Slot } from './slot';
import { localDate } from './today';
import { type Incident, Vault } from './vault';
import { inTime } from './deadline';

/** The root of all state: settings, records, saved games and the session in play. */
export class GameStore {
  /** Anything outside the session has changed. */
  readonly changed = new Signal();
  readonly vault: Vault;
  readonly shelf: Shelf;
  readonly settingsLedger: Ledger<Settings>;
  readonly recordsLedger: Ledger<Records>;
  private latestIncident: Incident | undefined;
  private session: Session | undefined;

  constructor(readonly platform: Platform) {
    this.vault = new Vault(platform.storage);
    this.shelf = new Shelf(this.vault, platform.random);
    this.settingsLedger = new Ledger(this.vault, 'settings', settingsSchema, DEFAULT_SETTINGS);
    this.recordsLedger = new Ledger(this.vault, 'records', recordsSchema, NO_RECORDS);

    const { offline, installer, presence } = platform;
    const parts = [
      this.vault,
      this.shelf,
      this.settingsLedger,
      this.recordsLedger,
      offline,
      installer,
    ];
    for (const part of parts) part.changed.listen(() => this.changed.emit());
    this.vault.incidents.listen((incident) => this.setIncident(incident));
    this.vault.changed.listen(() => {
      if (!this.vault.isFailing) void this.shelf.refresh();
    });
    presence.left.listen(() => {
      this.session?.pause();
      this.session?.slot.leaveNote();
    });
    presence.returned.listen(() => void this.refresh());
  }

  get settings(): Settings {
    return this.settingsLedger.value;
  }

  get records(): Records {
    return this.recordsLedger.value;
  }

  get isSaved(): boolean {
    return !this.vault.isFailing && !this.isLocked;
  }

  /** The latest news about stored data, until the player has moved on. A lock is news throughout. */
  get incident(): Incident | undefined {
    if (this.isLocked) return 'newer';
    return this.latestIncident === 'newer' ? undefined : this.latestIncident;
  }

  /** Reads everything again, since another tab may have written. */
  async refresh(): Promise<void> {
    const parts = [this.settingsLedger, this.recordsLedger, this.shelf, this.session?.slot];
    await Promise.all(parts.map(async (part) => part?.refresh()));
  }

  changeSettings(changes: Partial<Settings>): void {
    void this.settingsLedger.edit((settings) => ({ ...settings, ...changes }));
  }

  rememberOptions(mode: string, options: Options): void {
    void this.settingsLedger.edit((settings) => ({
      ...settings,
      options: { ...settings.options, [mode]: options },
    }));
  }

  /** Whether a slot has the unfinished game that an address asks for. */
  holds(slot: Slot, variant: string): boolean {
    const game = slot.unfinished;
    return game !== undefined && (variant === '' || variant === variantOf(slot.mode, game));
  }

  /** Makes the starting position of a new game, from the settings. */
  async createSetup<Setup>(mode: Mode<Setup>, variant: string): Promise<Setup> {
    const { options, timer, isNewcomer } = this.settings;
    const { random } = this.platform;
    const today = localDate();
    return mode.create({ variant, options: options[mode.id], timer, isNewcomer, today, random });
  }

  /** Puts a new game into a slot, in place of whatever it holds. */
  startGame<Setup>(slot: Slot<Setup>, setup: Setup): void {
    // Closed any later, the old game's session would save its clock over the new game.
    if (this.session?.slot.name === slot.name) this.closeSession();
    void slot.save(newId(this.platform.random), begin(slot.mode.game, setup));
  }

  /** Makes the slot's game the one in play. It starts paused. */
  openSession<Setup, State, Move>(slot: Slot<Setup, State, Move>): Session<Setup, State, Move> {
    if (!slot.game) throw new Error(`Slot ${slot.name} is empty`);
    this.closeSession();
    const session = new Session(slot, slot.game, this.recordsLedger, this.platform);
    session.moved.listen(() => this.setIncident(undefined));
    // The result between two boards has been seen, so a reopened game stands on the next one.
    if (session.hasSequel) {
      session.goOn();
      session.pause();
    }
    this.session = session;
    return session;
  }

  closeSession(): void {
    this.session?.close();
    this.session = undefined;
  }

  /** Returns whether storage could be erased. */
  async eraseEverything(): Promise<boolean> {
    const erasing = this.platform.storage.clear().then(() => {
      for (const part of [this.shelf, this.settingsLedger, this.recordsLedger]) part.reset();
      this.setIncident(undefined);
      return true;
    });
    return (await inTime(erasing)) ?? false;
  }

  private get isLocked(): boolean {
    const parts = [this.settingsLedger, this.recordsLedger, this.session?.slot];
    return parts.some((part) => part?.isLocked);
  }

  private setIncident(incident: Incident | undefined): void {
    if (incident === this.latestIncident) return;
    this.latestIncident = incident;
    this.changed.emit();
  }
}
