import type { TemplateResult } from 'lit';
import type { Mode } from '../../core/mode';
import type { Services } from '../kit/services';
import type { DayBoards } from '../play/link/day-boards';
import type { Presentation } from '../play/presentation';

/** What the shell needs to open a mode. It is in the first download, and loads the rest on demand. */
export interface ModeEntry {
  /** The mode's id, its folder and its address. */
  readonly id: string;
  /** Whether this release can continue a variant. A later one may have saved a level it lacks. */
  hasVariant?(variant: string): boolean;
  /** Cleans what follows `#/<id>/` in an address, where that is more than words and numbers. */
  readonly cleanVariant?: (arrived: string) => Promise<string>;
  /** Its screens other than the game in play. */
  readonly routes?: readonly Route[];
  dayBoards?(services: Services): Promise<DayBoards>;
  presentation(services: Services): Promise<Presentation>;
}

export interface Route<Loaded = unknown> {
  /** Matches what follows `#/`. Its one group, if any, is handed to `render`. */
  readonly pattern: RegExp;
  load?(services: Services): Promise<Loaded>;
  render(detail: string, loaded: Loaded): TemplateResult;
}

export async function loadMode(services: Services, id: string): Promise<Mode | undefined> {
  return (await services.modes.find((entry) => entry.id === id)?.presentation(services))?.mode;
}

export async function loadDayBoards(services: Services): Promise<DayBoards | undefined> {
  return services.modes.find((entry) => entry.dayBoards)?.dayBoards?.(services);
}
