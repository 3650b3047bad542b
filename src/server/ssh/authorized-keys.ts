import ssh2, { type ParsedKey } from 'ssh2';
import { Failure, orFail } from '../../base/errors.ts';
import { plainText } from '../../gfx/text.ts';
import { readTextFile } from '../../store/text-file.ts';

const MAX_BYTES = 1_000_000;
/** Options that ask for no more than this server gives anyone. */
const HONOURED = ['no-agent-forwarding', 'no-port-forwarding', 'no-user-rc', 'no-x11-forwarding', 'pty'];
const KEY_TYPE = /^(ssh|ecdsa|sk)-\S+\s/;
/** The options end at the first space outside quotes. */
const OPTIONS = /^(?:"(?:\\.|[^"\\])*"|[^\s"])*/;

function parseLine(line: string): ParsedKey | string {
  const field = KEY_TYPE.test(line) ? '' : (OPTIONS.exec(line)?.[0] ?? '');
  const words = line.slice(field.length).trim().split(/\s+/, 2);
  if (words[0].startsWith('sk-'))
    return 'security keys (sk-) are not supported. List an ordinary ed25519, ECDSA or RSA key';
  if (words[0].includes('-cert-'))
    return 'it is a certificate. List the key itself, from the .pub file without "-cert"';
  const key = ssh2.utils.parseKey(words.join(' '));
  if (key instanceof Error) return 'it is not an ed25519, ECDSA or RSA public key';
  const options = field.toLowerCase().split(',').filter(Boolean);
  // `restrict` also forbids a terminal, unless a later `pty` allows it again.
  const honoured = (option: string, at: number): boolean =>
    HONOURED.includes(option) || (option === 'restrict' && options.includes('pty', at));
  const other = options.find((option, at) => !honoured(option, at));
  return other ? `this server cannot honour the option "${plainText(other.split('=')[0], 30)}"` : key;
}

/** Reads a file in OpenSSH's format. Each line that is left out is reported. */
export function readAuthorizedKeys(path: string, report: (message: string) => void): ParsedKey[] {
  const text = orFail(`Cannot read ${path}`, () => readTextFile(path, MAX_BYTES));
  const keys = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const key = parseLine(line.trim());
    if (typeof key !== 'string') return key;
    report(`${path} line ${index + 1} is refused: ${key}`);
    return [];
  });
  if (keys.length === 0) throw new Failure(`${path} has no key that can be used, so nobody could play.`);
  return keys;
}
