import { msg } from '@lit/localize';

/** What Help says of a mode. */
export function helpFor(mode: string): readonly string[] | undefined {
  const topics: Partial<Record<string, string[]>> = {
    classic: [
      msg(
        'Clear seven levels against the clock. Each pair gives back 2 seconds, and the seconds left become points.',
      ),
      msg('Running out of time, or restarting after a move, costs one of your three lives.'),
      msg('Every 30 seconds left earn a coin. A hint costs 1 coin, and 20 more seconds cost 2.'),
      msg('Shuffle costs as much as a pair scores. At a dead end it is free and automatic.'),
    ],
    journey: [
      msg(
        '120 levels, with a new idea in each chapter. None is locked, and there is no countdown.',
      ),
      msg('Earn one star each for clearing, using no help, and beating par.'),
      msg('Pairs within 3 seconds of each other build a combo, which scores more.'),
    ],
    daily: [
      msg('One board a day, the same for everyone. The movement changes through the week.'),
      msg('Past days can be played, but only a board begun on its own day counts for the streak.'),
    ],
    puzzle: [
      msg('Small boards where order matters. Each can be won, but rarely by luck.'),
      msg(
        'There is no clock and no shuffle, and Undo is free. Change the grade on the pause sheet.',
      ),
    ],
    free: [msg('Choose the size, movement, stones, ice, difficulty, pictures and timer yourself.')],
    duel: [
      msg('Lay the phone between you. You each get the same board, and you play at the same time.'),
      msg('The first to clear it wins the round. Two rounds win the duel.'),
    ],
    memory: [
      msg(
        'Turn two cards at a time. A match stays, and a miss turns back. Find every pair before time runs out.',
      ),
      msg(
        'A miss is a mistake only if you had seen enough to avoid it. Too many mistakes lose the game.',
      ),
      msg('Change the size and the limits under Options on the pause sheet.'),
    ],
    snake: [
      msg('Swipe or use the pad to steer. Each apple makes the snake longer.'),
      msg('Hitting a wall or the snake ends the game. Fill the whole field to win.'),
      msg('Speeds, sizes, mazes and wrap-around edges are under Options on the pause sheet.'),
    ],
    challenge: [
      msg(
        'After any Link board, tap Challenge to send it as a link. Your friend races your ghost on the same board.',
      ),
      msg(
        'If a link opens outside the installed app, copy it and use Paste a challenge on the menu.',
      ),
    ],
  };
  return topics[mode];
}
