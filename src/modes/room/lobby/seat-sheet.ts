import { msg, str } from '@lit/localize';
import removeIcon from 'icon:user-x';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_NAME_LENGTH, tidyName } from '../../../core/names';
import { HEAD_STARTS } from '../../../games/link/race/head-start';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { choiceField } from '../../../ui/kit/fields/choice-field';
import '../../../ui/kit/fields/text-field';
import { emoji } from '../../../ui/kit/icon';
import { type Action, doneAction } from '../../../ui/kit/parts/action';
import { confirmSheet } from '../../../ui/kit/parts/confirm';
import { sheet } from '../../../ui/kit/parts/sheet';
import { ServicesConsumer } from '../../../ui/kit/services';
import { headStartName } from '../../../ui/play/race/head-start-names';
import { rememberLook } from '../own-look';
import { ANIMALS, type Animal, type Seat, takenSeats } from '../rules/seats';
import { animalLook, seatLook } from '../seat-looks';
import type { RoomVisit } from '../visit';
import sheetCss from './seat-sheet.css?inline';

/**
 * What a player can change of their own seat, or the host of another's.
 *
 * @fires done
 */
@customElement('seat-sheet')
export class SeatSheet extends AppElement {
  static override styles = stylesFrom(sheetCss);

  @property({ attribute: false }) visit!: RoomVisit;
  @property({ attribute: false }) seat!: Seat;
  @property({ attribute: false }) unseat!: () => void;

  @state() private isRemoving = false;
  /** It is sent once, and not at each letter. */
  private typedName: string | undefined;
  private readonly services = new ServicesConsumer(this);

  /** A round may start while the player is typing. */
  override disconnectedCallback(): void {
    if (this.typedName !== undefined) this.changeLook();
    super.disconnectedCallback();
  }

  protected override render(): unknown {
    const { visit, seat } = this;
    const { name } = seatLook(seat);
    const isOwn = seat.id === visit.own?.id;
    const done = (): void => this.send('done');
    if (this.isRemoving) {
      const question = {
        title: msg(str`Remove ${name}?`),
        detail: msg('Their phone cannot join this room again.'),
        yes: msg('Remove'),
        proceed: this.unseat,
      };
      return confirmSheet(question, done);
    }
    const remove: Action = {
      label: msg('Remove'),
      icon: removeIcon,
      run: () => (this.isRemoving = true),
    };
    return sheet({
      title: isOwn ? msg('Your seat') : name,
      body: html`<div class="fields">${isOwn ? this.renderLook() : this.renderHeadStart()}</div>`,
      aside: isOwn
        ? html`<div slot="aside" class="fields">${this.renderHeadStart()}</div>`
        : undefined,
      buttons: [doneAction(done), ...(isOwn ? [] : [remove])],
      dismiss: done,
    });
  }

  private renderLook(): TemplateResult {
    const { visit, seat } = this;
    const others = takenSeats(visit.room.seats).filter(({ id }) => id !== seat.id);
    return html`
      <text-field
        label=${msg('Your name (optional)')}
        maxLength=${MAX_NAME_LENGTH}
        autocomplete="nickname"
        .text=${this.typedName ?? seat.name}
        @edit=${({ detail }: AppEvent<'edit'>) => (this.typedName = detail)}
        .submit=${() => this.send('done')}
      ></text-field>
      ${choiceField<Animal>({
        label: msg('Animal'),
        values: ANIMALS,
        chosen: seat.animal,
        layout: 'faces',
        isLocked: (animal) => others.some((other) => other.animal === animal),
        describe(animal) {
          const { name, picture } = animalLook(animal);
          return html`${emoji(picture)}<span class="spoken">${name}</span>`;
        },
        choose: (animal) => this.changeLook(animal),
      })}
    `;
  }

  private renderHeadStart(): TemplateResult {
    const { visit, seat } = this;
    return choiceField<Seat['headStart']>({
      label: msg('Head start in a race'),
      hint: msg('That much of the board is cleared at the start.'),
      values: ['none', ...HEAD_STARTS],
      chosen: seat.headStart,
      describe: (headStart) => (headStart === 'none' ? msg('None') : headStartName(headStart)),
      choose: (headStart) => visit.act({ type: 'head-start', seat: seat.id, headStart }),
    });
  }

  private changeLook(animal?: Animal): void {
    const look = {
      type: 'look',
      name: tidyName(this.typedName ?? this.seat.name),
      animal,
    } as const;
    rememberLook(this.services.store, look);
    this.visit.act(look);
  }
}
