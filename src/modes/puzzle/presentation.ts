import { msg } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import { puzzleMode } from './rules';
import { tallyOf } from '../../store/records';
import { store } from '../../ui/base/store';
import { optionName } from '../../ui/parts/option-names';
import { optionsAction } from '../../ui/play/result-parts';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';

export const puzzle = puzzleMode((grade, seed) =>
  store.platform.adviser.ask('makePuzzle', grade, seed),
);

export const puzzlePresentation = relaxedPresentation(puzzle, {
  door: () => ({ ...optionsAction('#/setup/puzzle'), label: msg('Grade') }),

  trim: ({ setup }) => ({
    heading: `${msg('Puzzle')} · ${optionName(setup.grade)}`,
    opening: msg('Order matters: most ways end in a dead end. Undo is free.'),
  }),

  result: ({ setup }, controls) => ({
    stats: [
      { label: msg('Grade'), value: optionName(setup.grade) },
      { label: msg('Solved'), value: String(tallyOf(store.records, 'puzzle').won) },
    ],
    primary: {
      label: msg('Start the next puzzle'),
      icon: nextIcon,
      run: () => controls.startAgain(),
    },
  }),
});
