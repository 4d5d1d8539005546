import { msg } from '@lit/localize';
import type { Rival } from './rules/read-challenge';

export const rivalName = (rival: Rival): string => rival.name || msg('Your friend');
export const yesOrNo = (isSo: boolean): string => (isSo ? msg('Yes') : msg('No'));
