import { Agent, request } from 'node:http';

/** One way to answer a request. Only `send` is timed. */
export interface Side<Request, Answer> {
  prepare(request: Request): unknown;
  send(prepared): unknown;
  read(reply): Answer;
}

/** Posts over one kept-alive connection, and parses the reply. `fetch` would add to every side. */
export function poster(url: string, contentType: string): (body: string) => Promise<unknown> {
  const options = {
    method: 'POST',
    agent: new Agent({ keepAlive: true, timeout: 4000 }),
    headers: { 'content-type': contentType },
  };
  return (body) =>
    new Promise((resolve, reject) => {
      const sending = request(url, options, (response) => {
        const chunks = [];
        response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        response.on('end', () => resolve(Buffer.concat(chunks).toString()));
      });
      sending.on('error', reject).end(body);
    }).then(JSON.parse);
}

/** Sends the requests one at a time, each once, until they or the seconds run out. */
export async function timeEach<Request, Answer>(
  side: Side<Request, Answer>,
  requests: Request[],
  seconds = Infinity,
) {
  const stopAt = performance.now() + seconds * 1000;
  const timesMs: number[] = [];
  const answers: Answer[] = [];
  for (const one of requests) {
    const prepared = side.prepare(one);
    const started = performance.now();
    const reply = await side.send(prepared);
    timesMs.push(performance.now() - started);
    answers.push(side.read(reply));
    if (performance.now() > stopAt) break;
  }
  return { timesMs, answers };
}

export const mean = (numbers: number[]) =>
  numbers.reduce((sum, number) => sum + number) / numbers.length;

export const percentile = (numbers: number[], rank: number) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * rank) / 100) - 1];
