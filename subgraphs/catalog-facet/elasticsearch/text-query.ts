import type { SearchQuery, SearchWord } from '../search/search-query.js';
import type { ProductIndex } from './product-index.js';
import { allOf, anyOf, type Query } from './selections.js';

/** More than any product's `brevity`, which therefore only orders equals. */
const POINT = 256;

/**
 * Words in the name count most, whole ones more. Scores from term statistics would shift with
 * every edit and differ between replicas, and so repeat or skip products across pages.
 */
export async function textQuery(index: ProductIndex, search: SearchQuery): Promise<Query> {
  const misspelt = await unknownWords(index, search.clauses.flat(2));
  const found = (field: string, word: SearchWord) =>
    (misspelt.has(word) ? nearly : asTyped)(field, word);
  const must = search.clauses.map((readings): Query => {
    if (readings.length === 0) return { match_none: {} };
    const tier = (points: number, has: (word: SearchWord) => Query): Query => ({
      constant_score: {
        filter: anyOf(readings.map((words) => allOf(words.map(has)))),
        boost: points * POINT,
      },
    });
    const queries = [
      tier(4, (word) => found('nameWords', misspelt.has(word) ? word : { ...word, prefix: false })),
      tier(3, (word) => found('nameWords', word)),
      tier(1, (word) => found('words', word)),
    ];
    return { dis_max: { queries } };
  });
  return {
    function_score: {
      query: { bool: { must } },
      functions: [{ field_value_factor: { field: 'brevity' } }],
      boost_mode: 'sum',
    },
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
