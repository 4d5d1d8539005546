import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DEFAULT_PORT, type Options } from './options';

const SPARE_PORTS = 100;

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `Port ${port} is not allowed for this user. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Try --host on its own.`;
    default:
      return error.message;
  }
}

/** Listens on the chosen port or, if none was chosen, on the first free one from the default. */
export async function listen(server: Server, options: Options): Promise<AddressInfo> {
  const lastPort = options.port ?? DEFAULT_PORT + SPARE_PORTS;
  for (let port = options.port ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, options.host), 'listening');
      return server.address() as AddressInfo;
    } catch (cause) {
      const error = cause as NodeJS.ErrnoException;
      if (error.code !== 'EADDRINUSE' || port === lastPort) {
        throw new Error(explain(error, options.host, port), { cause });
      }
    }
  }
}
