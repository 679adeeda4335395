import type { SearchQuery, SearchWord } from '../search/search-query.js';
import type { ProductIndex } from './product-index.js';
import type { Query } from './selections.js';

/**
 * Scores are sums of constants. Those from term statistics shift with every edit and differ
 * between replicas, which would repeat or skip products across pages.
 */
export async function textQuery(index: ProductIndex, search: SearchQuery): Promise<Query> {
  const misspelt = await unknownWords(index, search.clauses.flat(2));
  const reading = (words: SearchWord[]): Query => ({
    bool: { must: words.map((word) => scored(word, misspelt.has(word))) },
  });
  const must = search.clauses.map(
    (readings): Query =>
      readings.length === 0 ? { match_none: {} } : { dis_max: { queries: readings.map(reading) } },
  );
  return { bool: { must } };
}

function scored(word: SearchWord, misspelt: boolean): Query {
  const loose = (field: string) => (misspelt ? nearly(field, word) : asTyped(field, word));
  const grades: [Query, number][] = [
    [{ term: { nameWords: word.text } }, 4],
    [loose('nameWords'), 3],
    [{ term: { words: word.text } }, 2],
    [loose('words'), 1],
  ];
  return {
    dis_max: { queries: grades.map(([filter, boost]) => ({ constant_score: { filter, boost } })) },
  };
}

function asTyped(field: string, { text, prefix }: SearchWord): Query {
  return prefix ? { prefix: { [field]: text } } : { term: { [field]: text } };
}

function nearly(field: string, { text, typos }: SearchWord): Query {
  // The default rewrite keeps only the 50 nearest terms.
  return { fuzzy: { [field]: { value: text, fuzziness: typos, rewrite: 'constant_score' } } };
}

/** Those that may have typos, and that no product has as typed. */
async function unknownWords(index: ProductIndex, words: SearchWord[]): Promise<Set<SearchWord>> {
  const doubtful = words.filter((word) => word.typos > 0);
  const answers = await Promise.all(
    doubtful.map((word) =>
      index.search({ query: asTyped('words', word), size: 0, terminate_after: 1 }),
    ),
  );
  return new Set(doubtful.filter((_, place) => totalOf(answers[place]?.hits.total) === 0));
}

function totalOf(total: number | { value: number } | undefined): number | undefined {
  return typeof total === 'object' ? total.value : total;
}
