import { msg, str } from '@lit/localize';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import watchIcon from 'icon:eye';
import challengeIcon from 'icon:swords';
import { html } from 'lit';
import { RUN_ADDRESS } from '../../games/link/challenge/other-links';
import { BOARDS, RANKS } from '../../games/link/charms/ranks';
import { writeRunCode } from '../../games/link/charms/run-link';
import {
  type RunMove,
  type RunSetup,
  type RunState,
  achievementOf,
} from '../../games/link/charms/state';
import type { GameStore } from '../../store/game-store';
import { urlOf } from '../../ui/kit/device/sharing';
import type { Action } from '../../ui/kit/parts/action';
import '../../ui/kit/parts/progress-line';
import { sendSheet } from '../../ui/kit/parts/send-sheet';
import { formatNumber, paragraph } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import { placingInWords, placingOf } from '../../ui/play/placing';
import type { Controls, EndedGame, Result, Sheets } from '../../ui/play/presentation';
import { optionsAction, startAgainAction } from '../../ui/play/result-parts';
import './play/line-screen';
import { ranksWon } from './progress';
import { WEEKLY, categoryOf } from './rules';
import { boardTitle, twistOf } from './words/run-words';

type EndedRun = EndedGame<RunSetup, RunState, RunMove>;

export function charmsSheets(store: GameStore): Sheets<RunSetup, RunState, RunMove> {
  return {
    restartWarning: ({ state }) =>
      paragraph(
        msg('This starts again from board 1.'),
        achievementOf(state).score > 0 && msg('Your score so far still counts.'),
      ),
    pauseActions: ({ state }, controls) => runActions(state, controls),
    result: (ended, controls) => resultOf(ended, controls, store),
  };
}

function resultOf(ended: EndedRun, controls: Controls, store: GameStore): Result {
  const { state, setup, position } = ended.match;
  const { boardsWon, score } = achievementOf(state);
  const isBest = score > (ended.tallyBefore?.bestScore ?? Infinity);
  const parts = {
    stats: [
      { label: isBest ? msg('New best') : msg('Run total'), value: formatNumber(score) },
      { label: msg('Boards'), value: `${boardsWon}/${BOARDS}` },
      { label: msg('Best link'), value: formatNumber(state.bestLink) },
    ],
    primary: againAction(setup, controls),
    actions: runActions(state, controls),
  };
  const top = store.records.tops[categoryOf(setup)] ?? [];
  const standing = setup.toBeat
    ? friendInWords(score, setup.toBeat.score)
    : score > 0 && top.length > 1 && placingInWords(placingOf(ended.id, top), score);
  return position.status === 'won'
    ? { ...parts, ...winOf(setup, standing, controls, store) }
    : { ...parts, ...lossOf(state, standing, controls) };
}

function winOf(
  { rank }: RunSetup,
  standing: string | false,
  controls: Controls,
  store: GameStore,
): Pick<Result, 'title'> & Partial<Result> {
  const next = rank + 1;
  const isOpened = RANKS.includes(next) && ranksWon(store.records) === rank;
  const run = (): void => {
    store.rememberOptions('charms', { rank: next });
    controls.startAgain();
  };
  return {
    title: msg('Run cleared'),
    emblem: trophyUrl,
    isGrand: true,
    lead: paragraph(standing, isOpened && msg(str`Rank ${next} is open: ${twistOf(next)}`)),
    ...(isOpened && { primary: { label: msg(str`Start rank ${next}`), icon: nextIcon, run } }),
  };
}

/** A run that was given up between two boards has none to show. */
function lossOf(
  state: RunState,
  standing: string | false,
  controls: Controls,
): Pick<Result, 'title'> & Partial<Result> {
  const { now, number } = state;
  const title = msg('Game over');
  if (now.phase !== 'lost' && now.phase !== 'board') return { title, lead: paragraph(standing) };
  const { board, deal } = now.play;
  const short = deal.target - board.score;
  const watch = (): void =>
    controls.show({
      coversScreen: true,
      render: (close, pictures) =>
        html`<line-screen
          .run=${state}
          .play=${now.play}
          .pictures=${pictures}
          @done=${close}
        ></line-screen>`,
    });
  return {
    title,
    lead: paragraph(
      now.phase === 'lost' && plural(short, msg(str`${formatNumber(short)} {point|points} short.`)),
      standing,
    ),
    details: html`<progress-line
      label=${boardTitle(number)}
      .done=${board.score}
      .goal=${deal.target}
    ></progress-line>`,
    secondary: { label: msg('Watch a winning line'), icon: watchIcon, run: watch },
  };
}

function friendInWords(score: number, theirs: number): string {
  return score > theirs
    ? msg(str`You beat your friend’s ${formatNumber(theirs)}.`)
    : msg(str`Your friend scored ${formatNumber(theirs)}.`);
}

/** The weekly run is that of the week as it is by then. */
function againAction({ week, toBeat }: RunSetup, controls: Controls): Action {
  const again = startAgainAction(controls, week && WEEKLY);
  return toBeat && !week ? { ...again, run: () => controls.startSameAgain() } : again;
}

function runActions(state: RunState, controls: Controls): Action[] {
  const send = (): void => controls.show({ render: (close) => runLinkSheet(state, close) });
  return [
    { label: msg('Challenge'), icon: challengeIcon, run: send },
    optionsAction('#/setup/charms'),
  ];
}

function runLinkSheet(state: RunState, close: () => void): unknown {
  const url = urlOf(RUN_ADDRESS + writeRunCode({ ...state.setup, ...achievementOf(state) }));
  const words = {
    title: msg('Challenge a friend'),
    lead: msg('They play this very run, and see your score.'),
    greeting: msg('Can you beat my run of Charms in Lianliankan?'),
  };
  return sendSheet({ ...words, url }, close);
}
