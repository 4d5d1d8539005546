import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const BYTES_PER_MS = 400 / 8;
const ROUND_TRIP_MS = 400;
const PACKET_BYTES = 500;
const HEADER_BYTES = 200;
const TEXT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Answers with a site's files, gzipped, at 400 kbit/s and after 400 ms. The downloads under way
 * take turns. The browser's own throttle would let a service worker's requests through.
 */
export function overSlowLine(folder) {
  const downloads = [];
  let freeAt = 0;
  let timer;

  function sendPackets() {
    while (downloads.length > 0 && freeAt <= performance.now()) {
      const { response, rest } = downloads.shift();
      const packet = rest.subarray(0, PACKET_BYTES);
      const isLast = packet.length === rest.length;
      freeAt += (packet.length + (isLast ? HEADER_BYTES : 0)) / BYTES_PER_MS;
      response[isLast ? 'end' : 'write'](packet);
      if (!isLast && !response.destroyed)
        downloads.push({ response, rest: rest.subarray(PACKET_BYTES) });
    }
    timer = downloads.length > 0 && setTimeout(sendPackets, freeAt - performance.now());
  }

  function begin(download) {
    downloads.push(download);
    if (timer) return;
    freeAt = Math.max(freeAt, performance.now());
    sendPackets();
  }

  return (request, response) => {
    const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
    const file = join(folder, path);
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    const isUnchanged = request.headers['if-none-match'] !== undefined;
    const download = { response, rest: Buffer.alloc(0) };
    setTimeout(begin, ROUND_TRIP_MS, download);
    if (!isUnchanged) download.rest = type ? gzipSync(readFileSync(file)) : readFileSync(file);
    response.writeHead(isUnchanged ? 304 : 200, {
      'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ETag: '"only"',
      ...(type && { 'Content-Type': type, 'Content-Encoding': 'gzip' }),
    });
  };
}
