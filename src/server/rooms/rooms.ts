import { Guest } from './guest';
import { Registry } from './registry';
import type { Peer, Surroundings } from './surroundings';

/** So that one or two can be late, or lost. */
const RENEWALS_PER_LEASE = 3;

/** One server's part in the rooms: its sockets, and the upkeep of their seats. */
export class Rooms {
  private readonly guests = new Set<Guest>();
  private readonly registry: Registry;

  constructor(private readonly around: Surroundings) {
    this.registry = new Registry(around, (code) => {
      around.fanOut.review(code);
      return this.review(code);
    });
  }

  /** The rooms in which this server has a socket. */
  get codes(): string[] {
    return [...this.guestsByRoom().keys()];
  }

  connect(peer: Peer): Guest {
    const guest = new Guest(peer, this.registry, this.around);
    this.guests.add(guest);
    return guest;
  }

  async disconnect(guest: Guest): Promise<void> {
    await guest.close();
    this.guests.delete(guest);
  }

  async disconnectAll(): Promise<void> {
    await Promise.all([...this.guests].map((guest) => this.disconnect(guest)));
  }

  /** Does all that depends on time. It is to be called about once a second. */
  async tick(): Promise<void> {
    const { limits, now, report } = this.around;
    for (const { place, seenAt, peer } of this.guests) {
      if (place || now() < seenAt + limits.unseatedMs) continue;
      peer.refuse('not-seated');
      peer.close();
    }
    const staleAt = now() - limits.leaseMs / RENEWALS_PER_LEASE;
    const stale = [...this.guestsByRoom()].filter(([, guests]) =>
      guests.some(({ seenAt }) => seenAt <= staleAt),
    );
    // Before the sweep, so that a server which has slept does not find its own seats away.
    await Promise.all(stale.map(([code, guests]) => this.vouchFor(code, guests)));
    await this.registry.sweep().catch(report);
  }

  /** Finds out at once which of this server's sockets have lost their seats in a room. */
  async review(code: string): Promise<void> {
    const guests = [...this.guests].filter(({ place }) => place?.code === code);
    if (guests.length > 0) await this.vouchFor(code, guests);
  }

  /** Renews the guests' leases, and dismisses those whose seats are no longer theirs. */
  private async vouchFor(code: string, guests: readonly Guest[]): Promise<void> {
    const places = guests.map(({ place }) => place);
    try {
      const verdicts = await this.registry.change(code, (room) =>
        places.map((place) => place && room.asHolder(place, (seat) => room.renew(seat))),
      );
      guests.forEach((guest, index) => {
        if (guest.place !== places[index]) return;
        const reason = typeof verdicts === 'string' ? verdicts : verdicts[index];
        guest.seenAt = this.around.now();
        if (!reason) return;
        guest.standUp();
        guest.peer.refuse(reason);
      });
    } catch (error) {
      this.around.report(error);
    }
  }

  private guestsByRoom(): Map<string, Guest[]> {
    const byRoom = new Map<string, Guest[]>();
    for (const guest of this.guests) {
      const code = guest.place?.code;
      if (code) byRoom.set(code, [...(byRoom.get(code) ?? []), guest]);
    }
    return byRoom;
  }
}
