import type { ReactNode } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatNumber } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import { Badge, Loaded, useDebounced } from '../../ui/index.js';
import { productCount } from '../filters/text.js';

const UncoveredValues = graphql(`
  query ConsoleUncovered($rules: [String!]!) {
    uncoveredValues(rules: $rules) {
      productCount
      values(first: 20) { attribute value productCount }
    }
  }
`);

export function Uncovered({ rules }: { rules: string[] }): ReactNode {
  const settled: string[] = JSON.parse(useDebounced(JSON.stringify(rules), 400));
  const query = useApiQuery(UncoveredValues, { rules: settled }, { keepPrevious: true });
  return (
    <section className="stack tight uncovered">
      <h3>Values that no rule covers</h3>
      <Loaded query={query}>
        {({ uncoveredValues }) => (
          <>
            <p className="muted">
              {uncoveredValues.productCount === 0
                ? 'The rules cover every product.'
                : `No rule matches a variant of ${productCount(uncoveredValues.productCount)}.`}
            </p>
            <div className="row">
              {uncoveredValues.values.map(({ attribute, value, productCount: count }) => (
                <Badge key={`${attribute} ${value}`} tone="warn">
                  {attribute}: {value} · {formatNumber(count)}
                </Badge>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
