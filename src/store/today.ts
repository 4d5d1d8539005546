/** Today on this device's calendar, as `YYYY-MM-DD`. */
export function localDate(now = new Date()): string {
  const local = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(local).toISOString().slice(0, 10);
}

/** This device's minutes east of UTC. */
export function localZone(now = new Date()): number {
  return 0 - Math.round(now.getTimezoneOffset());
}
