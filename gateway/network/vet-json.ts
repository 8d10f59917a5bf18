/** Parsed, an object or a list takes some sixty bytes however short its text, and real replies spend over this on each. */
const BYTES_FOR_EACH = 16;

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Gives a check that says why a reply must not be parsed: `[{},{},…]` would take twenty times its size. */
export function jsonVetter(maxReplyBytes: number): (text: string) => string | undefined {
  const most = Math.floor(maxReplyBytes / BYTES_FOR_EACH);
  return (text) =>
    text.length > most && occurrences(text, "{") + occurrences(text, "[") > most
      ? `has over ${most} opening brackets. Stream it, or raise maxReplyBytes`
      : undefined;
}
