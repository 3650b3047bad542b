import { plainText } from '../../gfx/text.ts';

/** Any text as one word of a command. In cmd.exe only double quotes quote. */
export function quoted(text: string, platform = process.platform): string {
  if (/^[\w./:=-]+$/.test(text)) return text;
  if (platform === 'win32') {
    // Backslashes count only before a quote, and % can be escaped only outside quotes.
    const part = (piece: string): string => `"${piece.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`;
    return text.split('%').map(part).join('^%');
  }
  // A POSIX shell acts on these even between double quotes.
  return /[$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text.replaceAll('"', '\\"')}"`;
}

/** For a command that is printed to be pasted into a shell. */
export function shellWord(word: string, platform = process.platform): string {
  return quoted(plainText(word, 2000), platform);
}
