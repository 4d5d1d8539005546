import { MemoryStore } from '../../../src/server/rooms/memory-store';
import { describeRooms } from '../../support/room-contract';

describeRooms(() => new MemoryStore());
