// Files on their way from a share sheet to the page. The service worker gets them, and has no other
// way to hand them to a page that has not opened yet.

import { logError } from './log';

/** As the manifest has them. */
export const SHARE_ACTION = 'share';
const SHARE_FIELD = 'files';
const NEXT_ADDRESS = '#/photos';
const MOST_FILES = 100;

const inboxOf = (scope: string): string => `${scope} inbox`;

/** In the service worker: keeps the files of a share, and sends it on to the screen that takes them. */
export async function keepShared(request: Request, scope: string): Promise<Response> {
  await fillInbox(request, scope).catch(logError);
  return Response.redirect(scope + NEXT_ADDRESS, 303);
}

async function fillInbox(request: Request, scope: string): Promise<void> {
  const files = (await request.formData())
    .getAll(SHARE_FIELD)
    .filter((each) => each instanceof File);
  await caches.delete(inboxOf(scope));
  const inbox = await caches.open(inboxOf(scope));
  for (const [index, file] of files.slice(0, MOST_FILES).entries()) {
    const key = `${scope}${index}?${new URLSearchParams({ name: file.name })}`;
    // A file that finds no room arrives empty, so that the page can name it.
    await inbox.put(key, new Response(file)).catch(() => inbox.put(key, new Response()));
  }
}

/** Each original leaves storage at once, since it may say where it was taken. */
async function takeShared(): Promise<File[]> {
  const name = inboxOf(new URL('.', location.href).href);
  // Plain HTTP has no caches.
  if (!isSecureContext || !(await caches.has(name))) return [];
  const inbox = await caches.open(name);
  const files: File[] = [];
  for (const request of await inbox.keys()) {
    const blob = await (await inbox.match(request))?.blob();
    if (blob) files.push(new File([blob], new URL(request.url).searchParams.get('name') ?? ''));
  }
  await caches.delete(name);
  return files;
}

interface LaunchQueue {
  setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

export async function receiveFiles(receive: (files: File[]) => void): Promise<void> {
  const { launchQueue } = globalThis as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(
    ({ files }) => void Promise.all(files.map((handle) => handle.getFile())).then(receive),
  );
  receive(await takeShared());
}
