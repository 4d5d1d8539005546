export const RUN_ADDRESS = '#/charms/';
export const RUN_CODE_LENGTH = 20;

/** A line may be wrapped anywhere, even in this word. */
const ADDRESS = new RegExp(`#[ !/]{0,4}${Array.from('charms').join(' ?')} ?/[ /]*(?=\\w)`, 'i');

/** The letters and digits that a sent run of Charms begins with, across any wrapped line. */
export function runCodeAt(line: string): string {
  const [code = ''] = /^[a-z\d ]*/i.exec(line) ?? [];
  return code.replaceAll(' ', '').slice(0, RUN_CODE_LENGTH).toLowerCase();
}

/** The address of each different run that a line links to. A chat's shortened copy does not count. */
export function runAddressesIn(line: string): string[] {
  const codes = [...new Set(line.split(ADDRESS).slice(1).map(runCodeAt))];
  return codes
    .filter((code) => !codes.some((other) => other !== code && other.startsWith(code)))
    .map((code) => RUN_ADDRESS + code);
}
