import type { RequestListener } from 'node:http';
import { HEALTH_PATH, SERVICE_NAME } from '../core/room/protocol';
import { type Trust, callerOf } from './caller';

/** Answers the health address, and leaves every other to `next`. */
export function withHealth(
  next: RequestListener,
  isReady: () => boolean,
  trust: Trust,
): RequestListener {
  return (request, response) => {
    if (request.url?.split('?')[0] !== `/${HEALTH_PATH}`) return next(request, response);
    const { origin } = request.headers;
    if (origin && callerOf(request, trust).isAllowed) {
      response.setHeader('Access-Control-Allow-Origin', origin);
    }
    response
      .writeHead(isReady() ? 200 : 503, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      })
      .end(JSON.stringify({ service: SERVICE_NAME }));
  };
}
