import { msg, str } from '@lit/localize';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import timeIcon from 'icon:timer';
import undoIcon from 'icon:undo-2';
import type { LinkController } from '../../../games/link/play/controller';
import { pairsPlayed } from '../../../games/link/play/state';
import { keyName } from '../../input/key-listener';
import type { Tool } from '../game-frame';
import { type KeyNote, gridKeys } from '../key-notes';

const UNDO_KEY = 'U';
export const REDO_KEY = 'R';

export const undoTool = (controller: LinkController): Tool => ({
  label: msg('Undo'),
  icon: undoIcon,
  key: UNDO_KEY,
  repeats: true,
  isAvailable: pairsPlayed(controller.state).length > 0,
  use: () => controller.undo(),
});

export const hintTool = (controller: LinkController): Tool => ({
  label: msg('Hint'),
  icon: hintIcon,
  key: 'H',
  isHelp: true,
  isAvailable: true,
  use: () => void controller.hint(),
});

export const shuffleTool = (controller: LinkController): Tool => ({
  label: msg('Shuffle'),
  icon: shuffleIcon,
  key: 'S',
  isHelp: true,
  isAvailable: true,
  use: () => void controller.shuffle(),
});

export const timeTool = (controller: LinkController, extraMs: number): Tool => ({
  label: msg(str`+${extraMs / 1000} s`),
  icon: timeIcon,
  key: 'T',
  isAvailable: true,
  use: () => controller.buyTime(),
});

/** Ctrl or Cmd with Z is Undo, and with Shift as well it is Redo. */
export function toolForShortcut(event: KeyboardEvent, tools: readonly Tool[]): Tool | undefined {
  const isZ = (event.ctrlKey || event.metaKey) && !event.altKey && keyName(event) === 'Z';
  return tools.find(({ key }) => isZ && key === (event.shiftKey ? REDO_KEY : UNDO_KEY));
}

export const keysOfTheBoard = (): KeyNote[] => [...gridKeys(), [['+', '−', '0'], msg('Zoom')]];
