import { expect, it } from 'vitest';
import { RACING_TERMS } from '../../../src/games/link/race/terms';
import { racerLooks } from '../../../src/modes/race/racer-looks';
import { placeNews } from '../../../src/ui/play/race/place-news';
import { Table, pair, race } from '../../support/play';
import { raceSetup } from '../../support/race-player';
import { propNews } from '../../../src/ui/play/race/race-news';

const SETUP = {
  ...raceSetup({ league: 'silver', rivals: 2, hasProps: false }, 1),
  board: 'AABBCCDD',
};
const NAMES = ['You', 'Owl', 'Hare'];

/** What is shown and what is spoken of one step. */
function newsOf(table, step) {
  const before = table.state;
  step();
  const news = [
    ...placeNews(before, table.state, 0, racerLooks(SETUP)),
    ...propNews(before, table.state, { player: 0, nameOf: (player) => NAMES[player] }),
  ];
  return news.map(({ words, spoken = words }) => [words, spoken]).flat();
}

function pairBy(table, player) {
  const place = 8 - table.state[player].tilesLeft;
  return newsOf(table, () => table.wait(4000).play({ player, move: pair(place, place + 1) }));
}

it('says who overtook whom, and speaks only of the player’s own place', () => {
  const table = new Table(race, SETUP);
  expect([1, 2, 0].flatMap((player) => pairBy(table, player))).toEqual([]);
  expect(pairBy(table, 2)).toEqual(['Hare overtook Owl.', '']);
  expect(pairBy(table, 0)).toEqual(['You overtook Owl.', 'You overtook Owl. 2nd place']);
  expect(pairBy(table, 1)).toEqual([]);
  expect(pairBy(table, 1)).toEqual(['Owl overtook you.', 'Owl overtook you. 3rd place']);
  expect(pairBy(table, 1)[0]).toBe('Owl has won. Play on!');
  expect([pairBy(table, 2), pairBy(table, 2)].flat()[0]).toBe('Hare has finished.');
});

it.each([
  { leader: 0, from: 1, thrown: 'Owl sent you a mirror!', landed: 'Your board has flipped.' },
  { leader: 2, from: 0, thrown: 'You sent Hare a mirror.' },
  { leader: 2, from: 1, thrown: 'Owl sent Hare a mirror.', spoken: '' },
])('says “$thrown”', ({ leader, from, thrown, spoken = thrown, landed }) => {
  const table = new Table(race, SETUP);
  pairBy(table, leader);
  const state = table.state.with(from, { ...table.state[from], props: ['mirror', undefined] });
  table.position = { ...table.position, state };
  const move = { type: 'prop', slot: 0 };
  expect(newsOf(table, () => table.play({ player: from, move }))).toEqual([thrown, spoken]);
  expect(newsOf(table, () => table.wait(RACING_TERMS.warningMs))[0]).toBe(landed);
});

it('tells of every move in one change, and of nothing in a state that is only rebuilt', () => {
  const table = new Table(race, SETUP);
  for (const player of [0, 1, 2]) pairBy(table, player);
  const together = newsOf(table, () => [1, 1, 1, 2].forEach((player) => pairBy(table, player)));
  expect(together).toContain('Owl has won. Play on!');
  expect(together).toContain('Hare overtook you.');
  const rebuild = () => (table.position = structuredClone(table.position));
  expect(newsOf(table, rebuild)).toEqual([]);
});

it('tells of each attack once, though another is put before it', () => {
  const { state } = new Table(race, SETUP);
  const by = (from) => ({ prop: 'cloud', from, landsAt: 5000, fate: 'coming' });
  const attacked = (...attacks) => state.with(2, { ...state[2], attacks });
  const listener = { player: 0, nameOf: (player) => NAMES[player] };
  const news = propNews(attacked(by(0)), attacked(by(1), by(0)), listener);
  expect(news.map(({ words }) => words)).toEqual(['Owl sent Hare a cloud.']);
});
