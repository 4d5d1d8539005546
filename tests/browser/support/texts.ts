import { expect } from 'vitest';
import { until } from './player';

/** Taps the field with this label and pastes over whatever it holds. */
export async function paste(player, label, text) {
  await player.press(label);
  await until(() => player.page.evaluate('eyes.all(":is(input, textarea):focus").length'));
  await player.page.evaluate('eyes.all(":is(input, textarea):focus")[0].select()');
  await player.cdp.send('Input.insertText', { text });
}

/** The text that a sheet offers in its read-only field. */
export function offeredText(player) {
  return until(() => player.page.evaluate('eyes.all("[readonly]")[0].value'));
}

/** Pastes a backup on the settings screen, and has it checked. */
export async function pasteBackup(player, text) {
  await player.press('Import text');
  await paste(player, 'Backup text', text);
  await player.press('Check the backup');
}

/** Exports a backup on the settings screen. */
export async function exportText(player) {
  await player.press('Export text');
  const text = await offeredText(player);
  await player.press('Done');
  return text;
}

/** Puts a name on the challenge that a sheet offers, and answers with its link. */
export async function signedLink(player, name) {
  const unsigned = await offeredText(player);
  await paste(player, 'Your name', name);
  await expect.poll(() => offeredText(player)).not.toBe(unsigned);
  return offeredText(player);
}

export const addressOf = (link) => new URL(link).hash;
