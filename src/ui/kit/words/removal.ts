import { msg, str } from '@lit/localize';
import { MAX_MADE_BOARDS } from '../../../store/formats/made-boards';

// Many languages have one word for deleting a thing, and another for sending a player out of a room.

export const removeInWords = (): string => msg('Remove', { id: 'remove-thing' });

export const removeQuestion = (name: string): string =>
  msg(str`Remove ${name}?`, { id: 'remove-thing-question' });

export const noRoomInWords = (): string =>
  msg(str`My boards holds ${MAX_MADE_BOARDS}, and is full. Remove one to keep another.`);
