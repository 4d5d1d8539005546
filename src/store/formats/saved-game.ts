import * as v from 'valibot';
import { type Data, type Format, type Upgrade, latestVersion } from '../../core/format';
import type { Saving } from '../../core/saving';
import { type Position, type Run, replay, runSchema } from '../../core/run';
import { type Schema, checked, dateSchema, shortText } from '../../core/schemas';
import { type Tally, tallySchema } from './records';
import { type Unreadable, readVersioned, upgrade } from './upgrade';

/** A game as it is stored. The wrapping, the game and the mode each have a version of their own. */
export interface SavedGame<SavedRun = Run<unknown, unknown>> {
  readonly version: number;
  readonly gameVersion: number;
  readonly modeVersion: number;
  readonly mode: string;
  /** Stays the same from the first board to the result, so that the game is counted once. */
  readonly id: string;
  /** Changes with every move but not with the clock, and tells which tab made that move. */
  readonly stamp: string;
  readonly run: SavedRun;
  readonly ending?: Ending;
}

/** A board's result that the player has not left yet. */
export interface Ending {
  /** The local date on which it came. */
  readonly date: string;
  /** The record that stood before, if the game is over. */
  readonly tallyBefore?: Tally;
}

/** A game in memory. */
export interface LoadedGame<Setup = unknown, State = unknown, Move = unknown> {
  readonly id: string;
  readonly stamp: string;
  readonly position: Position<Setup, State, Move>;
  readonly ending?: Ending;
}

/** Version 1 knew one shape for each game and mode. */
const withVersions: Upgrade = (save) => ({ ...save, gameVersion: 1, modeVersion: 1 });

const savedGameFormat: Format<SavedGame<Data>> = {
  upgrades: [withVersions],
  schema: v.object({
    version: v.number(),
    gameVersion: v.number(),
    modeVersion: v.number(),
    mode: v.string(),
    id: shortText(40),
    stamp: shortText(40),
    run: v.looseObject({}),
    ending: v.optional(v.object({ date: dateSchema, tallyBefore: v.optional(tallySchema) })),
  }),
};

export function slotName(mode: Saving, variant: string): string {
  return mode.slotPerVariant ? `${mode.id}/${variant}` : mode.id;
}

export function variantOf(mode: Saving, { position }: LoadedGame): string {
  return mode.variantOf?.(position.run.setup) ?? '';
}

/** The name of the slot that a game belongs in. */
export function slotOf(mode: Saving, game: LoadedGame): string {
  return slotName(mode, variantOf(mode, game));
}

export function encodeGame(mode: Saving, { id, stamp, position, ending }: LoadedGame): SavedGame {
  return {
    version: latestVersion(savedGameFormat.upgrades),
    gameVersion: latestVersion(mode.game.upgrades),
    modeVersion: latestVersion(mode.upgrades),
    mode: mode.id,
    id,
    stamp,
    run: position.run,
    ...(ending && { ending }),
  };
}

/** Upgrades untrusted data, checks its shape, and replays it on its own terms. */
export function decodeGame<Setup, State, Move>(
  mode: Saving<Setup, State, Move>,
  data: unknown,
): LoadedGame<Setup, State, Move> | Unreadable {
  const saved = readVersioned(savedGameFormat, data);
  if (typeof saved === 'string') return saved;
  if (saved.mode !== mode.id) return 'damaged';

  const upgraded = upgradeRun(mode, saved);
  if (typeof upgraded === 'string') return upgraded;
  const run = checked(runSchemaOf(mode), upgraded);
  const position = run && replay(mode.game, run);
  if (!position) return 'damaged';
  const game = { id: saved.id, stamp: saved.stamp, position, ending: saved.ending };
  return mode.slotPerVariant?.exists(variantOf(mode, game)) === false ? 'newer' : game;
}

const runSchemaOf = <Setup, State, Move>(
  mode: Saving<Setup, State, Move>,
): Schema<Run<Setup, Move>> => runSchema(mode.game.termsSchema, mode.setupSchema, mode.moveSchema);

function upgradeRun(mode: Saving, saved: SavedGame<Data>): Data | Unreadable {
  const run = upgrade(saved.run, saved.gameVersion, mode.game.upgrades);
  return typeof run === 'string' ? run : upgrade(run, saved.modeVersion, mode.upgrades);
}

/** Whether a run has the shape to be read back. Moves that `earlier` has passed with are skipped. */
export function fitsSchema(
  mode: Saving,
  run: Run<unknown, unknown>,
  earlier: Run<unknown, unknown> | undefined,
): boolean {
  const moves = run.moves.slice(earlier && earlier.setup === run.setup ? earlier.moves.length : 0);
  return v.is(runSchemaOf(mode), { ...run, moves });
}

/** The stamp and the time of a save that this release can read, without replaying it. */
export function headOf(data: unknown): { stamp: string; elapsed: number } | undefined {
  const saved = readVersioned(savedGameFormat, data);
  if (typeof saved === 'string' || typeof saved.run.elapsed !== 'number') return undefined;
  return { stamp: saved.stamp, elapsed: saved.run.elapsed };
}
