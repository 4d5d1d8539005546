import { msg, str } from '@lit/localize';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import timeIcon from 'icon:timer';
import undoIcon from 'icon:undo-2';
import { html } from 'lit';
import { randomSeed } from '../../core/random';
import type { Board } from '../../games/link/board/board';
import { hintCost, sellsTime } from '../../games/link/play/game';
import { openPairs } from '../../games/link/board/links';
import { formatBoard } from '../../games/link/board/notation';
import { isQuickToShuffle, shuffle } from '../../games/link/deal/shuffle';
import type { Verdict } from '../../games/link/solve/solver';
import type { LinkMove, LinkSetup, LinkState } from '../../games/link/play/state';
import { pairsPlayed } from '../../games/link/play/state';
import { EXTRA_TIME_COINS, EXTRA_TIME_MS } from '../../games/link/play/terms';
import { Advice } from '../../games/link/play/advice';
import type { Session } from '../../store/session';
import { store } from '../base/store';
import type { Tool } from '../play/frame';

export type LinkSession<Setup = LinkSetup> = Session<Setup, LinkState, LinkMove>;

export interface ToolHost {
  readonly session: LinkSession;
  notify(text: string): void;
  /** Lets go of the chosen tile. */
  letGo(): void;
  /** No move is left, or no shuffle can help. */
  showDeadEnd(canShuffle: boolean): void;
}

/** Undo, Hint, Shuffle and extra time, as far as the terms offer them. */
export class LinkTools {
  readonly advice = new Advice(store.platform.adviser, () => this.state);

  constructor(private readonly host: ToolHost) {}

  list(): Tool[] {
    const { terms, coins } = this.state;
    const { shuffleCost } = terms;
    const tools: (Tool | false)[] = [
      {
        label: msg('Undo'),
        icon: undoIcon,
        isAvailable: pairsPlayed(this.state).length > 0,
        use: () => this.undo(),
      },
      {
        label: msg('Hint'),
        icon: hintIcon,
        cost: coinCost(hintCost(terms)),
        isAvailable: coins >= hintCost(terms),
        use: () => this.askForHint(),
      },
      shuffleCost !== undefined && {
        label: msg('Shuffle'),
        icon: shuffleIcon,
        cost: pointCost(shuffleCost),
        isAvailable: true,
        use: () => this.shuffle(),
      },
      sellsTime(this.state) && {
        label: msg(str`+${EXTRA_TIME_MS / 1000} s`),
        icon: timeIcon,
        cost: coinCost(EXTRA_TIME_COINS),
        isAvailable: coins >= EXTRA_TIME_COINS,
        use: () => this.play({ type: 'extra-time' }, msg('Not enough coins.')),
      },
    ];
    return tools.filter((tool) => tool !== false);
  }

  undo(): void {
    this.play({ type: 'undo' }, msg('There is nothing to undo.'));
  }

  shuffle(): void {
    const { board, rule } = this.state;
    const { random } = store.platform;
    if (isQuickToShuffle(board)) this.playShuffle(shuffle(board, rule, random)?.board ?? 'none');
    else void this.advice.shuffle(randomSeed(random)).then((found) => this.playShuffle(found));
  }

  private playShuffle(board: Board | 'none' | undefined): void {
    if (board === 'none') this.host.showDeadEnd(false);
    else if (board) this.host.session.play({ type: 'shuffle', board: formatBoard(board) });
  }

  private get state(): LinkState {
    return this.host.session.state;
  }

  private play(move: LinkMove, refusal: string): void {
    if (!this.host.session.play(move)) this.host.notify(refusal);
  }

  private askForHint(): void {
    const { host } = this;
    const { isDeadEnd, hint, coins, terms } = this.state;
    if (isDeadEnd) return host.showDeadEnd(true);
    if (hint) return host.notify(msg('The hint is already marked.'));
    if (coins < hintCost(terms)) return host.notify(msg('Not enough coins.'));
    // Not when the answer comes: that would drop a tile that was chosen in the meantime.
    host.letGo();
    void this.advice.verdict().then((verdict) => this.giveHint(verdict));
  }

  private giveHint(verdict: Verdict | undefined): void {
    const { host } = this;
    if (!verdict || host.session.isPaused) return;
    if (verdict.answer === 'lost') {
      // It costs nothing, but knowing this is help.
      host.session.play({ type: 'help' });
      return host.notify(
        this.state.terms.shuffleCost === undefined
          ? msg('This board is lost: it cannot be won. Undo some moves.')
          : msg('This board is lost: it cannot be won. Undo or shuffle.'),
      );
    }
    const [pair] = verdict.answer === 'winnable' ? verdict.line : openPairs(this.state.board, 1);
    if (pair) host.session.play({ type: 'hint', pair });
  }
}

function coinCost(coins: number): Tool['cost'] {
  if (coins === 0) return undefined;
  const words = coins === 1 ? msg('costs 1 coin') : msg(str`costs ${coins} coins`);
  return { badge: html`<i class="coin"></i>${coins}`, words };
}

function pointCost(points: number): Tool['cost'] {
  return points === 0
    ? undefined
    : { badge: `−${points}`, words: msg(str`costs ${points} points`) };
}
