import { msg, str } from '@lit/localize';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import { html } from 'lit';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { formatNumber, paragraph } from '../../ui/kit/words/format';
import { type EndedLink, type LinkSheetParts, comboStat } from '../../ui/play/link/link-sheets';
import { placingInWords, placingOf } from '../../ui/play/placing';
import type { Controls, Result } from '../../ui/play/presentation';
import { optionsAction, scoreStat } from '../../ui/play/result-parts';
import { earnedInWords } from './aid-words';
import './next-level';
import { afterLevel, categoryOf, standingAt } from './rules';
import type { ArcadeSetup, ArcadeState } from './rules/game';

type EndedArcade = EndedLink<ArcadeSetup, ArcadeState>;

export function arcadeSheets(store: GameStore): LinkSheetParts<ArcadeSetup, ArcadeState> {
  return {
    hidesSolver: true,
    ownScreenAction: () => optionsAction('#/setup/arcade'),
    restartWarning: ({ state }) =>
      paragraph(
        msg('This starts a new run from level 1.'),
        state.score > 0 && msg('Your score so far still counts.'),
      ),
    result: (ended, controls) =>
      ended.match.hasNextBoard ? levelResult(ended, controls) : runResult(ended, store.records),
  };
}

function levelResult({ match }: EndedArcade, controls: Controls): Partial<Result> {
  const { setup, state, position } = match;
  const next = afterLevel(position);
  return {
    title: msg(str`Level ${setup.level} cleared`),
    lead: earnedInWords(state.stock, next.stock),
    stats: [
      scoreStat(state.score),
      { label: msg('Time bonus'), value: `+${formatNumber(state.timeBonus)}` },
      comboStat(state.combo.longest),
    ],
    details: html`<next-level .standing=${next}></next-level>`,
    primary: { label: msg('Next level'), icon: nextIcon, run: () => controls.startNextBoard() },
    actions: [],
  };
}

function runResult({ id, match, tallyBefore }: EndedArcade, records: Records): Partial<Result> {
  const { level, score, longestCombo } = standingAt(match.position);
  const stats = [
    scoreStat(score, tallyBefore?.bestScore),
    { label: msg('Level'), value: String(level) },
  ];
  if (score === 0) return { stats };
  const placing = placingOf(id, records.tops[categoryOf(match.setup)]);
  return {
    lead: paragraph(match.state.timedOut && msg('Time ran out.'), placingInWords(placing, score)),
    stats: [...stats, comboStat(longestCombo)],
    ...(placing.place === 1 && { emblem: trophyUrl }),
  };
}
