import { msg } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import { tallyOf } from '../../store/records';
import type { Services } from '../../ui/base/context';
import { optionName } from '../../ui/kit/option-names';
import type { LinkPresentation } from '../../ui/link/link-presentation';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { optionsAction } from '../../ui/play/result-parts';
import { type PuzzleSetup, puzzleMode } from './rules';

export function puzzlePresentation({ store, adviser }: Services): LinkPresentation<PuzzleSetup> {
  return relaxedPresentation(puzzleMode(adviser), {
    ownScreenAction: () => ({ ...optionsAction('#/setup/puzzle'), label: msg('Grade') }),
    heading: ({ grade }) => `${msg('Puzzle')} · ${optionName(grade)}`,
    opening: () => msg('Order matters: most ways end in a dead end. Undo is free.'),

    result: ({ match }, controls) => ({
      stats: [
        { label: msg('Grade'), value: optionName(match.setup.grade) },
        { label: msg('Solved'), value: String(tallyOf(store.records, 'puzzle').won) },
      ],
      primary: {
        label: msg('Start the next puzzle'),
        icon: nextIcon,
        run: () => controls.startAgain(),
      },
    }),
  });
}
