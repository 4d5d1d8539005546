/** The room server that a static site names, as an address that ends in a slash. */
export function roomServerIn(given = ''): URL | undefined {
  const text = given.trim();
  if (!text) return undefined;
  if (!/^(http|ws)s?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(
      `ROOM_SERVER must be an address like https://rooms.example.org, not "${text}".`,
    );
  }
  const { origin, pathname } = new URL(text.replace(/^ws/i, 'http'));
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}
