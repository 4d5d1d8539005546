import { msg, str } from '@lit/localize';

export const playerName = (player: number): string => msg(str`Player ${player + 1}`);
