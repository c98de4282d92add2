// On H5, config/trim-h5.ts gives Taro's router this in place of the `query-string` package, of
// which it makes one call. `decodeParams` does the decoding.

function parse(search: string): Record<string, string> {
  const query: Record<string, string> = {};
  for (const pair of search.replace(/^\?/, '').split('&')) {
    const [name, ...value] = pair.split('=');
    if (name) query[name] = value.join('=');
  }
  return query;
}

export default { parse };
