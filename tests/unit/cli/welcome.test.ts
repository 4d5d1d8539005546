import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it } from 'vitest';
import { welcome } from '../../../src/cli/welcome';

const ipv4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const OFFLINE = { lo: [ipv4('127.0.0.1', true)] };
const ONLINE = {
  ...OFFLINE,
  wifi: [{ address: '2001:db8::1', family: 'IPv6', internal: false }, ipv4('192.0.2.7')],
  cable: [ipv4('198.51.100.9')],
};
const welcomeOn = (address, interfaces) =>
  welcome({ action: 'serve', host: address, port: 80 }, { address, port: 80 }, interfaces);

describe('the welcome', () => {
  it('gives a phone every network address, the first as a QR code', () => {
    const text = welcomeOn('0.0.0.0', ONLINE);
    expect(text.match(/http:\S+/g)).toEqual([
      'http://127.0.0.1:80/',
      'http://192.0.2.7:80/',
      'http://198.51.100.9:80/',
    ]);
    expect(text).toContain(renderUnicodeCompact('http://192.0.2.7:80/', { border: 2 }));
  });

  it('offers only the address that was chosen', () => {
    const text = welcomeOn('198.51.100.9', ONLINE);
    expect(text).toContain('On your network: http://198.51.100.9:80/');
    expect(text).not.toMatch(/127\.0\.0\.1|192\.0\.2\.7/);
  });

  it('says when there is no network', () => {
    expect(welcomeOn('0.0.0.0', OFFLINE)).toContain('not on a network');
  });

  it('leaves phones out on loopback', () => {
    expect(welcomeOn('::1', ONLINE)).toBe(
      'Lianliankan is at http://[::1]:80/\n\nPress Ctrl+C to stop.',
    );
  });
});
