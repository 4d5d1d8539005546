import { msg, str } from '@lit/localize';
import type { Moved } from '../../../core/match';
import { type Pair, cellAt } from '../../../games/link/board/board';
import type { LinkController, PlayEvent } from '../../../games/link/play/controller';
import type { LinkMove, LinkState } from '../../../games/link/play/state';
import { positionInWords } from '../../board/cell-grid';
import { GridView } from '../../board/grid-view';
import { faceName, seenName } from '../../board/tile-words';
import type { FeedbackName } from '../../kit/device/feedback';
import type { Pictures } from '../../kit/look/pictures';
import { paragraph } from '../../kit/words/format';
import { plural } from '../../kit/words/word-forms';
import { tierOf } from './combo-tiers';
import { lessonInWords } from './lesson-words';
import { refusalInWords } from './refusal-words';

/** How something that happened on a board is sounded, written and spoken. */
export interface Commentary {
  readonly sound?: FeedbackName;
  /** Raises the sound's pitch. */
  readonly rise?: number;
  /** For the line beside the board. Null takes the last one away. */
  readonly notice?: string | null;
  /** For screen readers, in the place of the notice. */
  readonly speech?: string;
}

/** The board as its player has it. */
interface Seen {
  readonly controller: LinkController;
  readonly pictures: Pictures;
  readonly isTurned: boolean;
  /** Nothing is counted, and a dead end goes unmentioned. */
  readonly isGentle?: boolean;
}

export function commentaryOn(event: PlayEvent, seen: Seen): Commentary {
  switch (event.type) {
    case 'chosen':
      return { sound: 'pick' };
    case 'released':
      return { sound: 'release' };
    case 'stuck':
      return {};
    case 'refused':
      return {
        sound: event.places.length > 0 ? 'refuse' : undefined,
        notice: refusalInWords(event.reason, seen.controller.state.terms),
      };
    case 'moved':
      return onMove(event, seen);
  }
}

function onMove({ move, before, after }: Moved<LinkState, LinkMove>, seen: Seen): Commentary {
  switch (move.type) {
    case 'help':
      return {};
    case 'pair':
      return onPair(move.pair, before, after, seen);
    case 'hint':
      return { ...onHint(move.pair, after, seen), ...(move.isUnasked && { sound: undefined }) };
    case 'shuffle': {
      if (seen.isGentle) return { notice: null, speech: msg('Shuffled.') };
      // At a dead end, asking is help. A racer has such terms too, but cannot ask.
      const isAskedFor = !before.isDeadEnd || (before.terms.atDeadEnd === 'ask' && before.helped);
      const notice = isAskedFor ? msg('Shuffled.') : msg('No moves left. Shuffled for free.');
      return { sound: 'shuffle', notice };
    }
    case 'undo':
      return { sound: 'release', notice: null, speech: msg('Pair taken back.') };
    case 'redo':
      return { sound: 'pick', notice: null, speech: msg('Pair played again.') };
    case 'rewind': {
      const notice =
        seen.controller.marked?.mark === 'wrong'
          ? msg('You can win from here, but not with the marked pair.')
          : msg('You can win from here.');
      return { sound: 'tool', notice };
    }
    case 'extra-time':
      return { sound: 'tool', notice: null, speech: msg('Time added.') };
  }
}

function onPair(pair: Pair, before: LinkState, after: LinkState, seen: Seen): Commentary {
  const { tilesLeft, combo } = after;
  const isLast = tilesLeft === 0;
  const name = faceName(cellAt(before.board, pair[0]), seen.pictures);
  const linked = seen.isGentle
    ? msg(str`${name} linked.`)
    : plural(tilesLeft, msg(str`${name} linked. ${tilesLeft} {tile|tiles} left.`));
  const news = isLast ? msg('Board cleared') : linked;
  return {
    sound: isLast ? 'lastPair' : tierOf(combo.length).feedback,
    rise: combo.length - 1,
    notice: null,
    speech: paragraph(news, lessonInWords(seen.controller.lesson, after)),
  };
}

function onHint(pair: Pair, { board, terms }: LinkState, seen: Seen): Commentary {
  const view = new GridView(board, seen.isTurned);
  const name = seenName(cellAt(board, pair[0]), seen.pictures);
  const [first, second] = pair.map((place) => positionInWords(view, place));
  const { verdict } = seen.controller;
  const isSafe = verdict === 'winnable' || terms.atDeadEnd === 'free-shuffle';
  const warning =
    verdict === 'lost'
      ? msg('A dead end lies ahead, whatever you play.')
      : msg('This hint is unproved: it may not lead to a win.');
  const notice = isSafe ? null : warning;
  const speech = `${msg(str`Try ${name}: ${first} and ${second}.`)} ${notice ?? ''}`;
  return { sound: 'tool', notice, speech };
}
