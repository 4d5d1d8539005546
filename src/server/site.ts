import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const PLAIN_TEXT = 'text/plain;charset=utf-8';

function setHeaders(response: ServerResponse, path: string): void {
  const hasHashedName = path.startsWith('/assets/');
  response.setHeader(
    'Cache-Control',
    hasHashedName ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
  // Unlike the site's other formats, plain text cannot state its own encoding.
  if (path.endsWith('.txt')) response.setHeader('Content-Type', PLAIN_TEXT);
}

/** sirv uses a bare `pipe`, which leaves a cancelled download's file open and throws on a bad read. */
function tieFileToRequest(request: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file) => {
    // Not the response's `close`, which never comes while it waits behind another on its connection.
    request.once('close', () => file.destroy());
    file.once('error', () => response.destroy());
  });
}

/** Answers requests with the files of the built site. */
export function serveSite(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build" first.`);
  }
  // `dev` looks at the disk for each request, so the site can be rebuilt while it is served.
  const sendFile = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true, setHeaders });

  return (request, response) => {
    // No file is large enough to need ranges, and sirv throws on a backwards one.
    delete request.headers.range;
    tieFileToRequest(request, response);
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': PLAIN_TEXT }).end('Not found\n');
    };
    try {
      sendFile(request, response, notFound);
    } catch {
      // A rebuild has removed the file between sirv's two looks at it.
      notFound();
    }
  };
}
