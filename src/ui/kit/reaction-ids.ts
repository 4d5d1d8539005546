/** All that one player can say to the others. None of them is rude. */
export const REACTIONS = ['clap', 'laugh', 'wow', 'cry', 'cool', 'love'] as const;

export type Reaction = (typeof REACTIONS)[number];
