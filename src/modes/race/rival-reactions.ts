import { itemAt } from '../../core/lists';
import { type Random, pickOne } from '../../core/random';
import { Signal } from '../../core/signal';
import { type Racer, hasFinished, randomFor } from '../../games/link/race/racer';
import type { RacingMatch } from '../../games/link/race/side';
import { type Racers, overtakenBy, placeOf } from '../../games/link/race/standings';
import type { Reacted, Reaction } from '../../ui/play/race/reactions';
import { YOU } from './rules';

/** After one rival has reacted, all keep quiet for this long. */
const QUIET_MS = 15_000;
/** Nobody reacts at once. */
const DELAY_MS = 600;

/** How likely a rival is to react to each thing that may happen to it, and with what. */
const OCCASIONS = {
  won: { chance: 1, reactions: ['cool', 'laugh'] },
  finished: { chance: 0.4, reactions: ['clap', 'love'] },
  hit: { chance: 0.6, reactions: ['cry', 'wow'] },
  overtaken: { chance: 0.25, reactions: ['wow', 'clap'] },
  greeted: { chance: 1, reactions: ['laugh', 'love', 'cool'] },
} satisfies Record<string, { chance: number; reactions: Reaction[] }>;

type Occasion = keyof typeof OCCASIONS;

/** The reactions of a race against computers: the player's, and now and then a rival's. */
export class RivalReactions {
  private readonly reacted = new Signal<Reacted>();
  private known: Racers = [];
  /** Both are in play time, so that a pause holds them. */
  private quietUntil = 0;
  private due: (Reacted & { readonly at: number }) | undefined;

  constructor(private readonly match: RacingMatch) {}

  /** The match is followed only while somebody listens. */
  listen(listener: (reacted: Reacted) => void): () => void {
    const { match } = this;
    this.known = match.state;
    const stops = [this.reacted.listen(listener), match.ticked.listen(() => this.follow())];
    return () => stops.forEach((stop) => stop());
  }

  /** The player's own, which a rival may answer. */
  react(reaction: Reaction): void {
    this.reacted.emit({ player: YOU, reaction });
    const rivals = [...this.match.state.keys()].filter((player) => player !== YOU);
    this.consider(pickOne(rivals, this.drawsOf(YOU)), 'greeted');
  }

  private follow(): void {
    const { known, due } = this;
    const { state, elapsed } = this.match;
    this.known = state;
    if (due && due.at <= elapsed) {
      this.due = undefined;
      this.reacted.emit({ player: due.player, reaction: due.reaction });
    }
    if (state === known) return;
    for (const player of state.keys()) {
      const occasion = player !== YOU && occasionFor(player, known, state);
      if (occasion) this.consider(player, occasion);
    }
  }

  private consider(player: number, occasion: Occasion): void {
    const { elapsed } = this.match;
    const { chance, reactions } = OCCASIONS[occasion];
    const random = this.drawsOf(player);
    if (elapsed < this.quietUntil || random() >= chance) return;
    this.quietUntil = elapsed + QUIET_MS;
    this.due = { player, reaction: pickOne<Reaction>(reactions, random), at: elapsed + DELAY_MS };
  }

  private drawsOf(player: number): Random {
    return randomFor(itemAt(this.match.state, player), 'reaction', this.match.elapsed);
  }
}

const hitsOn = ({ attacks }: Racer): number =>
  attacks.filter(({ fate }) => fate === 'landed').length;

function occasionFor(player: number, before: Racers, after: Racers): Occasion | undefined {
  const [was, is] = [itemAt(before, player), itemAt(after, player)];
  if (hasFinished(was)) return undefined;
  if (hasFinished(is)) return placeOf(after, player) === 1 ? 'won' : 'finished';
  if (hitsOn(is) > hitsOn(was)) return 'hit';
  return was.hasPaired && overtakenBy(YOU, before, after).includes(player)
    ? 'overtaken'
    : undefined;
}
