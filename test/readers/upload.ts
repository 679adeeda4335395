/** Posts to the upload route of one of a shop's servers. */
export async function post(shop, query, body, { server = 0, headers = {} } = {}) {
  return fetch(`${shop.servers[server].url}/admin/import?${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${await shop.token('admin')}`, ...headers },
    body,
  });
}

export function form(files: Record<string, string | Buffer>) {
  const body = new FormData();
  for (const [name, content] of Object.entries(files))
    body.append('file', new Blob([content]), name);
  return body;
}

/** Imports the files, and returns the report. */
export async function upload(shop, files, query = '') {
  const answer = await (await post(shop, query, form(files))).json();
  if (!answer.report) throw new Error(JSON.stringify(answer));
  return answer.report;
}
