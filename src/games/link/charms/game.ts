import type { Game, Status } from '../../../core/game';
import type { Pair } from '../board/board';
import type { CharmId } from './charms';
import { type CharmDeal, startingBoard } from './dealer';
import { drawsFor } from './draws';
import { conditionsOf, grownBy, withCharm } from './hand';
import { afterLink, afterShuffle, boardsAlong, linkOf, linksOn } from './moves';
import { offersAfter } from './offers';
import { BOARDS } from './ranks';
import {
  type Offer,
  type Play,
  type RunMove,
  type RunSetup,
  type RunState,
  type Standing,
  guardianOf,
} from './state';
import { earnedBy, worthOf } from './sum';
import { HAND_SIZE, type RunTerms, TOOLS, type ToolName, termsOfRank, termsSchema } from './terms';

/** A whole run of Charms. Each board arrives as a move, so that no later dealer changes a save. */
export const charmsGame: Game<RunSetup, RunState, RunMove, RunTerms> = {
  termsFor: ({ rank }) => termsOfRank(rank),
  termsSchema,
  upgrades: [],
  start: (setup, terms) => ({
    terms,
    setup,
    number: 1,
    hand: [],
    stock: terms.firstStock,
    banked: 0,
    bestLink: 0,
    now: { phase: 'dealing' },
  }),
  play,
  advance: (state) => state,
  status: ({ now: { phase } }): Status => (phase === 'won' || phase === 'lost' ? phase : 'playing'),
};

/** Whether taking this charm costs one of the hand. */
export const needsSlot = ({ hand }: Standing, charm: CharmId): boolean =>
  hand.length >= HAND_SIZE && hand.every(({ id }) => id !== charm);

function play(state: RunState, move: RunMove): RunState | undefined {
  const { now } = state;
  if (now.phase === 'dealing') return move.type === 'deal' ? deal(state, move) : undefined;
  if (now.phase === 'offer') return choose(state, now.play, now.offer, move);
  if (move.type === 'link') return link(state, now.play, move.pair);
  if (move.type === 'undo') return undo(state, now.play);
  return move.type === 'shuffle' ? spending('shuffle', shuffle(state, now.play)) : undefined;
}

/** A deal is legal only with a line that reaches its target. */
function deal(state: RunState, dealt: CharmDeal): RunState | undefined {
  const { terms, hand, setup, number } = state;
  const start = startingBoard(conditionsOf(terms, hand, guardianOf(setup, number)), dealt);
  if ((boardsAlong(start, dealt.line)?.at(-1)?.score ?? 0) < dealt.target) return undefined;
  return onBoard(state, { deal: dealt, start, board: start, earlier: [], shuffles: 0 });
}

const onBoard = (state: Standing, play: Play): RunState => ({
  ...state,
  now: { phase: 'board', play },
});

function link(state: RunState, before: Play, pair: Pair): RunState | undefined {
  const { board } = before;
  const made = linkOf(board, pair);
  if (!made) return undefined;
  const { hand, bestLink } = state;
  const next = {
    ...state,
    hand: hand.map((held) => ({ ...held, earned: held.earned + earnedBy(held.id, made, board) })),
    bestLink: Math.max(bestLink, worthOf(made, board)),
  };
  const after = afterLink(board, made);
  const play = { ...before, board: after, earlier: [...before.earlier, { board, hand, bestLink }] };
  if (after.score >= play.deal.target) return afterWin(next, play);
  const lost: RunState = { ...next, now: { phase: 'lost', play } };
  if (after.linksLeft === 0) return lost;
  // A dead end shuffles itself, for free.
  return linksOn(after).length > 0 ? onBoard(next, play) : (shuffle(next, play) ?? lost);
}

/** What a won board's spare links add to the run's score. */
const spareBonus = ({ sparePercent }: RunTerms, { board, deal }: Play): number =>
  Math.floor((board.linksLeft * deal.target * sparePercent) / 100);

function afterWin(state: Standing, play: Play): RunState {
  const { terms, stock } = state;
  const { board } = play;
  const won = { ...state, banked: state.banked + board.score + spareBonus(terms, play) };
  if (state.number === BOARDS) return { ...won, now: { phase: 'won', play } };
  const earned = TOOLS.filter(
    (tool) => board.linksLeft >= terms.spareFor[tool] && stock[tool] < terms.mostInStock,
  );
  const next = earned.reduce(earning, { ...won, hand: grownBy(state.hand, board) });
  const offer = { charms: offersAfter(next, []), seen: [], earned };
  return { ...next, now: { phase: 'offer', play, offer } };
}

/** Takes back the last link, and any shuffle since. Tools that were spent stay spent. */
function undo(state: RunState, play: Play): RunState | undefined {
  const moment = play.earlier.at(-1);
  if (!moment) return undefined;
  const { board, ...standing } = moment;
  const earlier = play.earlier.slice(0, -1);
  return spending('undo', onBoard({ ...state, ...standing }, { ...play, board, earlier }));
}

function shuffle(state: Standing, play: Play): RunState | undefined {
  const random = drawsFor(state.setup.seed, 'shuffle', state.number, play.shuffles);
  const board = afterShuffle(play.board, random);
  return board && onBoard(state, { ...play, board, shuffles: play.shuffles + 1 });
}

function choose(state: RunState, play: Play, offer: Offer, move: RunMove): RunState | undefined {
  const next: RunState = { ...state, number: state.number + 1, now: { phase: 'dealing' } };
  if (move.type === 'pass') return earning(next, 'redraw');
  if (move.type === 'redraw') {
    const seen = [...offer.seen, ...offer.charms];
    const redrawn = { ...offer, seen, charms: offersAfter(state, seen) };
    return spending('redraw', { ...state, now: { phase: 'offer', play, offer: redrawn } });
  }
  if (move.type !== 'take' || !offer.charms.includes(move.charm)) return undefined;
  const { charm, inPlaceOf } = move;
  const fits = needsSlot(state, charm) ? state.hand.some(({ id }) => id === inPlaceOf) : !inPlaceOf;
  return fits ? { ...next, hand: withCharm(state.hand, charm, inPlaceOf) } : undefined;
}

function earning<State extends Standing>(state: State, tool: ToolName): State {
  const count = Math.min(state.stock[tool] + 1, state.terms.mostInStock);
  return { ...state, stock: { ...state.stock, [tool]: count } };
}

function spending(tool: ToolName, state: RunState | undefined): RunState | undefined {
  if (!state?.stock[tool]) return undefined;
  return { ...state, stock: { ...state.stock, [tool]: state.stock[tool] - 1 } };
}
