import { scalarText } from './values.js';

/** For a field such as a SKU, which is a barcode only when its check digit says so. */
function gtin(value: unknown): string | undefined {
  const digits = scalarText(value);
  if (!/^\d{12,14}$/.test(digits)) return undefined;
  const weighted = [...digits].reverse().map((digit, at) => Number(digit) * (at % 2 ? 3 : 1));
  return weighted.reduce((sum, part) => sum + part) % 10 === 0 ? digits : undefined;
}

/** Splitting in JSONata itself takes half a second for a page of long series. */
function playlist(text: unknown, groupNames: unknown, separators: [string, string, string]) {
  const [betweenGroups, betweenEpisodes, afterTitle] = separators;
  const names = scalarText(groupNames).split(betweenGroups);
  return scalarText(text)
    .split(betweenGroups)
    .flatMap((group, at) =>
      group.split(betweenEpisodes).map((episode) => {
        const [first, second] = episode.split(afterTitle);
        return { group: names[at], title: second && first, url: second ?? first };
      }),
    );
}

/** What expressions can call besides JSONata's own functions. */
export const FUNCTIONS = { gtin, playlist };
