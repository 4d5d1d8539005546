import type { Data } from '../../../core/format';
import type { TimedMove } from '../../../core/run';
import type { Pair } from '../board/board';
import type { LinkMove, LinkSetup } from '../play/state';
import { ByteReader, numberBytes, textBytes } from './bytes';

/** What a challenge code carries. It claims no time and no score: those come from the moves. */
export interface Payload {
  readonly setup: LinkSetup;
  readonly name: string;
  readonly helped: boolean;
  /** Pairs and shuffles only. */
  readonly moves: readonly TimedMove<LinkMove>[];
}

/** A code of version 2 begins with 1 or 2, which mean the same. */
const FIRST_BYTE = 2;
/** Stands where a pair has its first place plus one. */
const SHUFFLE_MARK = 0;

export function encodePayload({ setup, name, helped, moves }: Payload): Uint8Array {
  // A clear without a shuffle is its own proof.
  const proof = moves.some(({ move }) => move.type === 'shuffle') ? (setup.proof ?? []) : [];
  const bytes = [
    FIRST_BYTE,
    ...textBytes(setup.rule),
    ...textBytes(setup.pictures),
    ...numberBytes(Number(helped)),
    ...textBytes(name),
    ...textBytes(setup.board),
    ...[proof.length, ...proof.flat()].flatMap(numberBytes),
    ...moves.flatMap(({ at, move }, index) => [
      ...numberBytes(at - (moves[index - 1]?.at ?? 0)),
      ...moveBytes(move),
    ]),
  ];
  return Uint8Array.from(bytes);
}

/** The fields of a version's payload, unchecked and not upgraded. Throws if the bytes run out. */
export function decodePayload(version: number, bytes: Uint8Array): Data {
  const reader = new ByteReader(bytes);
  if (version > 1) reader.number();
  const readId = (): number | string => (version === 1 ? reader.number() : reader.text());
  const [rule, pictures] = [readId(), readId()];
  const helped = reader.number() !== 0;
  const name = reader.text();
  const board = reader.text();
  const proof: Pair[] = [];
  for (let count = version === 1 ? 0 : reader.number(); count > 0; count--) {
    proof.push([reader.number(), reader.number()]);
  }
  const moves: TimedMove<LinkMove>[] = [];
  for (let at = 0; !reader.isDone;) {
    at += reader.number();
    const mark = reader.number();
    const move: LinkMove =
      mark === SHUFFLE_MARK
        ? { type: 'shuffle', board: reader.text() }
        : { type: 'pair', pair: [mark - 1, reader.number()] };
    moves.push({ at, move });
  }
  const setup = { board, rule, pictures, ...(proof.length > 0 && { proof }) };
  return { setup, name, helped, moves };
}

function moveBytes(move: LinkMove): number[] {
  if (move.type === 'shuffle') return [SHUFFLE_MARK, ...textBytes(move.board)];
  if (move.type === 'pair') return [...numberBytes(move.pair[0] + 1), ...numberBytes(move.pair[1])];
  throw new RangeError(`A challenge cannot hold a move of type ${move.type}`);
}
