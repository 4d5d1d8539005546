import { msg, str } from '@lit/localize';

// Many languages have one word for deleting a thing, and another for sending a player out of a room.

export const removeInWords = (): string => msg('Remove', { id: 'remove-thing' });

export const removeQuestion = (name: string): string =>
  msg(str`Remove ${name}?`, { id: 'remove-thing-question' });
