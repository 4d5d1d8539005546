// The least that a room server could do: it sends each message to all in the sender's room.
import { log } from 'node:console';
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  log(`The relay is at http://127.0.0.1:${server.address().port}/`);
});

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (data) => {
    for (const each of room) each.send(data, { binary: false });
  });
});
