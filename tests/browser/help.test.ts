import { expect, test } from 'vitest';
import { newPlayer } from './support/phones';

const MODES = [
  'Journey',
  'Classic',
  'Arcade',
  'Mahjong',
  'Room',
  'Race',
  'Daily',
  'Charms',
  'Puzzle',
  'Relax',
  'Free play',
  'Duel',
  'Memory',
  'Snake',
  'Your photos',
  'Made boards',
  'Review',
  'Challenge',
];

const headings = (player) =>
  player.page.evaluate('eyes.all("h2").map((each) => each.textContent.trim())');

/** Scrolls to a mode's card, and says what it shows. */
const cardOf = (player, name) =>
  player.page.evaluate((wanted) => {
    const { all } = window.eyes;
    const card = all('h2')
      .find((each) => each.textContent.trim() === wanted)
      .closest('section');
    card.scrollIntoView();
    const isDrawn = (part) => part.clientWidth > 20 && part.naturalWidth !== 0;
    return {
      hasPicture: all('canvas, img', card.firstElementChild).some(isDrawn),
      showsPoints: all('li', card).some((point) => point.checkVisibility()),
    };
  }, name);

test('every mode has a card with a picture, which opens to its further points', async () => {
  const player = await newPlayer('#/help');
  await player.sees('How to link');
  expect((await headings(player)).slice(4, -2)).toEqual(MODES);
  for (const name of MODES) {
    await expect
      .poll(() => cardOf(player, name), { message: name })
      .toEqual({ hasPicture: true, showsPoints: false });
    // Its one point is its lead.
    if (name === 'Free play') continue;
    await player.press(`${name}: Show more`);
    await expect
      .poll(() => cardOf(player, name), { message: name })
      .toMatchObject({ showsPoints: true });
  }
});

test.for([
  ['race', ['How to link', 'Race']],
  ['snake', ['Snake', 'How to link']],
])('coming from %s, its card is open at the top', async ([mode, first]) => {
  const player = await newPlayer(`#/help/${mode}`);
  await player.sees('How to link');
  expect((await headings(player)).slice(0, 2)).toEqual(first);
  const name = first.find((heading) => MODES.includes(heading));
  expect(await cardOf(player, name)).toMatchObject({ showsPoints: true });
});
