import type { Frame } from '../../core/photo-frame';
import type { Reaction } from './reaction-ids';

/** The events that elements send, each with the type of its detail. */
export interface AppEvents {
  /** The place of the cell that was tapped. */
  pick: number;
  /** A line to show beside the board. */
  notice: string;
  /** Whether a sheet is over the board. */
  cover: boolean;
  /** A game has something to show, on its own table if it has one. */
  ready: string | undefined;
  /** The index of an option. */
  choose: number;
  /** The text as it now is. */
  edit: string;
  /** The value at which a slider was let go. */
  slide: number;
  /** Whether a switch should now be on. */
  switch: boolean;
  react: Reaction;
  frame: Frame;
  /** The places that a stroke has just crossed. It is empty once the finger has lifted. */
  stroke: readonly number[];

  again: undefined;
  answered: undefined;
  background: undefined;
  dismiss: undefined;
  done: undefined;
  'give-up': undefined;
  pause: undefined;
  restart: undefined;
  resume: undefined;
  retry: undefined;
}

/** A detail may be left out only where it may be undefined. */
export type DetailOf<Type extends keyof AppEvents> = undefined extends AppEvents[Type]
  ? [detail?: AppEvents[Type]]
  : [detail: AppEvents[Type]];

/** It reaches the template that holds its sender, and nobody beyond. */
export class AppEvent<Type extends keyof AppEvents> extends Event {
  constructor(
    type: Type,
    readonly detail: AppEvents[Type],
  ) {
    super(type, { bubbles: true });
  }
}
