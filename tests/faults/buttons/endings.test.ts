import { expect, test } from 'vitest';
import { samplesOf } from '../../support/samples';
import { deadButtonsFrom } from '../support/button-starts';
import { standStill } from '../support/presser';

const { bytesOf, sample } = samplesOf(3);
const WINS = bytesOf('finished-runs.jsonl')
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function resultOf(save) {
  const slot = save.mode === 'journey' ? `journey/${save.run.setup.level}` : save.mode;
  return { address: `#/${slot}`, stored: { [`game:${slot}`]: save }, staysInSheets: true };
}

function deadEndIn(mode) {
  const save = sample(`saves/${mode}`);
  const setup = { ...save.run.setup, board: 'ABA-BAA', rule: 'still', proof: undefined };
  return {
    address: `#/${mode}`,
    stored: { [`game:${mode}`]: { ...save, run: { ...save.run, setup, moves: [] } } },
    staysInSheets: true,
    async arrive(player) {
      await player.press('Resume');
      await player.tapCells([1, 3], [2, 3]);
      await player.aim('Show me');
    },
  };
}

const STARTS = {
  ...Object.fromEntries(WINS.map(({ uses, save }) => [`the result of ${uses}`, resultOf(save)])),
  'a dead end': deadEndIn('free'),
  'a dead end with no Shuffle': deadEndIn('puzzle'),
};

test.for(Object.keys(STARTS))(
  'every button of %s does something',
  { timeout: 400_000 },
  async (name) => {
    expect(await deadButtonsFrom(STARTS[name])).toEqual([]);
  },
);

function loseRestarts() {
  const { dispatchEvent } = HTMLElement.prototype;
  HTMLElement.prototype.dispatchEvent = function (event) {
    return event.type === 'restart' || dispatchEvent.call(this, event);
  };
}

test('the check itself notices a button that nobody hears', async () => {
  const prepare = `(${standStill})(); (${loseRestarts})();`;
  expect(await deadButtonsFrom({ ...deadEndIn('puzzle'), prepare })).toContain('Restart');
});
