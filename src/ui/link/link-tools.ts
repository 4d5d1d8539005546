import { msg, str } from '@lit/localize';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import timeIcon from 'icon:timer';
import undoIcon from 'icon:undo-2';
import { html } from 'lit';
import type { LinkController } from '../../games/link/play/controller';
import { hintCost, sellsTime } from '../../games/link/play/game';
import { pairsPlayed } from '../../games/link/play/state';
import { EXTRA_TIME_COINS, EXTRA_TIME_MS } from '../../games/link/play/terms';
import type { Tool } from '../play/game-frame';
import { type KeyNote, gridKeys } from '../play/key-notes';
import './coin-count';

/** Undo, Hint, Shuffle and extra time, as far as the terms offer them. */
export function toolsOf(controller: LinkController): Tool[] {
  const { state } = controller;
  const { terms, coins } = state;
  const { shuffleCost } = terms;
  const tools: (Tool | false)[] = [
    {
      label: msg('Undo'),
      icon: undoIcon,
      key: 'U',
      isAvailable: pairsPlayed(state).length > 0,
      use: () => controller.undo(),
    },
    {
      label: msg('Hint'),
      icon: hintIcon,
      key: 'H',
      cost: coinCost(hintCost(terms)),
      isAvailable: coins >= hintCost(terms),
      use: () => void controller.hint(),
    },
    shuffleCost !== undefined && {
      label: msg('Shuffle'),
      icon: shuffleIcon,
      key: 'S',
      cost: pointCost(shuffleCost),
      isAvailable: true,
      use: () => void controller.shuffle(),
    },
    sellsTime(state) && {
      label: msg(str`+${EXTRA_TIME_MS / 1000} s`),
      icon: timeIcon,
      key: 'T',
      cost: coinCost(EXTRA_TIME_COINS),
      isAvailable: coins >= EXTRA_TIME_COINS,
      use: () => controller.buyTime(),
    },
  ];
  return tools.filter((tool) => tool !== false);
}

export const keysOfTheBoard = (): KeyNote[] => [...gridKeys(), [['+', '−', '0'], msg('Zoom')]];

function coinCost(coins: number): Tool['cost'] {
  if (coins === 0) return undefined;
  const words = coins === 1 ? msg('costs 1 coin') : msg(str`costs ${coins} coins`);
  return { badge: html`<coin-count count=${coins}></coin-count>`, words };
}

function pointCost(points: number): Tool['cost'] {
  return points === 0
    ? undefined
    : { badge: `−${points}`, words: msg(str`costs ${points} points`) };
}
