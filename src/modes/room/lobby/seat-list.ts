import { msg, str } from '@lit/localize';
import lockIcon from 'icon:lock';
import editIcon from 'icon:pencil';
import { type TemplateResult, html, nothing } from 'lit';
import { MOST_SEATS } from '../../../core/room/protocol';
import { emoji, icon } from '../../../ui/kit/icon';
import { styled } from '../../../ui/kit/styled';
import { plural } from '../../../ui/kit/words/word-forms';
import { headStartName } from '../../../ui/play/race/head-start-names';
import { type Seat, takenSeats } from '../rules/seats';
import { seatLook } from '../seat-looks';
import type { RoomVisit } from '../visit';

/** Who is in the room, with the evening's score. `open` takes a tap on a seat that the player may change. */
export function renderSeats(visit: RoomVisit, open: (seat: number) => void): TemplateResult {
  const { room, own, isHost } = visit;
  const seats = takenSeats(room.seats);
  const row = (seat: Seat): TemplateResult => {
    const content = renderSeat(seat, visit);
    return isHost || seat.id === own?.id
      ? html`<li><button class="seat" @click=${() => open(seat.id)}>${content}</button></li>`
      : html`<li><div class="seat">${content}</div></li>`;
  };
  return html`
    <section class="card seats">
      <header>
        <h2 aria-live="polite">${msg(str`${seats.length} of ${MOST_SEATS} seats`)}</h2>
        ${room.isLocked ? html`<span role="img" aria-label=${msg('The room is locked')}>${icon(lockIcon)}</span>` : nothing}
        <small class="soft" aria-hidden="true">${msg('Wins')}</small>
      </header>
      <ul>
        ${seats.map(row)}
      </ul>
    </section>
  `;
}

function renderSeat(seat: Seat, { room, own, isHost }: RoomVisit): TemplateResult {
  const { name, picture, colour } = seatLook(seat);
  const { id, wins, headStart, presence } = seat;
  const isOwn = id === own?.id;
  const notes = [
    isOwn && msg('You'),
    id === room.host && msg('Host'),
    !isOwn && presence === 'away' && msg('Away'),
    headStart !== 'none' && msg(str`Head start: ${headStartName(headStart)}`),
  ].filter(Boolean);
  return html`
    <span class="animal ${isOwn ? '' : presence}" ${styled(`background: ${colour}`)}
      >${emoji(picture)}</span
    >
    <span class="words">
      <b><bdi>${name}</bdi>${isOwn || isHost ? icon(editIcon) : nothing}</b>
      <small class="soft">${notes.length > 0 ? notes.join(' · ') : msg('Ready')}</small>
    </span>
    <b class="wins" aria-hidden="true">${wins}</b>
    <span class="spoken">${plural(wins, msg(str`${wins} {win|wins}`))}</span>
  `;
}
