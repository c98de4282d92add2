// Mini-programs have neither URL nor URLSearchParams.

export type Query = Record<string, string | undefined>;

/** Adds `values` to `path`, leaving out those that are null or undefined. A list repeats its key. */
export function withQuery(path: string, values: object = {}): string {
  const pairs: string[] = [];
  for (const [key, value] of Object.entries(values)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    for (const item of items) {
      if (item !== undefined && item !== null) pairs.push(`${encode(key)}=${encode(String(item))}`);
    }
  }
  if (pairs.length === 0) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${pairs.join('&')}`;
}

/** Splits an address into what precedes the question mark and its decoded query. */
export function splitUrl(url: string): { path: string; query: Query } {
  const [, path = '', search = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const query: Query = {};
  for (const pair of search.split('&').filter(Boolean)) {
    const [key = '', ...value] = pair.split('=');
    query[decode(key)] = decode(value.join('='));
  }
  return { path, query };
}

/** Decodes the parameters that Taro hands to a page, dropping Taro's own. */
export function decodeParams(params: Record<string, unknown> = {}): Query {
  const query: Query = {};
  for (const [key, value] of Object.entries(params)) {
    const first: unknown = Array.isArray(value) ? value[0] : value;
    const isTaros = key === 'stamp' || key.startsWith('$taro');
    if (typeof first === 'string' && !isTaros) query[key] = decode(first);
  }
  return query;
}

/** Half an emoji, which a length limit can leave behind, would make `encodeURIComponent` throw. */
function encode(text: string): string {
  const whole = Array.from(text, (char) => (/^[\ud800-\udfff]$/.test(char) ? '\ufffd' : char));
  return encodeURIComponent(whole.join(''));
}

/** Text that is not valid percent-encoding, such as `100%`, is kept as it was typed. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
