import { msg, str } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import type { Records } from '../../store/formats/records';
import type { Services } from '../../ui/kit/services';
import type { Action } from '../../ui/kit/parts/action';
import { optionName } from '../../ui/kit/words/option-names';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import type { Controls, Result } from '../../ui/play/presentation';
import { optionsAction, startAgainAction } from '../../ui/play/result-parts';
import { gradedSolved, nextRung, rungsSolved } from './progress';
import './puzzle-setup';
import { type PuzzleSetup, puzzleMode } from './rules';
import { RUNG_COUNT } from './rules/rungs';

const gradeAction = (): Action => ({ ...optionsAction('#/setup/puzzle'), label: msg('Grade') });

const nextAction = (controls: Controls, variant?: string): Action => ({
  label: msg('Start the next puzzle'),
  icon: nextIcon,
  run: () => controls.startAgain(variant),
});

function ladderResult(
  rung: number,
  isWon: boolean,
  controls: Controls,
  records: Records,
): Partial<Result> {
  const solved = rungsSolved(records);
  const stats = [
    { label: msg('Puzzle'), value: String(rung) },
    { label: msg('Solved'), value: msg(str`${solved} of ${RUNG_COUNT}`) },
  ];
  const figures = { stats, gains: { stats } };
  if (!isWon) return { ...figures, primary: startAgainAction(controls, String(rung)) };
  if (rung < RUNG_COUNT)
    return {
      ...figures,
      isGrand: rung % 10 === 0,
      primary: nextAction(controls, String(rung + 1)),
    };
  const lead = msg('That was the top of the ladder!');
  return {
    stats,
    lead,
    gains: { stats, lead },
    isGrand: true,
    primary: gradeAction(),
    actions: [],
  };
}

export function puzzlePresentation({ store, thinker }: Services): LinkPresentation<PuzzleSetup> {
  return relaxedPresentation(
    puzzleMode(thinker, () => nextRung(store.records)),
    {
      ownScreenAction: gradeAction,
      heading: ({ grade, rung }) =>
        rung ? msg(str`Puzzle ${rung}`) : `${msg('Puzzle')} · ${optionName(grade)}`,
      opening: ({ rung }) =>
        rung
          ? msg('Order matters. Undo is free.')
          : msg('Order matters: most ways end in a dead end. Undo is free.'),

      result({ match: { setup, position } }, controls) {
        const { records } = store;
        if (setup.rung)
          return ladderResult(setup.rung, position.status === 'won', controls, records);
        const stats = [
          { label: msg('Grade'), value: optionName(setup.grade) },
          { label: msg('Solved'), value: String(gradedSolved(records)) },
        ];
        return { stats, gains: { stats }, primary: nextAction(controls) };
      },
    },
  );
}
