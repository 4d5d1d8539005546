import { msg, str } from '@lit/localize';
import dartUrl from 'drawing:bullseye';
import flagUrl from 'emoji:chequered-flag';
import awayIcon from 'icon:wifi-off';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { itemAt } from '../../../core/lists';
import { type Racer, comingAttacks, hasFinished, isRacing } from '../../../games/link/race/racer';
import { type Racers, shownStandings, targetOf } from '../../../games/link/race/standings';
import { AppElement, stylesFrom } from '../../kit/element';
import { afterNextFrame } from '../../kit/frames';
import { emoji, icon } from '../../kit/icon';
import { styled } from '../../kit/styled';
import { language } from '../../kit/words/locale';
import { ordinalOf } from '../placing';
import { miniature } from './miniature';
import { PROP_WORDS } from './prop-words';
import type { RacerLook } from './racer-look';
import type { Reactions } from './reactions';
import boardsCss from './rival-boards.css?inline';
import { ShownReactions } from './shown-reactions';
import { tilesLeftBar } from './tiles-left';

/** A racer who looks on. */
export interface Viewer {
  readonly player: number;
  readonly canAim: boolean;
  /** The rival whom they have chosen to attack. */
  readonly aim: number | undefined;
}

/**
 * Racers' boards in miniature. They keep their order, so that none moves under a thumb.
 *
 * @cssprop --room - The most height that they may take above a board.
 * @attr {boolean} large - They fill the box, for somebody who only watches.
 */
@customElement('rival-boards')
export class RivalBoards extends AppElement {
  static override styles = stylesFrom(boardsCss);

  @property({ attribute: false }) racers: Racers = [];
  /** By player. */
  @property({ attribute: false }) looks: readonly RacerLook[] = [];
  /** Those to show. */
  @property({ attribute: false }) players: readonly number[] = [];
  @property({ attribute: false }) reactions!: Reactions;
  @property({ attribute: false }) viewer: Viewer | undefined;
  /** Takes a tap on a rival, where the viewer can aim. */
  @property({ attribute: false }) aimAt: ((player: number) => void) | undefined;

  /** The pictures follow a frame behind the labels, which leaves a tap's frame to the board. */
  @state() private shown: Racers = [];
  private readonly shownReactions = new ShownReactions(this, () => this.reactions);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.shown.length !== this.racers.length) this.shown = this.racers;
    else if (changed.has('racers')) afterNextFrame(() => (this.shown = this.racers));
  }

  protected override render(): TemplateResult {
    const { racers, shown, viewer, players } = this;
    const order = shownStandings(racers, viewer?.player);
    const shownOrder = shownStandings(shown, viewer?.player);
    const target = viewer?.canAim ? targetOf(shown, viewer.player, viewer.aim) : undefined;
    const card = (player: number): TemplateResult => {
      const [racer, seen] = [itemAt(racers, player), itemAt(shown, player)];
      const look = itemAt(this.looks, player);
      const shownPlace = shownOrder.indexOf(player) + 1;
      const picture = guard([seen, shownPlace, look.name, look.picture, language()], () =>
        renderRacer(seen, look, shownPlace),
      );
      return html`
        <div class="rival ${look.isAway ? 'away' : ''}" ${styled(`--colour: ${look.colour}`)}>
          ${tilesLeftBar(racer, look.name, order.indexOf(player) + 1, picture)}
          ${look.isAway ? renderAway(look) : nothing}
          <div class="over-board">${this.shownReactions.render(player)}</div>
          ${viewer?.canAim && isRacing(racer) ? this.renderAim(player, target) : nothing}
        </div>
      `;
    };
    return html`<div class="rivals of-${players.length}">${players.map(card)}</div>`;
  }

  private renderAim(player: number, target: number | undefined): TemplateResult {
    return html`<button
      data-quick
      aria-label=${msg(str`Aim at ${itemAt(this.looks, player).name}`)}
      aria-pressed=${this.viewer?.aim === player ? 'true' : 'false'}
      @click=${() => this.aimAt?.(player)}
    >
      ${player === target ? emoji(dartUrl) : nothing}
    </button>`;
  }
}

function renderRacer(racer: Racer, { name, picture }: RacerLook, place: number): TemplateResult {
  const [coming] = comingAttacks(racer);
  const sign = coming?.prop ?? (racer.cloud && 'cloud') ?? (racer.isShielded && 'shield');
  const over = hasFinished(racer) ? flagUrl : sign && PROP_WORDS[sign].picture;
  return html`
    <span class="miniature ${racer.isMirrored ? 'mirrored' : ''}"
      >${miniature(racer.board)}${over ? emoji(over) : nothing}</span
    >
    ${emoji(picture)}
    <b class="name" dir="auto">${name}</b>
    <b class="place">${ordinalOf(place)}</b>
  `;
}

const renderAway = ({ name }: RacerLook): TemplateResult =>
  html`<span class="over-board" role="img" aria-label=${msg(str`${name} is away`)}
    >${icon(awayIcon)}</span
  >`;
