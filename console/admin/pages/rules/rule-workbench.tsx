import type { ReactNode } from 'react';
import type { ConsoleRulePreviewQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Badge, Loaded, useDebounced } from '../../ui/index.js';
import { productCount } from '../filters/text.js';
import type { Problem } from './extensions.js';
import { RuleEditor } from './rule-editor.js';

const Preview = graphql(`
  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {
    rulePreview(rule: $rule, filter: $filter, value: $value) {
      matchCount
      sample(first: 6) { id name images }
      problems { message line column length suggestion }
      joining { count sample(first: 3) { id name images } }
      leaving { count sample(first: 3) { id name images } }
    }
  }
`);

type Result = ConsoleRulePreviewQuery['rulePreview'];

const NO_PROBLEMS: Problem[] = [];

function Samples({ products }: { products: Result['sample'] }): ReactNode {
  return (
    <ul className="plain samples">
      {products.map(({ id, name, images }) => (
        <li key={id}>
          {images[0] && <img src={images[0]} alt="" loading="lazy" />}
          {name}
        </li>
      ))}
    </ul>
  );
}

function Matches({ matchCount, sample, problems, joining, leaving }: Result): ReactNode {
  if (problems.length > 0) {
    return (
      <p className="notice bad" role="status">
        {problems
          .map(({ line, column, message }) => `Line ${line}, column ${column}: ${message}`)
          .join('\n')}
      </p>
    );
  }
  const changed = joining && leaving && joining.count + leaving.count > 0;
  return (
    <>
      <p role="status" className="match-count">
        Matches <strong>{productCount(matchCount)}</strong>
      </p>
      <Samples products={sample} />
      {changed && (
        <div className="grid difference">
          <div className="stack tight start">
            <Badge tone="good">{productCount(joining.count)} would join</Badge>
            <Samples products={joining.sample} />
          </div>
          <div className="stack tight start">
            <Badge tone="bad">{productCount(leaving.count)} would leave</Badge>
            <Samples products={leaving.sample} />
          </div>
        </div>
      )}
    </>
  );
}

interface Props {
  rule: string;
  /** The saved value to compare with. */
  saved?: { filter: string; value: string };
  onChange(rule: string): void;
}

export function RuleWorkbench({ rule, saved, onChange }: Props): ReactNode {
  const settled = useDebounced(rule);
  const written = settled.trim() !== '';
  const preview = useApiQuery(
    Preview,
    { rule: settled, ...saved },
    { enabled: written, keepPrevious: true },
  );
  const current = settled === rule && !preview.isPlaceholderData;
  const problems = current ? preview.data?.rulePreview.problems : undefined;
  return (
    <>
      <div className="stack tight">
        <div className="heading">
          <h3>Rule</h3>
          <small className="muted">Ctrl+Space lists attributes and their values</small>
        </div>
        <RuleEditor rule={rule} problems={written ? problems : NO_PROBLEMS} onChange={onChange} />
      </div>
      {written ? (
        <Loaded query={preview}>{({ rulePreview }) => <Matches {...rulePreview} />}</Loaded>
      ) : (
        <p className="muted">Write a rule to see the products that it matches.</p>
      )}
    </>
  );
}
