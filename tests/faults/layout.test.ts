import { describe, expect, test } from 'vitest';
import { withResult } from '../../src/store/records';
import { newPlayer } from '../browser/support/phones';
import { returningPlayer } from '../browser/support/stored';
import { afterLevels } from '../support/records';
import { translationsOf } from '../support/translations';
import { charmsTour } from './support/charms-tour';
import { makeTour } from './support/make-tour';
import { reviewTour } from './support/review-tour';
import { playerAtDoor, roomTour } from './support/room-tour';
import { tour } from './support/tour';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = {
  'small phone': { size: [320, 568] },
  'split screen': { size: [390, 380] },
  '200% text': { size: [360, 640], fontPx: 32 },
  notch: { size: [390, 844], insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  'notch on its side': { size: [844, 390], insets: { top: 0, left: 47, right: 47, bottom: 21 } },
};

async function useScreen(player, { size, fontPx = 16, insets = NO_INSETS }) {
  await player.cdp.send('Page.setFontSizes', { fontSizes: { standard: fontPx } });
  await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await player.resize(size);
  await player.look('nextFrames');
}

/** Finds English messages that have a different translation, and choices that no code has made. */
function leftoversIn(language) {
  const translations = language === 'en' ? [] : translationsOf(language);
  const targets = new Set(translations.map(([, target]) => target));
  const patterns = translations
    .filter(([source]) => !targets.has(source) && /[a-z]{3}/i.test(source))
    .map(([source]) => source.replace(/[.+?()*]/g, '\\$&').replace(/\$\d/g, '.+'))
    .map((source) => new RegExp(`^${source.replace(/[{[](.*?)[}\]]/g, '($1)')}$`));
  const isLeft = (phrase) => /[{|[$]/.test(phrase) || patterns.some((each) => each.test(phrase));
  return (phrases) => phrases.filter(isLeft);
}

/** The languages with the longest words and the tallest marks need only the tightest screen. */
const TOURS = [
  ...['en', 'zh-Hans'].map((language) => [language, Object.keys(SCREENS)]),
  ...['de', 'ru', 'vi', 'th'].map((language) => [language, ['small phone']]),
];

const lookingIn = (language) => ({ language, media: { 'prefers-reduced-motion': 'reduce' } });

test.for(TOURS)('nothing is clipped or untranslated, in %s', async ([language, screens]) => {
  const player = await newPlayer('#/', lookingIn(language));
  expect(await faultsOn(tour, player, language, screens)).toEqual([]);
});

test.for(TOURS)('nor in a room, in %s', async ([language, screens]) => {
  const player = await playerAtDoor(lookingIn(language));
  expect(await faultsOn(roomTour, player, language, screens)).toEqual([]);
});

describe.for([
  ['Charms', charmsTour],
  ['Make', makeTour],
  ['Review', reviewTour],
])('nor in %s', ([, walk]) => {
  test.for(TOURS)('in %s', async ([language, screens]) => {
    const player = await newPlayer('#/', lookingIn(language));
    expect(await faultsOn(walk, player, language, screens)).toEqual([]);
  });
});

async function faultsOn(walk, player, language, screens) {
  const leftovers = leftoversIn(language);
  const faults = [];
  await walk(player, language, async (stop) => {
    const note = (kind, found) =>
      found.length > 0 && faults.push(`${stop}, ${kind}: ${found.join(' | ')}`);
    note('untranslated', leftovers(await player.look('phrases')));
    for (const name of screens) {
      await useScreen(player, SCREENS[name]);
      note(name, await player.look('clipped', SCREENS[name].insets ?? NO_INSETS));
      if (name !== 'small phone') continue;
      note('cut in two', await player.look('brokenWords'));
      note('overlapping', await player.look('overlapping'));
    }
  });
  return faults;
}

test.for(['en', 'de', 'ru'])('a year’s figures fit a small phone, in %s', async (language) => {
  const run = { category: 'arcade/normal', won: false, timeMs: 1_200_000, score: 1_342_143 };
  const records = withResult(
    afterLevels(730),
    'run',
    { ...run, ranked: { level: 17, combo: 56 } },
    Date.now(),
  );
  const player = await returningPlayer('#/', { records }, { language, size: [320, 568] });
  for (const address of ['#/', '#/records', '#/album', '#/setup/arcade', '#/arcade']) {
    await player.open(address);
    await player.sees(/1\D342\D143|16\/16/);
    for (const check of ['clipped', 'brokenWords', 'overlapping']) {
      expect(await player.look(check), `${address}, ${check}`).toEqual([]);
    }
  }
});

test('the check itself notices English', async () => {
  const player = await newPlayer('#/classic');
  await player.cells();
  const found = leftoversIn('de')(await player.look('phrases'));
  expect(found).toEqual(expect.arrayContaining(['Undo', 'Time left', 'Level 1 of 7']));
});

test('the check itself notices a notch that the page was not told of', async () => {
  const player = await newPlayer('#/classic');
  expect(await player.look('clipped', SCREENS.notch.insets)).toContain('Pause');
});
