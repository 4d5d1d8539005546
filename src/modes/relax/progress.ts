import type { Records } from '../../store/formats/records';

/** Pictures come in order, so this is also the number of the next one, counted from 0. */
export const picturesUncovered = ({ tallies }: Records): number => tallies.relax?.won ?? 0;
