import { describe, expect, it } from 'vitest';
import { comparePairs } from '../../../../src/build/art/differences';
import { FACES } from '../../../../src/build/art/faces';
import { THEMED_SETS } from '../../../../src/core/pictures';

/** Found by looking at the sheets. The measured difference misses most of them. */
const LOOKALIKES = [
  'red-apple tangerine peach',
  'pea-pod peanuts',
  'hot-dog taco',
  'beverage-box bubble-tea canned-food',
  'cheese-wedge bread',
  'panda koala',
  'pig-face cat-face',
  'cow-face dog-face',
  'duck snake',
  'dolphin orca',
  'maple-leaf crab',
  'motor-scooter helicopter auto-rickshaw aerial-tramway bus',
  'artist-palette basketball',
  'balloon ping-pong',
  'musical-keyboard clapper-board',
  'television camera',
  'broom pencil',
  'chestnut onion',
  'takeout-box ice',
  'chipmunk skunk',
  'sauropod kangaroo',
  'hedgehog sloth',
  'bug worm',
  'snail spiral-shell',
  'ship high-speed-train',
  'skateboard microphone',
  'gloves socks',
  'telephone handbag',
];

describe('the faces', () => {
  it.each(LOOKALIKES)('of a set include at most one of: %s', (group) => {
    for (const faces of Object.values(FACES)) {
      expect(faces.filter((face) => group.split(' ').includes(face)).length).toBeLessThan(2);
    }
  });

  it('leave keys, padlocks, bombs and clouds to the special tiles', () => {
    const reserved = /\b(key|(un)?locked|bomb|cloud)\b/;
    expect(
      Object.values(FACES)
        .flat()
        .filter((face) => reserved.test(face)),
    ).toEqual([]);
  });

  it.each(THEMED_SETS)('of %s differ on a small tile, with every vision', async (set) => {
    const [closest] = await comparePairs(FACES[set]);
    expect(closest.difference, closest.faces.join()).toBeGreaterThan(set === 'bold' ? 7 : 4.5);
  });

  it('of bold differ most at the start', async () => {
    const [closest] = await comparePairs(FACES.bold.slice(0, 8));
    expect(closest.difference, closest.faces.join()).toBeGreaterThan(9);
  });
});

it('finds shapes that differ only in colour too alike', async () => {
  const circles = ['red-circle', 'green-circle', 'brown-circle'];
  const [inColour] = await comparePairs(circles, ['colour']);
  const [atWorst] = await comparePairs(circles);
  expect(inColour.difference).toBeGreaterThan(7);
  expect(atWorst.difference).toBeLessThan(4.5);
});

it('no picture can pass for a key or a padlock', () => {
  expect(
    Object.values(FACES)
      .flat()
      .filter((name) => /\b(key|lock|locked|unlocked)\b/.test(name)),
  ).toEqual([]);
});
