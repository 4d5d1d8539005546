import { msg, str } from '@lit/localize';
import { itemAt } from '../../../core/lists';
import { type Attack, type Racer, hasFinished } from '../../../games/link/race/racer';
import type { Racers } from '../../../games/link/race/standings';
import type { FeedbackName } from '../../kit/device/feedback';
import { PROP_WORDS } from './prop-words';

/** A line for one player. */
export interface News {
  readonly words: string;
  readonly picture?: string;
  readonly feedback?: FeedbackName;
  /** For a moment, it gives way only to news of the same rank or a higher one. */
  readonly rank: number;
  /** What a screen reader says, if not the words. It is empty for news of others. */
  readonly spoken?: string;
}

export const RANKS = { others: 0, place: 1, notice: 2, own: 3, attack: 4 };

export interface Listener {
  readonly player: number;
  nameOf(player: number): string;
}

/** What the props have done between two states, as one player hears of it. */
export function propNews(before: Racers, after: Racers, listener: Listener): News[] {
  const attacks = after.flatMap((racer, target) =>
    racer.attacks
      .filter((attack) => isNews(attack, racer.attacks, before[target]?.attacks ?? []))
      // One that was still on its way as its target finished never arrives.
      .filter(() => !hasFinished(racer))
      .flatMap((attack) => attackNews(attack, target, listener) ?? []),
  );
  const { player } = listener;
  return [...attacks, ...ownNews(itemAt(before, player), itemAt(after, player))];
}

/** A live race may change the order and the times of attacks, but not the order of one sender's. */
function isNews(attack: Attack, all: readonly Attack[], known: readonly Attack[]): boolean {
  const isOfSender = ({ from }: Attack): boolean => from === attack.from;
  const earlier = known.filter(isOfSender)[all.filter(isOfSender).indexOf(attack)];
  return !earlier || (earlier.fate === 'coming' && attack.fate !== 'coming');
}

function ownNews(before: Racer, after: Racer): News[] {
  const rank = RANKS.own;
  const earned = after.props.flatMap((prop, slot): News | [] => {
    if (!prop || before.props[slot]) return [];
    return { words: PROP_WORDS[prop].earned(), picture: PROP_WORDS[prop].picture, rank };
  });
  const { picture } = PROP_WORDS.shield;
  const raised: News = { words: msg('Your shield is up.'), picture, feedback: 'tool', rank };
  const lifted: News = { words: msg('The cloud has lifted.'), rank: RANKS.place };
  return [
    ...earned,
    ...(after.isShielded && !before.isShielded ? [raised] : []),
    ...(before.cloud && !after.cloud ? [lifted] : []),
  ];
}

function attackNews(attack: Attack, target: number, listener: Listener): News | undefined {
  const [sender, victim] = [listener.nameOf(attack.from), listener.nameOf(target)];
  if (target === listener.player) return { ...sufferedNews(attack, sender), rank: RANKS.attack };
  const { prop, fate, from } = attack;
  const isOwn = from === listener.player;
  const about = { rank: isOwn ? RANKS.own : RANKS.others, spoken: isOwn ? undefined : '' };
  if (fate === 'landed') return undefined;
  if (fate === 'stopped') {
    const words = msg(str`${victim}’s shield stopped it.`);
    return isOwn ? { ...about, words, picture: PROP_WORDS.shield.picture } : undefined;
  }
  const words = isOwn
    ? {
        cloud: msg(str`You sent ${victim} a cloud.`),
        mirror: msg(str`You sent ${victim} a mirror.`),
      }
    : {
        cloud: msg(str`${sender} sent ${victim} a cloud.`),
        mirror: msg(str`${sender} sent ${victim} a mirror.`),
      };
  const { picture } = PROP_WORDS[prop];
  return { ...about, words: words[prop], picture, feedback: isOwn ? 'tool' : undefined };
}

function sufferedNews({ prop, fate }: Attack, sender: string): Omit<News, 'rank'> {
  const { picture } = PROP_WORDS[fate === 'stopped' ? 'shield' : prop];
  const isCloud = prop === 'cloud';
  switch (fate) {
    case 'coming': {
      const words = isCloud
        ? msg(str`${sender} sent you a cloud!`)
        : msg(str`${sender} sent you a mirror!`);
      return { words, picture, feedback: 'hurry' };
    }
    case 'landed': {
      const words = isCloud ? msg('A cloud hides some pictures.') : msg('Your board has flipped.');
      return { words, picture, feedback: 'shuffle' };
    }
    case 'stopped':
      return { words: msg('Your shield stopped it.'), picture, feedback: 'tool' };
  }
}
