import { expect } from 'vitest';
import { CardPlayer } from '../../browser/support/cards';
import { winningPairs } from '../../browser/support/labels';
import { until } from '../../browser/support/player';

const COUNTER = /^(Lives \d|Coins \d|Mistakes \d|Snake, length)/;

const clockOf = async (player) => (await player.sees(/(?<!Par \d*)\d+:\d\d/))[0];

async function countersOf(player) {
  const labels = (await player.look('find', '[aria-label]')).map(({ name }) => name);
  return labels.filter((label) => COUNTER.test(label)).sort();
}

const link = (rule) => ({
  hasCells: true,
  hasScore: true,
  hasClock: true,
  move: (player) => player.playPairs(1, rule),
});

const puzzle = {
  hasCells: true,
  hasScore: true,
  // By a hint, because a puzzle's rule is left to chance.
  async move(player) {
    const hinted = async () => (await player.cells()).filter(({ remark }) => remark === 'hint');
    await player.press('Hint');
    await expect.poll(hinted).toHaveLength(2);
    await player.tapAll(await hinted());
  },
};

const mahjong = { ...link('still'), hasScore: false };

const race = { hasCells: true, move: (player) => player.playPairs(1) };

const duel = {
  hasCells: true,
  async move(player) {
    const cells = await player.cells();
    for (const half of [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)]) {
      await player.tapAll(winningPairs(half)[0]);
    }
  },
};

const memory = {
  hasCells: true,
  hasClock: true,
  move: (player) => CardPlayer.byTouch(player).findPair(),
};

const snake = {
  hasScore: true,
  async move(player) {
    const heading = async () => /heading (\w+)/.exec(await countersOf(player))[1];
    const before = await until(heading);
    // Again and again, because a resumed snake counts down first.
    await until(async () => {
      await player.press(before === 'up' ? 'Right' : 'Up');
      return (await heading()) !== before;
    });
  },
};

/** How each kind of game is played, and what it shows. */
export const KINDS = { link, puzzle, arcade: link('still'), mahjong, race, duel, memory, snake };

/** A game that is played a move at a time, and must come back just as it was left. */
export class UnfinishedGame {
  constructor(address, kind) {
    Object.assign(this, { address, kind });
  }

  /** Makes a move in the game that is open, and pauses it. Answers with all that it shows. */
  async playOn(player) {
    const before = await this.cells(player);
    await this.kind.move(player);
    if (this.kind.hasCells) await expect.poll(() => this.cells(player)).not.toEqual(before);
    if (this.kind.hasClock) {
      // A clock that fell back to the last move must not pass for the right one.
      const atLastMove = await clockOf(player);
      await expect.poll(() => clockOf(player)).not.toBe(atLastMove);
    }
    const cells = await this.cells(player);
    await player.press('Pause');
    await player.sees('Saved');
    return { cells, figures: await this.figures(player) };
  }

  /** Loads the game afresh, finds it paused as `playOn` left it, and resumes it. */
  async expectAsLeft(player, { cells, figures }) {
    await player.open(this.address);
    await player.sees('Paused');
    await expect.poll(() => this.figures(player), { message: this.address }).toEqual(figures);
    await player.press('Resume');
    expect(await this.cells(player), this.address).toEqual(cells);
  }

  async cells(player) {
    return this.kind.hasCells && player.labels();
  }

  async figures(player) {
    return {
      clock: this.kind.hasClock && (await clockOf(player)),
      score: this.kind.hasScore && (await player.score()),
      counters: await countersOf(player),
    };
  }
}
