import * as v from 'valibot';
import { type Format, latestVersion } from '../../core/format';
import { hashOf } from '../../core/hash';
import { listOf, shortText } from '../../core/schemas';
import { MAX_CODE_LENGTH } from '../../games/link/challenge/envelope';
import { draftSchema } from '../../games/link/made/draft';
import { gameIdSchema, datedMomentSchema } from './counts';

export const MAX_MADE_BOARDS = 500;

const keptSchema = v.object({
  id: gameIdSchema,
  draft: draftSchema,
  /** Only a board that was received has it, and is played from it. */
  code: v.optional(shortText(MAX_CODE_LENGTH)),
  changedAt: datedMomentSchema,
});

const madeSchema = v.object({
  version: v.number(),
  /** The latest first. */
  boards: listOf(keptSchema, MAX_MADE_BOARDS),
  /** The id of the one that the editor has open. */
  open: v.optional(gameIdSchema),
});

export type KeptBoard = v.InferOutput<typeof keptSchema>;
export type MadeBoards = Readonly<v.InferOutput<typeof madeSchema>>;

export const madeBoardsFormat: Format<MadeBoards> = { upgrades: [], schema: madeSchema };

export const NO_MADE_BOARDS: MadeBoards = {
  version: latestVersion(madeBoardsFormat.upgrades),
  boards: [],
};

const contentOf = ({ draft, code }: KeptBoard): string => JSON.stringify([draft, code]);

/** The boards of a backup that are not here. One that was changed on both sides comes as a copy. */
export function newIn(theirs: MadeBoards, ours: MadeBoards): KeptBoard[] {
  const contents = new Set(ours.boards.map(contentOf));
  const ids = new Set(ours.boards.map(({ id }) => id));
  return theirs.boards.flatMap((board) => {
    const content = contentOf(board);
    if (contents.has(content)) return [];
    const id = ids.has(board.id) ? hashOf(board.id + content) : board.id;
    contents.add(content);
    ids.add(id);
    return { ...board, id };
  });
}

/** As many of theirs as there is room for, beside all of ours. */
export function mergeMadeBoards(ours: MadeBoards, theirs: MadeBoards): MadeBoards {
  const boards = [...ours.boards, ...newIn(theirs, ours)].slice(0, MAX_MADE_BOARDS);
  return { ...ours, boards: boards.sort((a, b) => b.changedAt - a.changedAt) };
}
