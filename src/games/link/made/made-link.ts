import { tidyText } from '../../../core/names';
import { checked } from '../../../core/schemas';
import type { Pair } from '../board/board';
import { formatBoard, readBoard } from '../board/notation';
import { ByteReader, numberBytes, textBytes } from '../challenge/bytes';
import { type ChallengeFault, decodeCode, encodeCode } from '../challenge/envelope';
import type { Deal } from '../deal/dealer';
import { DIFFICULTIES } from '../deal/difficulties';
import { AMOUNTS } from '../deal/free-board';
import { restOfProof } from '../solve/proof';
import { type Draft, MAX_MESSAGE_LENGTH, MAX_TITLE_LENGTH, draftSchema } from './draft';
import { drawingOf } from './painting';

/** A proved board, with all that it takes to go on drawing it. */
export interface MadeBoard {
  readonly code: string;
  readonly deal: Deal;
  readonly draft: Draft;
}

/** The envelope's version 1 is that of the first challenges, so this format begins at 2. */
const VERSION = 2;

export function writeMadeBoard(draft: Draft, { board, proof }: Deal): string {
  const { rule, pictures, title, message, isByHand, difficulty, faceDown, locks, fuses, seed } =
    draft;
  const texts = [
    rule,
    pictures,
    tidyText(title, MAX_TITLE_LENGTH),
    tidyText(message, MAX_MESSAGE_LENGTH),
    formatBoard(board),
  ];
  const amounts = [faceDown, locks, fuses].map((amount) => AMOUNTS.indexOf(amount));
  const numbers = [
    Number(isByHand),
    DIFFICULTIES.indexOf(difficulty),
    ...amounts,
    seed,
    ...proof.flat(),
  ];
  return encodeCode(
    VERSION,
    Uint8Array.from([...texts.flatMap(textBytes), ...numbers.flatMap(numberBytes)]),
  );
}

/** Reads an untrusted code, and plays its proof. Anything after it is ignored. */
export function readMadeBoard(text: string): MadeBoard | ChallengeFault {
  const opened = decodeCode(text, VERSION);
  if ('fault' in opened) return opened;
  if (opened.version !== VERSION) return { fault: 'altered' };
  let fields: ReturnType<typeof fieldsIn>;
  try {
    fields = fieldsIn(new ByteReader(opened.payload));
  } catch {
    return { fault: 'altered' };
  }
  const board = readBoard(fields.board);
  if ('fault' in board) return { fault: 'illegal' };
  const draft = checked(draftSchema, { ...fields, cells: drawingOf(board) });
  if (!draft) return { fault: 'altered' };
  const proof = restOfProof({ board, proof: fields.proof }, board, draft.rule);
  return proof ? { code: opened.code, deal: { board, proof }, draft } : { fault: 'illegal' };
}

function fieldsIn(reader: ByteReader): { board: string; proof: Pair[] } & Record<string, unknown> {
  const amount = (): string | undefined => AMOUNTS[reader.number()];
  // In the order of their bytes.
  const fields = {
    rule: reader.text(),
    pictures: reader.text(),
    title: tidyText(reader.text(), MAX_TITLE_LENGTH),
    message: tidyText(reader.text(), MAX_MESSAGE_LENGTH),
    board: reader.text(),
    isByHand: reader.number() === 1,
    difficulty: DIFFICULTIES[reader.number()],
    faceDown: amount(),
    locks: amount(),
    fuses: amount(),
    seed: reader.number(),
  };
  const proof: Pair[] = [];
  while (!reader.isDone) proof.push([reader.number(), reader.number()]);
  return { ...fields, proof };
}
