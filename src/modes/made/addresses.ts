export const WORKSHOP = '#/yours';
export const EDITOR = '#/make';
