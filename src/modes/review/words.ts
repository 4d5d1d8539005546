import { msg, str } from '@lit/localize';
import { leadChanges } from '../../games/link/review/lead';
import { type Aid, type Moment, isOnOneBoard } from '../../games/link/review/moments';
import { onlySightOn } from '../../games/link/review/sights';
import type { Tape } from '../../store/formats/tapes';
import { formatShortTime, formatTimeTaken } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import { type ModeEntry, modeName } from '../../ui/pages/mode-entry';
import { describeProgress } from '../../ui/play/progress-words';
import type { Stop, Study } from './study';

/** A duel's is named after the player whose board it is. */
export function tapeName(
  { mode, level, date, runners }: Tape,
  modes: readonly ModeEntry[],
): string {
  const parts = [modeName(modes, mode), describeProgress({ level, date }), runners[0]?.name];
  return parts.filter(Boolean).join(' · ');
}

export const runnerName = (name: string): string => name || msg('You');

const aidInWords = (aid: Aid): string =>
  ({
    hint: msg('After a hint'),
    help: msg('Had help'),
    shuffle: msg('After a shuffle'),
    undo: msg('After Undo'),
  })[aid];

export const notesOn = ({ aids, wasTakenBack }: Moment): string[] => [
  ...aids.map(aidInWords),
  ...(wasTakenBack ? [msg('Taken back')] : []),
];

export function stopTitle({ moment }: Stop, study: Study): string {
  if (moment) return msg(str`Pair ${moment.number} took ${formatShortTime(moment.ms)}`);
  return study.tape.isCleared ? msg('Board cleared') : msg('The last board');
}

export function stopNotes({ moment, open, loss }: Stop, study: Study): string {
  if (!moment && study.tape.isCleared) return formatTimeTaken(study.tape.timeMs);
  if (loss && study.tape.isCleared)
    return msg('This pair led to a dead end. The dotted one was safe.');
  if (loss) return msg('This pair lost the board. The dotted one would have kept it.');
  const count = open.length;
  const opened =
    count === 0
      ? msg('No moves left')
      : plural(count, msg(str`${count} {pair was|pairs were} open`));
  const searched =
    study.lastMs > 0 ? [msg(str`You looked for ${formatShortTime(study.lastMs)}`)] : [];
  return [opened, ...(moment ? notesOn(moment) : searched)].join(' · ');
}

/** The first is the heading. Nothing is said that the game is too short to show. */
export function sentencesOn(study: Study): string[] {
  const [ofStalls, ...ofCause] = stallSentences(study);
  const others = [lossSentence(study), leadSentence(study.tape), ...ofCause];
  return [ofStalls, ...others].filter((each) => each !== undefined).slice(0, 2);
}

function stallSentences({ stalls, last }: Study): string[] {
  if (!stalls) return [];
  const count = stalls.moments.length + Number(stalls.hasLast);
  if (count === 0)
    return [msg(str`No stalls: a pair usually took ${formatShortTime(stalls.usualMs)}.`)];
  const cost = formatShortTime(stalls.costMs, 0);
  const summary = plural(count, msg(str`${count} {stall|stalls} cost you ${cost}.`));
  const searched = [
    ...stalls.moments.filter(isOnOneBoard),
    ...(stalls.hasLast ? [last.state] : []),
  ];
  const outside = searched.filter(({ board }) => onlySightOn(board) === 'outside').length;
  const isPattern = outside >= 2 && outside > count / 2;
  return [
    summary,
    ...(isPattern
      ? [msg(str`In ${outside} of them, every open pair went round the outside.`)]
      : []),
  ];
}

function lossSentence({ findings: [finding], moments, tape }: Study): string | undefined {
  if (tape.isCleared) return undefined;
  if (finding === 'winnable') return msg('The last board could still have been won.');
  if (finding === 'unknown')
    return msg('The solver cannot tell whether a pair lost the board, or which.');
  const moment = finding && moments.find(({ step }) => step === finding.step);
  return moment && msg(str`After pair ${moment.number}, the board could not be won.`);
}

function leadSentence({ runners, timeMs }: Tape): string | undefined {
  const last = leadChanges(runners, timeMs).at(-1);
  if (!last) return undefined;
  const name = runners[last.leader]?.name;
  const time = formatTimeTaken(last.at);
  return name
    ? msg(str`${name} took the lead at ${time}.`)
    : msg(str`You took the lead at ${time}.`);
}
