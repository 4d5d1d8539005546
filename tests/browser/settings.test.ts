import { expect, test } from 'vitest';
import { newPlayer } from './support/phones';

const firstCell = async (player) => (await player.look('find', '[role=gridcell]'))[0]?.name;

test('language, theme and pictures change at once, and are remembered', async () => {
  const player = await newPlayer('#/settings');
  const pageColour = () =>
    player.page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
  const light = await pageColour();
  await player.press('Dark');
  const dark = await pageColour();
  expect(dark).not.toBe(light);
  await player.press('Letters, high contrast');
  await player.press('繁體中文');
  await player.sees('設定');

  await player.open('#/classic');
  await expect.poll(() => firstCell(player)).toMatch(/^字母 [A-Z]，/);
  await player.go('#/');
  await expect.poll(pageColour).toBe(dark);
});

function countFeedback() {
  const counts = (globalThis.feedback = { notes: 0, buzzes: 0 });
  OscillatorNode.prototype.start = () => counts.notes++;
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => counts.buzzes++;
}

test('sound and vibration each have a switch', async () => {
  const player = await newPlayer('#/classic', { prepare: countFeedback });
  const feedbackOfAPair = async () => {
    await player.page.evaluate('Object.assign(feedback, { notes: 0, buzzes: 0 })');
    await player.playPairs(1);
    await player.look('nextFrames');
    await player.look('nextFrames');
    return player.page.evaluate('[feedback.notes > 0, feedback.buzzes > 0]');
  };
  const switchOff = async (name) => {
    await player.go('#/settings');
    await player.press(name);
    await player.go('#/classic');
    await player.press('Resume');
  };

  // The first tap fetches the sounds.
  await expect.poll(feedbackOfAPair).toEqual([true, true]);
  await switchOff('Sound');
  expect(await feedbackOfAPair()).toEqual([false, true]);
  await switchOff('Vibration');
  expect(await feedbackOfAPair()).toEqual([false, false]);
});

test('Settings is sorted under headings, and Calm play is off until it is chosen', async () => {
  const player = await newPlayer('#/settings');
  await player.sees('Erase all data');
  const headings = (await player.look('find', 'h2')).map(({ name }) => name);
  expect(headings).toEqual(['Gameplay', 'Audio', 'Appearance', 'Language', 'Backup']);
  const calm = async () =>
    (await player.accessibleNodes()).find(
      ({ role, name }) => role === 'switch' && name === 'Calm play',
    );
  expect(await calm()).toMatchObject({
    checked: false,
    description: expect.stringContaining('Hides the clock'),
  });
  await player.press('Calm play');
  await expect.poll(calm).toMatchObject({ checked: true });
  await player.reload();
  await expect.poll(calm).toMatchObject({ checked: true });
});
