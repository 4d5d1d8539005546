import type { Laws } from './laws';

interface Guardian {
  readonly bends: (laws: Laws) => Partial<Laws>;
  /** The share of the usual target that its board asks for. */
  readonly ease: number;
}

/** The ids are in saves. Only `ease` may be tuned, since a dealt board has its target. */
export const GUARDIANS = {
  ogre: { ease: 0.5, bends: () => ({ staysInside: true }) },
  goblin: { ease: 0.25, bends: () => ({ mostTurns: 1, windingRoutes: 0 }) },
  troll: { ease: 1, bends: () => ({ rule: 'down' }) },
  snowman: { ease: 0.9, bends: ({ frozenTiles }) => ({ frozenTiles: frozenTiles + 12 }) },
  ghost: { ease: 0.6, bends: () => ({ silencesBest: true }) },
  vampire: { ease: 0.9, bends: ({ links }) => ({ links: links - 2 }) },
  giant: { ease: 0.85, bends: () => ({ stones: 8 }) },
  genie: { ease: 0.7, bends: () => ({ variesTurns: true }) },
  dragon: { ease: 0.85, bends: () => ({ mostScoringSteps: 5 }) },
  pumpkin: { ease: 0.8, bends: ({ faces }) => ({ faces: faces + 4 }) },
} satisfies Record<string, Guardian>;

export type GuardianId = keyof typeof GUARDIANS;

export const GUARDIAN_IDS = Object.keys(GUARDIANS) as GuardianId[];
