import { msg, str } from '@lit/localize';
import pasteIcon from 'icon:clipboard-paste';
import playIcon from 'icon:play';
import plusIcon from 'icon:plus';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { spacedCode } from '../../core/room/code';
import { SavedSeats } from '../../store/saved-seats';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import '../../ui/kit/fields/text-field';
import { emoji } from '../../ui/kit/icon';
import { goTo, leaveFor } from '../../ui/kit/navigation';
import { actionButton } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { styled } from '../../ui/kit/styled';
import { RACER_COLOURS } from '../../ui/play/race/racer-look';
import { createRoom } from './create-room';
import { challengeBoardAction, challengeInstead } from './no-server';
import doorCss from './room-door.css?inline';
import { type CodeFault, addressOfRoom, findAddress } from './rules/find-room';
import { ANIMALS } from './rules/seats';
import { animalLook } from './seat-looks';
import { type Trouble, codeFaultInWords, troubleInWords } from './trouble-words';

/** A room that was left longer ago than this has most likely ended. */
const EVENING_MS = 6 * 60 * 60 * 1000;

/** Makes a room, or finds the one that a code or a link means. */
@customElement('room-door')
export class RoomDoor extends AppElement {
  static override styles = stylesFrom(cardsCss, doorCss);

  /** What followed `#/room/`, where that is no clean code. */
  @property() arrived = '';

  @state() private trouble: Trouble | undefined;
  @state() private fault: CodeFault | undefined;
  @state() private isCreating = false;
  /** The code of the room where the player's seat waits. */
  @state() private waiting: string | undefined;
  @state() private isListed = false;
  private typed = '';
  private readonly services = new ServicesConsumer(this);

  protected override firstUpdated(): void {
    if (this.arrived) this.follow(addressOfRoom(this.arrived), leaveFor);
    void this.findSeat();
    void this.findServer();
  }

  protected override render(): TemplateResult {
    const { fault, isListed } = this;
    // The cards wait for storage, so that none moves under a thumb.
    return html`
      <page-frame columns heading=${msg('Room')}>
        ${isListed ? this.renderWelcome() : nothing}
        <section class="card" ?hidden=${!isListed}>
          <text-field
            label=${msg('Room code')}
            @edit=${({ detail }: AppEvent<'edit'>) => this.onEdit(detail)}
            .submit=${() => this.join()}
          ></text-field>
          ${actionButton({ label: msg('Join'), kind: 'join-button', run: () => this.join() })}
          <p class=${fault ? 'warning' : 'soft'} role="status">
            ${fault ? codeFaultInWords(fault) : msg('A pasted room link or challenge works too.')}
          </p>
          ${actionButton({ label: msg('Paste a challenge'), icon: pasteIcon, run: () => goTo('#/paste') })}
        </section>
      </page-frame>
    `;
  }

  private renderWelcome(): TemplateResult {
    const { trouble, waiting, isCreating } = this;
    const faces = RACER_COLOURS.map(
      (colour, index) =>
        html`<span ${styled(`background: ${colour}`)}
          >${emoji(animalLook(ANIMALS[index] ?? 'fox').picture)}</span
        >`,
    );
    const create = {
      label: isCreating ? msg('Creating a room…') : msg('Create a room'),
      icon: plusIcon,
      kind: waiting ? '' : 'primary',
      run: () => void this.create(),
    };
    const goBackIn = waiting && {
      label: msg(str`Continue in room ${spacedCode(waiting)}`),
      icon: playIcon,
      kind: 'primary filled',
      run: () => goTo(addressOfRoom(waiting)),
    };
    const isAbsent = trouble === 'no-server';
    return html`
      <section class="card welcome">
        <div class="faces">${faces}</div>
        <h2>${msg('Play together, live')}</h2>
        <p>
          ${isAbsent ? troubleInWords(trouble) : msg('Up to six, each on their own phone. Race each other, or clear one board as a team.')}
        </p>
        ${isAbsent ? html`<p class="soft">${challengeInstead()}</p>` : nothing}
        ${goBackIn && !isAbsent ? actionButton(goBackIn) : nothing}
        ${actionButton(isAbsent ? challengeBoardAction() : create)}
        ${trouble && !isAbsent ? html`<p class="warning" role="alert">${troubleInWords(trouble)}</p>` : nothing}
      </section>
    `;
  }

  private async findSeat(): Promise<void> {
    const seats = await new SavedSeats(this.services.store).list();
    const isRecent = (usedAt: number): boolean => usedAt > Date.now() - EVENING_MS;
    this.waiting = seats.find(({ seat, usedAt }) => seat !== undefined && isRecent(usedAt))?.code;
    this.isListed = true;
  }

  private async findServer(): Promise<void> {
    if (await this.services.store.platform.roomServer.isAbsent()) this.trouble = 'no-server';
  }

  private async create(): Promise<void> {
    if (this.isCreating) return;
    this.isCreating = true;
    this.trouble = undefined;
    const made = await createRoom(this.services.store);
    this.isCreating = false;
    if (typeof made === 'string') this.trouble = made;
    else if (this.isConnected) goTo(addressOfRoom(made.code));
  }

  private onEdit(text: string): void {
    this.typed = text;
    this.fault = undefined;
  }

  private join(): void {
    this.follow(this.typed, goTo);
  }

  private follow(text: string, go: (address: string) => void): void {
    const found = findAddress(text);
    if (typeof found === 'string') go(found);
    else this.fault = found;
  }
}
