import { itemAt, range } from '../../../core/lists';

/** How far across the map each level of a chapter stands, in percent. */
const STOPS = [38, 22, 34, 62, 78, 66, 38, 24, 40, 62];
const MIDDLE = 50;

/** Every other chapter winds the other way. */
export function across(chapter: number, stop: number): number {
  const share = itemAt(STOPS, stop % STOPS.length);
  return chapter % 2 === 0 ? share : 100 - share;
}

/**
 * The stretches of a chapter's road, as SVG paths 100 wide with a row of 1 for each stop. One leads
 * to each stop, and the last leads out.
 */
export function stretchesOf(chapter: number, stops: number): string[] {
  const xAt = (stop: number): number =>
    stop < 0 || stop >= stops ? MIDDLE : across(chapter, stop);
  // Each bend is aimed by the stops on either side, so that the stretches join smoothly.
  const lean = (stop: number): number =>
    stop < 0 || stop >= stops ? 0 : (xAt(stop + 1) - xAt(stop - 1)) / 6;
  return range(stops + 1).map((to) => {
    const from = to - 1;
    const [top, foot] = [from + 0.5, to + 0.5];
    return `M${xAt(from)} ${top}C${xAt(from) + lean(from)} ${top + 0.33} ${xAt(to) - lean(to)} ${foot - 0.33} ${xAt(to)} ${foot}`;
  });
}
