import { Signal } from '../../../src/core/signal';

let sockets = 0;

/** One socket, as the server has it. Messages keep their order, but come late, twice or never. */
class Socket {
  id = `socket ${++sockets}`;
  address = 'home';
  isDead = false;
  #arrivals = { up: 0, down: 0 };

  constructor(world, line) {
    Object.assign(this, { world, line, guest: world.rooms.connect(this) });
  }

  carry(way, deliver) {
    const { world } = this;
    const delayMs = world.between(5, world.chance(world.stallChance) ? 3000 : 400);
    this.#arrivals[way] = Math.max(this.#arrivals[way], world.time + delayMs);
    world.at(this.#arrivals[way], () => this.isDead || deliver());
  }

  /** Between several servers, a broadcast can also be lost or overtaken. */
  broadcast(name, data) {
    const { world } = this;
    const send = () => this.carry('down', () => this.line[name].emit(data));
    if (world.chance(0.05)) world.after(world.between(1, 500), send);
    if (world.chance(0.97)) send();
  }

  async enter() {
    this.world.members.add(this);
  }

  exit() {
    this.world.members.delete(this);
  }

  refuse(reason) {
    this.carry('down', () => this.line.refusals.emit(reason));
  }

  close() {
    if (this.line.socket === this) this.line.cut();
  }

  /** What is on its way may still arrive, and the server notices only later. */
  abandon() {
    this.line = { entries: new Signal(), gestures: new Signal(), refusals: new Signal() };
    this.world.after(this.world.between(0, 600), () => (this.isDead = true));
    this.world.after(this.world.between(600, 10_000), () =>
      this.world.rooms.disconnect(this.guest),
    );
  }
}

/** A `Line` over a bad network, which has no signal until `phone.tunnelEnds`. */
export class BadLine {
  opened = new Signal();
  lost = new Signal();
  entries = new Signal();
  gestures = new Signal();
  refusals = new Signal();
  socket = undefined;
  #isClosed = false;

  constructor(world, phone) {
    Object.assign(this, { world, phone });
    this.#open();
  }

  get isOpen() {
    return this.socket !== undefined;
  }

  create(request) {
    return this.#ask('create', request, 6000);
  }

  join(request, patienceMs) {
    return this.#ask('join', request, patienceMs);
  }

  add(sent) {
    const { socket, world } = this;
    const send = async () => {
      const { refused } = await socket.guest.add(sent);
      if (refused) socket.refuse(refused);
    };
    for (let copies = world.chance(0.05) ? 2 : 1; copies > 0; copies--) socket?.carry('up', send);
  }

  gesture() {}

  /** It dies, and neither end is told. */
  freeze() {
    if (this.socket) this.socket.isDead = true;
  }

  cut() {
    if (!this.socket) return;
    this.socket.abandon();
    this.socket = undefined;
    this.lost.emit();
    this.#open();
  }

  reopen() {
    this.cut();
  }

  close() {
    this.#isClosed = true;
    this.cut();
  }

  #open() {
    this.world.after(this.world.between(100, 700), () => {
      if (this.#isClosed) return;
      if (this.world.time < this.phone.tunnelEnds) return (this.lost.emit(), this.#open());
      this.socket = new Socket(this.world, this);
      this.opened.emit();
    });
  }

  #ask(name, request, patienceMs) {
    const { socket } = this;
    return new Promise((resolve) => {
      this.world.after(patienceMs, resolve);
      socket.carry('up', async () => {
        const reply = await socket.guest[name](request);
        socket.carry('down', () => resolve(reply));
      });
    });
  }
}
