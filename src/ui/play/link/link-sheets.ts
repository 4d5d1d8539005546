import { msg } from '@lit/localize';
import hourglassUrl from 'emoji:hourglass-done';
import partyUrl from 'emoji:party-popper';
import watchIcon from 'icon:eye';
import challengeIcon from 'icon:swords';
import { html } from 'lit';
import type { LinkMatch, LinkMode, LinkPosition } from '../../../games/link/play/link-mode';
import type { LinkMove, LinkSetup, LinkState } from '../../../games/link/play/state';
import { paragraph } from '../../kit/words/format';
import { type Action, helpAction } from '../../kit/parts/action';
import type { Stat } from '../../kit/parts/stat-list';
import type { Controls, EndedGame, Result, Sheets } from '../presentation';
import { scoreStat, startAgainAction, timeStat } from '../result-parts';
import './challenge-sheet';
import type { PlayedBoard, Sharer } from './played-board';
import './watch-screen';

export type EndedLink<Setup = LinkSetup, State = LinkState> = EndedGame<Setup, State, LinkMove>;

type LinkSheets<Setup, State> = Sheets<Setup, State, LinkMove>;

/** What a Link mode's sheets have to say for themselves; the rest is shared. */
export interface LinkSheetParts<Setup, State = LinkState> extends Pick<
  LinkSheets<Setup, State>,
  'restartWarning' | 'giveUpWarning'
> {
  /** The solver's replay is not offered, because it would be a free hint where hints are scarce. */
  readonly hidesSolver?: boolean;
  /** A way to the mode's own screen, for the pause and result sheets. */
  ownScreenAction?(setup: Setup): Action | undefined;
  challengeLabel?(): string;
  ghost?(setup: Setup): Sharer;
  /** Whether the result had help, where that is more than the board's own. */
  wasHelped?(match: LinkMatch<Setup, State>): boolean;
  /** Changes to the usual result. A cleared board's lead follows the word on help. */
  result?(ended: EndedLink<Setup, State>, controls: Controls): Partial<Result>;
}

export function linkSheets<Setup extends LinkSetup, State extends LinkState>(
  mode: LinkMode<Setup, State>,
  parts: LinkSheetParts<Setup, State>,
): LinkSheets<Setup, State> {
  const ownScreen = (setup: Setup): Action[] => [parts.ownScreenAction?.(setup) ?? []].flat();
  return {
    ...parts,
    pauseActions: (match, controls) => [
      ...(parts.hidesSolver ? [] : [watchAction(match, controls)]),
      ...ownScreen(match.setup),
    ],

    result(ended, controls) {
      const { position } = ended.match;
      const primary = startAgainAction(controls, mode.variantOf?.(position.run.setup));
      const result = {
        ...usualResult(ended),
        primary,
        played: playedBoard(mode, position, parts.ghost?.(position.run.setup)),
        ...parts.result?.(ended, controls),
      };
      const actions = result.actions ?? ownScreen(position.run.setup);
      if (position.status !== 'won') return { ...result, actions };
      const wasHelped = parts.wasHelped?.(ended.match) ?? position.state.helped;
      const help = helpInWords(wasHelped);
      return {
        ...result,
        lead: paragraph(help, result.lead),
        gains: { ...result.gains, lead: paragraph(wasHelped && help, result.gains?.lead) },
        actions: [...actions, challengeAction(position, controls, parts.challengeLabel?.())],
      };
    },
  };
}

function playedBoard<Setup extends LinkSetup, State extends LinkState>(
  mode: LinkMode<Setup, State>,
  position: LinkPosition<Setup, State>,
  ghost: Sharer | undefined,
): PlayedBoard {
  // The progress of a board that has ended is that of the next one.
  const { level, date } = mode.progress?.({ ...position, status: 'playing' }) ?? {};
  const { category } = mode.outcome(position);
  const comesAgain = 'variantOf' in mode || 'isSameGame' in mode || 'carriesClock' in mode;
  return {
    mode: mode.id,
    level,
    date,
    position,
    category,
    comesAgain,
    sharers: ghost && [{ name: '', moves: position.state.history.done }, ghost],
  };
}

export const comboStat = (longest: number): Stat => ({ label: msg('Combo'), value: `×${longest}` });

export const helpInWords = (helped: boolean): string =>
  helped ? msg('With help.') : msg('All by yourself.');

function usualResult({ match, tallyBefore }: EndedLink): Omit<Result, 'primary'> {
  const { run, state, status } = match.position;
  const combo = state.hasPaired ? [comboStat(state.combo.longest)] : [];
  if (status !== 'won') {
    const lead = state.timedOut ? msg('Time ran out.') : undefined;
    const stats = [timeStat(run.elapsed), scoreStat(state.score), ...combo];
    return { title: msg('Game over'), lead, emblem: hourglassUrl, stats };
  }
  return {
    title: msg('Board cleared'),
    emblem: partyUrl,
    stats: [timeStat(run.elapsed), scoreStat(state.score, tallyBefore?.bestScore), ...combo],
  };
}

function watchAction(match: LinkMatch, controls: Controls): Action {
  const run = (): void => {
    controls.show({
      coversScreen: true,
      render: (close, pictures) =>
        html`<watch-screen
          .position=${match.position}
          .pictures=${pictures}
          @answered=${() => match.play({ type: 'help' })}
          @done=${close}
        ></watch-screen>`,
    });
  };
  return helpAction(msg('Watch it solve'), watchIcon, run);
}

export function challengeAction(
  position: LinkPosition,
  controls: Controls,
  label = msg('Challenge'),
): Action {
  const run = (): void =>
    controls.show({
      render: (close) =>
        html`<challenge-sheet .position=${position} @done=${close}></challenge-sheet>`,
    });
  return { label, icon: challengeIcon, run };
}
