import * as v from 'valibot';
import { RULES } from '../../../games/link/board/movement';

export const GAMES = ['race', 'team'] as const;
export const SIZES = ['small', 'medium', 'large'] as const;

export const choicesSchema = v.object({
  game: v.picklist(GAMES),
  size: v.picklist(SIZES),
  rule: v.picklist(RULES),
  hasProps: v.boolean(),
});

/** What the host picks. Tiles never slide on a team's board, and it has no props. */
export type Choices = Readonly<v.InferOutput<typeof choicesSchema>>;

export const FIRST_CHOICES: Choices = {
  game: 'race',
  size: 'medium',
  rule: 'still',
  hasProps: true,
};

/** A team's boards, in the order in which they grow. */
export const TEAM_SIZES = ['6x8', '6x10', '7x10', '7x12', '8x12', '8x13', '8x14'] as const;

export type TeamSize = (typeof TEAM_SIZES)[number];

export const FIRST_TEAM_SIZES: Record<Choices['size'], TeamSize> = {
  small: '6x8',
  medium: '7x10',
  large: '8x12',
};

export const sizeAfter = (size: TeamSize): TeamSize =>
  TEAM_SIZES[TEAM_SIZES.indexOf(size) + 1] ?? size;
