import { msg, str } from '@lit/localize';
import brokenHeartUrl from 'emoji:broken-heart';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { paragraph } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import type { Stat } from '../../ui/kit/parts/stat-list';
import { type EndedLink, type LinkSheetParts, helpInWords } from '../../ui/play/link/link-sheets';
import type { Controls, Result } from '../../ui/play/presentation';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import { type ClassicSetup, livesAfterRestart, scoreKept, standingOnLeaving } from './rules';

type ClassicMatch = LinkMatch<ClassicSetup>;

const pointsAtStake = ({ position, state }: ClassicMatch): number =>
  state.score - standingOnLeaving(position).score;

function lostPointsInWords(match: ClassicMatch): string | undefined {
  const points = pointsAtStake(match);
  return points > 0
    ? plural(points, msg(str`This level’s ${points} {point does|points do} not count.`))
    : undefined;
}

function timeBonusInWords({ setup, state: { timeBonus } }: ClassicMatch): string {
  return setup.timer === 'normal'
    ? msg(str`Time bonus +${timeBonus}.`)
    : msg(str`Time bonus +${timeBonus}, by the normal timer.`);
}

const coinsStat = ({ state }: ClassicMatch): Stat => ({
  label: msg('Coins'),
  value: String(state.coins),
});

/** Between boards, the level's time and the score that goes on. At the end, the whole run's. */
function statsOf({ match, tallyBefore }: EndedLink<ClassicSetup>): Stat[] {
  const { position, setup, isOver } = match;
  const standing = standingOnLeaving(position);

  return [
    { label: msg('Level'), value: String(setup.level) },
    scoreStat(scoreKept(position), tallyBefore?.bestScore),
    coinsStat(match),
    timeStat(isOver ? standing.earlierMs : match.elapsed),
  ];
}

/** The words and the way on, for each way that a board can end. */
function ending(match: ClassicMatch, controls: Controls): Partial<Result> {
  const { setup, state, hasNextBoard } = match;
  const goOn = (): void => controls.startNextBoard();
  if (match.position.status === 'won') {
    if (!hasNextBoard) {
      const gains = { lead: msg('You finished Classic. Well played!') };
      const lead = paragraph(timeBonusInWords(match), gains.lead);
      return {
        title: msg('All seven levels cleared'),
        lead,
        gains,
        emblem: trophyUrl,
        isGrand: true,
      };
    }
    return {
      title: msg(str`Level ${setup.level} cleared`),
      lead: timeBonusInWords(match),
      gains: { stats: [coinsStat(match)] },
      primary: { label: msg('Next level'), icon: nextIcon, run: goOn },
    };
  }
  if (!hasNextBoard) {
    const lead = state.timedOut
      ? paragraph(msg('Time ran out on your last life.'), lostPointsInWords(match))
      : msg('This run has ended.');
    const help = standingOnLeaving(match.position).earlierHelp && helpInWords(true);
    return { lead: paragraph(lead, help), emblem: brokenHeartUrl };
  }
  const [points, lives] = [pointsAtStake(match), setup.lives - 1];
  return {
    title: msg('Time’s up'),
    lead:
      points > 0
        ? plural(
            points,
            msg(
              str`That cost a life and this level’s ${points} {point|points}. Lives left: ${lives}.`,
            ),
          )
        : msg(str`That cost a life. Lives left: ${lives}.`),
    primary: { label: msg('Continue'), icon: nextIcon, run: goOn },
  };
}

export const classicSheets: LinkSheetParts<ClassicSetup> = {
  restartWarning(match) {
    const [lives, points] = [livesAfterRestart(match.position), pointsAtStake(match)];
    if (lives === match.setup.lives) return undefined;
    if (lives === 0)
      return paragraph(
        msg('This is your last life, so the run will end.'),
        lostPointsInWords(match),
      );
    return points > 0
      ? plural(
          points,
          msg(
            str`This costs a life and this level’s ${points} {point|points}, and deals the level again.`,
          ),
        )
      : msg('This costs a life and deals the level again.');
  },

  wasHelped: ({ isOver, position, state }) =>
    isOver ? Boolean(standingOnLeaving(position).earlierHelp) : state.helped,

  result: (ended, controls) => ({ stats: statsOf(ended), ...ending(ended.match, controls) }),
};
