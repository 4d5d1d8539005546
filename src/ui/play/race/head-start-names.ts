import { msg } from '@lit/localize';
import type { HeadStart } from '../../../games/link/race/head-start';

export const headStartName = (headStart: HeadStart): string =>
  ({ small: msg('A third'), medium: msg('Half'), large: msg('Two thirds') })[headStart];
