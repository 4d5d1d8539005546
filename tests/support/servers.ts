import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT_COMMAND = fileURLToPath(new URL('../../build/cli.js', import.meta.url));

export interface Program {
  readonly child: ChildProcess;
  /** All that it has printed so far. */
  readonly output: string;
  /** Sends SIGTERM, or another signal, and gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  kill(): Promise<unknown>;
}

export type Listening = Program & { readonly url: string; readonly port: number };

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Resolves when the program has printed `ready`, and rejects if it ends first. */
export async function startProgram(file: string, args: string[], ready: RegExp): Promise<Program> {
  // Debian keeps nginx in sbin, which is on root's PATH alone.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(file, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  running.add(child);
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve));
  void ended.then(() => running.delete(child));
  const program = {
    child,
    output: '',
    stop: (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended),
    kill: () => program.stop('SIGKILL'),
  };
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => ready.test((program.output += data)) && resolve());
    }
    child.on('error', reject);
    void ended.then(() => reject(new Error(`${file} did not start:\n${program.output}`)));
  });
  return program;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

interface ServerOptions {
  /** What `startRedis` gave, or an address. */
  redis?: { url: string } | string;
  port?: number;
  flags?: string[];
  /** What Node is given before the flags. */
  command?: string[];
}

/** The real server, from `npm run build`. */
export async function startServer(options: ServerOptions = {}): Promise<Listening> {
  const { redis, port = 0, flags = [], command = [BUILT_COMMAND] } = options;
  const redisFlags = redis ? ['--redis', typeof redis === 'string' ? redis : redis.url] : [];
  const args = [...command, '--port', String(port), ...redisFlags, ...flags];
  const address = /is at (http:\S+\/)\n/;
  const program = await startProgram(process.execPath, args, address);
  const url = address.exec(program.output)[1];
  return Object.assign(program, { url, port: Number(new URL(url).port) });
}

export interface Redis {
  readonly url: string;
  readonly port: number;
  /** It goes away, and keeps its data for `start`. */
  kill(): Promise<unknown>;
  start(): Promise<void>;
  /** It keeps its connections open and answers nothing, until `thaw`. */
  freeze(): void;
  thaw(): void;
  /** For good. */
  stop(): Promise<void>;
}

/** The real `redis-server`, on loopback. */
export async function startRedis({ password = '' } = {}): Promise<Redis> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-redis-'));
  const settings = { bind: '127.0.0.1', port, dir: folder, appendonly: 'yes', save: '' };
  const args = Object.entries({ ...settings, requirepass: password }).flatMap(([name, value]) => [
    `--${name}`,
    String(value),
  ]);
  let program: Program;
  const redis: Redis = {
    url: `redis://${password && `:${password}@`}127.0.0.1:${port}`,
    port,
    kill: () => program.kill(),
    async start() {
      program = await startProgram('redis-server', args, /Ready to accept connections/);
    },
    freeze: () => program.child.kill('SIGSTOP'),
    thaw: () => program.child.kill('SIGCONT'),
    async stop() {
      await program.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await redis.start();
  return redis;
}
