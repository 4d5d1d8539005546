import { type ReactiveController, type ReactiveControllerHost, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Subscription } from '../../kit/subscription';
import './reaction-pop';
import type { Reacted, Reaction, Reactions } from './reactions';

const SHOWN_MS = 2200;

interface Shown {
  readonly reaction: Reaction;
  readonly timer: number;
}

/** Keeps each player's latest reaction for a moment. */
export class ShownReactions implements ReactiveController {
  private readonly shown = new Map<number, Shown>();

  constructor(
    private readonly host: ReactiveControllerHost,
    reactions: () => Reactions,
  ) {
    new Subscription(host, reactions, this.show);
    host.addController(this);
  }

  hostDisconnected(): void {
    for (const player of this.shown.keys()) this.hide(player);
  }

  /** It lies over the middle of the nearest positioned box. */
  render(player: number): unknown {
    const shown = this.shown.get(player);
    if (!shown) return nothing;
    return keyed(shown, html`<reaction-pop .reaction=${shown.reaction}></reaction-pop>`);
  }

  private readonly show = ({ player, reaction }: Reacted): void => {
    this.hide(player);
    const timer = window.setTimeout(() => this.hide(player), SHOWN_MS);
    this.shown.set(player, { reaction, timer });
  };

  private hide(player: number): void {
    clearTimeout(this.shown.get(player)?.timer);
    this.shown.delete(player);
    this.host.requestUpdate();
  }
}
