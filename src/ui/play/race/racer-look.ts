/** How a racer appears to the others. */
export interface RacerLook {
  /** It may be a player's own text. */
  readonly name: string;
  readonly picture: string;
  readonly colour: string;
  /** Their phone has lost its connection. */
  readonly isAway?: boolean;
}

/** Light enough to be read as text on any table. */
export const RACER_COLOURS = [
  '#ffc93c',
  '#6cd4ff',
  '#8ee88e',
  '#ff9fd4',
  '#cdb4ff',
  '#ffab80',
] as const;
