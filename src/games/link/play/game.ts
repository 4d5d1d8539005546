import type { Game, Status } from '../../../core/game';
import type { Random } from '../../../core/random';
import { type Board, type Pair, countTiles } from '../board/board';
import { fullBar, roomFor, shifted } from './countdown';
import { canLink, openPairs } from '../board/links';
import { removePair } from '../board/movement';
import { parseBoard } from '../board/notation';
import { type Deal, inNotation } from '../deal/dealer';
import { isShuffleOf, shuffle, withIdsFrom } from '../deal/shuffle';
import { placesOf, tilesAt } from '../solve/proof';
import { withFormerTerms } from './former-terms';
import { type Combo, NO_HISTORY, backTo, pairsIn, withStep } from './history';
import { type LinkMove, type LinkSetup, type LinkState, pairsPlayed } from './state';
import { RELAXED_TERMS, type Shop, type Terms, pointsFor, termsSchema } from './terms';

/** The rules of Link, on the terms that a mode sets for each board. */
export function linkGame<Setup extends LinkSetup>(
  termsFor: (setup: Setup) => Terms,
): Game<Setup, LinkState, LinkMove, Terms> {
  return { termsFor, termsSchema, upgrades: [withFormerTerms], start, play, advance, status };
}

/** Link with no countdown and free tools, for challenges and the solver's replay. */
export const relaxedGame = linkGame(() => RELAXED_TERMS);

/** A shuffle of the present board, if the terms allow one and a winnable one exists. */
export function shuffleMove(state: LinkState, random: Random): LinkMove | undefined {
  if (state.terms.shuffleCost === undefined) return undefined;
  const dealt = shuffle(state.board, state.rule, random);
  return dealt && shuffleTo(dealt);
}

export const shuffleTo = (deal: Deal): LinkMove => ({ type: 'shuffle', ...inNotation(deal) });

export const givesHelp = ({ type }: LinkMove): boolean =>
  type === 'hint' || type === 'rewind' || type === 'help';

/** Whether taking pairs back would end the game, as it can where Undo takes time. */
export const takingBackLoses = (state: LinkState, pairs: number, at: number): boolean =>
  state.terms.undoTakesTime === true && takeBack(state, pairs, at)?.timedOut === true;

/** What a hint costs on these terms, in coins. */
export const hintCost = (terms: Terms): number => terms.shop?.hintCoins ?? 0;

/** The points that a shuffle would take now. */
export const shufflePrice = ({ isDeadEnd, score, terms }: LinkState): number =>
  isDeadEnd ? 0 : Math.min(score, terms.shuffleCost ?? 0);

export const sellsTime = (state: LinkState): boolean =>
  state.terms.shop !== undefined && state.deadline.own < Infinity;

function start(setup: LinkSetup, terms: Terms): LinkState {
  const board = parseBoard(setup.board);
  return {
    ...withBoard(board),
    terms,
    rule: setup.rule,
    history: NO_HISTORY,
    proofs: setup.proof ? [{ board, proof: setup.proof }] : [],
    score: terms.startScore,
    pointsOwed: 0,
    coins: terms.shop?.startCoins ?? 0,
    combo: { length: 0, longest: 0, lastPairAt: -Infinity },
    recordCombo: 0,
    deadline: fullBar(terms),
    timedOut: false,
    helped: setup.helped ?? false,
    hasPaired: false,
    fewestTiles: countTiles(board),
    timeBonus: 0,
  };
}

function play(state: LinkState, move: LinkMove, at: number): LinkState | undefined {
  const next = applyMove(state, move, at);
  if (!next) return undefined;
  const proof = 'proof' in move && move.proof;
  return {
    ...next,
    hint: next.hint ?? paidHintOn(next.board, state),
    helped: next.helped || givesHelp(move),
    proofs: proof ? [...next.proofs, { board: next.board, proof }] : next.proofs,
  };
}

function applyMove(state: LinkState, move: LinkMove, at: number): LinkState | undefined {
  switch (move.type) {
    case 'pair':
      return playPair(state, move.pair, at);
    case 'hint':
      return showHint(state, move.pair);
    case 'shuffle':
      return applyShuffle(state, move.board, at);
    case 'undo':
      return takeBack(state, 1, at);
    case 'redo':
      return state.terms.hasRedo ? redo(state) : undefined;
    case 'rewind':
      return state.terms.atDeadEnd === 'ask' ? takeBack(state, move.pairs, at) : undefined;
    case 'extra-time':
      return buyTime(state);
    case 'help':
      return state;
  }
}

function advance(state: LinkState, to: number): LinkState {
  return status(state) === 'playing' && to >= state.deadline.own
    ? { ...state, timedOut: true }
    : state;
}

function status(state: LinkState): Status {
  if (state.tilesLeft === 0) return 'won';
  return state.timedOut ? 'lost' : 'playing';
}

/** The parts of the state that follow from the board. */
function withBoard(board: Board): Pick<LinkState, 'board' | 'tilesLeft' | 'isDeadEnd' | 'hint'> {
  const tilesLeft = countTiles(board);
  const isDeadEnd = tilesLeft > 0 && openPairs(board, 1).length === 0;
  return { board, tilesLeft, isDeadEnd, hint: undefined };
}

function playPair(state: LinkState, pair: Pair, at: number): LinkState | undefined {
  const { board, terms } = state;
  if (!canLink(board, pair)) return undefined;
  const combo = comboAfterPair(state.combo, terms, at);
  const points = pointsFor(terms, combo.length);
  const earnsTime = terms.undoTakesTime === true || state.tilesLeft === state.fewestTiles;
  const earnedMs = earnsTime ? (terms.countdown?.pairRefundMs ?? 0) : 0;
  const refund = roomFor(earnedMs, state.deadline, terms, at);
  const move = { type: 'pair', pair } as const;
  const step = { at, move, before: board, points, refund, comboBefore: state.combo };
  const next: LinkState = {
    ...state,
    ...withBoard(removePair(board, pair, state.rule)),
    history: withStep(state.history, step),
    ...withPoints(state, points),
    combo,
    recordCombo: Math.max(state.recordCombo, combo.length),
    deadline: shifted(state.deadline, refund),
    hasPaired: true,
    fewestTiles: Math.min(state.fewestTiles, state.tilesLeft - 2),
  };
  return next.tilesLeft === 0 && terms.shop ? withTimeBonus(next, terms.shop, at) : next;
}

function withPoints(state: LinkState, points: number): Pick<LinkState, 'score' | 'pointsOwed'> {
  const balance = state.score - state.pointsOwed + points;
  return {
    score: Math.max(0, balance),
    pointsOwed: state.terms.forgivesDebt ? 0 : Math.max(0, -balance),
  };
}

function comboAfterPair(combo: Combo, terms: Terms, at: number): Combo {
  const isQuick = terms.hasCombos && at - combo.lastPairAt <= terms.comboWindowMs;
  const length = isQuick ? combo.length + 1 : 1;
  return { length, longest: Math.max(length, combo.longest), lastPairAt: at };
}

function withTimeBonus(state: LinkState, shop: Shop, at: number): LinkState {
  // Rounded up, like the timer, so that the bonus is the number that the player last saw.
  const timeBonus = Math.max(0, Math.ceil((state.deadline.normal - at) / 1000));
  const coins = state.coins + Math.floor(timeBonus / shop.secondsPerCoin);
  return { ...state, ...withPoints(state, timeBonus), timeBonus, coins };
}

function showHint(state: LinkState, pair: Pair): LinkState | undefined {
  const coins = state.coins - hintCost(state.terms);
  if (state.hint || coins < 0 || !canLink(state.board, pair)) return undefined;
  return { ...state, hint: pair, coins };
}

/** A kept hint follows its tiles. If they no longer link, it moves on to another pair. */
function paidHintOn(board: Board, before: LinkState): Pair | undefined {
  if (!before.hint || !before.terms.keepsHint) return undefined;
  const pair = placesOf(board, tilesAt(before.board, before.hint));
  return pair && (canLink(board, pair) ? pair : openPairs(board, 1)[0]);
}

function applyShuffle(state: LinkState, notation: string, at: number): LinkState | undefined {
  const board = parseBoard(notation);
  const { shuffleCost } = state.terms;
  if (shuffleCost === undefined || !isShuffleOf(state.board, board)) return undefined;
  const score = state.score - shufflePrice(state);
  const history = withStep(state.history, { at, move: { type: 'shuffle', board: notation } });
  return { ...state, ...withBoard(withIdsFrom(state.board, board)), history, score };
}

/** Takes back pairs, their points and any shuffles since. Costs paid stay paid. */
function takeBack(state: LinkState, pairs: number, at: number): LinkState | undefined {
  const taken = pairsPlayed(state).slice(-pairs);
  const [earliest] = taken;
  if (!earliest || taken.length !== pairs) return undefined;
  const points = taken.reduce((sum, step) => sum + step.points, 0);
  const refunds = state.terms.undoTakesTime ? taken.map((step) => step.refund) : [];
  const next = {
    ...state,
    ...withBoard(earliest.before),
    ...withPoints(state, -points),
    history: backTo(state.history, earliest),
    combo: earliest.comboBefore,
    deadline: refunds.reduce((deadline, refund) => shifted(deadline, refund, -1), state.deadline),
  };
  return advance(next, at);
}

/**
 * Plays the next undone pair, and the shuffles that followed it. Each keeps its first time, so
 * they score what they did, and quick taps on Redo make no combo.
 */
function redo(state: LinkState): LinkState | undefined {
  const { undone } = state.history;
  const [first, second] = pairsIn(undone);
  const count = second ? undone.indexOf(second) : undone.length;
  let next = first && state;
  for (const { move, at } of undone.slice(0, count)) next &&= applyMove(next, move, at);
  return next && { ...next, history: { done: next.history.done, undone: undone.slice(count) } };
}

function buyTime(state: LinkState): LinkState | undefined {
  const { shop } = state.terms;
  if (!shop || !sellsTime(state) || state.coins < shop.extraTimeCoins) return undefined;
  const deadline = shifted(state.deadline, { own: shop.extraTimeMs, normal: shop.extraTimeMs });
  return { ...state, coins: state.coins - shop.extraTimeCoins, deadline };
}
