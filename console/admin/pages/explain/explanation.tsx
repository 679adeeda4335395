import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ConsoleExplainQuery, ConsoleListingQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Badge, Card, Loaded } from '../../ui/index.js';
import { filterAddress } from '../filters/text.js';

const Explain = graphql(`
  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {
    product(id: $productId) { name }
    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {
      listed
      steps {
        passed message
        filter { slug name }
        value { slug label rule }
        clauses { text line column actual }
      }
    }
  }
`);

function Step({
  passed,
  message,
  filter,
  value,
  clauses,
}: ConsoleExplainQuery['explain']['steps'][number]): ReactNode {
  return (
    <li>
      <Badge tone={passed ? 'good' : 'bad'}>{passed ? 'Passes' : 'Fails'}</Badge>
      <div className="stack tight start">
        <p>{message}</p>
        {clauses.map(({ text, line, column, actual }) => (
          <p key={`${line} ${column}`} className="clause">
            <code>{text}</code>
            <span className="muted">This product: {actual}</span>
          </p>
        ))}
        {!passed && filter && (
          <Link href={filterAddress(filter.slug, value?.slug)}>
            {value?.rule
              ? `Edit the rule for ${filter.name}: ${value.label}`
              : `Open the filter ${filter.name}`}
          </Link>
        )}
      </div>
    </li>
  );
}

interface Props {
  productId: string;
  selection: NonNullable<ConsoleListingQuery['listingAt']>['selection'];
}

export function Explanation({ productId, selection }: Props): ReactNode {
  return (
    <Card title="Explanation">
      <Loaded query={useApiQuery(Explain, { productId, ...selection })}>
        {({ explain, product }) => (
          <>
            <p role="status" className={`notice ${explain.listed ? 'good' : 'bad'}`}>
              {product?.name ?? 'This product'} is {explain.listed ? 'in' : 'not in'} the listing.
            </p>
            <ol className="plain steps">
              {explain.steps.map((step) => (
                <Step key={step.message} {...step} />
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Card>
  );
}
