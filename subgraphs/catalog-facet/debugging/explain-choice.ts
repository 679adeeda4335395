import { filterValueId } from '#schema/filters';
import { matches } from '#schema/rules/evaluate';
import { parseRule } from '#schema/rules/parse';
import { positionOf } from '#schema/rules/problem';
import type { Leaf, Rule } from '#schema/rules/tree';
import { valueOfSlug } from '#schema/text';
import type { Choice } from '../browse/listing-filter.js';
import type { IndexedFilter } from '../indexing/indexed-settings.js';
import type { Candidate } from './candidates.js';
import { type Clause, few, MAX_NAMED, quote, type Step, step } from './step.js';

/** One way to pass a filter: a selected value, or the selected range. */
interface Alternative {
  title: string;
  slug?: string;
  accepts(variant: Candidate): boolean;
  fault(variants: Candidate[]): { reason: string; clauses?: Clause[] };
}

export interface Requirement {
  name: string;
  passing: Set<Candidate>;
  steps: Step[];
}

/** One step when the product passes the filter; otherwise one for each selected value. */
export function explainChoice(choice: Choice, variants: Candidate[]): Requirement {
  const filter = choice.filter.state;
  const alternatives =
    filter.kind === 'RANGE'
      ? [range(filter, choice)]
      : choice.values.map((slug) => checkbox(filter, slug));
  const passing = new Set(
    variants.filter((variant) => alternatives.some((one) => one.accepts(variant))),
  );
  const about = ({ slug, title }: Alternative, passed: boolean, finding: string): Step => ({
    ...step('FILTER', passed, `${filter.name}, ${title}: ${finding}.`),
    filter: { id: filter.id },
    ...(slug !== undefined && { value: { id: filterValueId(filter.id, slug) } }),
  });

  const met = alternatives.find((one) => variants.some(one.accepts));
  if (met) {
    const titles = variants.filter(met.accepts).map((variant) => variant.title);
    const finding = `matched by ${titles.length === variants.length ? 'every variant' : few(titles)}`;
    return { name: filter.name, passing, steps: [about(met, true, finding)] };
  }
  const steps = alternatives.slice(0, MAX_NAMED).map((one) => {
    const { reason, clauses = [] } = one.fault(variants);
    return { ...about(one, false, reason), clauses };
  });
  return { name: filter.name, passing, steps };
}

function actualValues({ attribute, name }: IndexedFilter): Alternative['fault'] {
  return (variants) => ({
    reason: `no variant matches, as ${few(variants.map((variant) => variant.describe(attribute ?? '', name)))}`,
  });
}

function range(filter: IndexedFilter, { min, max }: Choice): Alternative {
  const [lowest, highest] = [Number(min ?? -Infinity), Number(max ?? Infinity)];
  return {
    title: [min && `from ${min}`, max && `up to ${max}`].filter(Boolean).join(' '),
    accepts: (variant) =>
      variant
        .values(filter.attribute ?? '')
        .some(({ number }) => number !== null && number >= lowest && number <= highest),
    fault: actualValues(filter),
  };
}

function checkbox(filter: IndexedFilter, slug: string): Alternative {
  const { attribute, values } = filter;
  if (attribute !== null) {
    const wanted = valueOfSlug(slug);
    const accepts = (variant: Candidate) =>
      variant.values(attribute).some(({ folded }) => folded === wanted);
    return { slug, title: quote(wanted), accepts, fault: actualValues(filter) };
  }
  const value = values.find((one) => one.slug === slug);
  const rule = value && parseRule(value.rule).rule;
  if (!rule) {
    const reason = `the filter has no such value, only ${few(values.map((one) => quote(one.slug)))}`;
    return { title: quote(slug), accepts: () => false, fault: () => ({ reason }) };
  }
  return {
    slug,
    title: quote(value.label),
    accepts: (variant) => matches(rule, variant),
    fault: (variants) => blameRule(value.rule, rule, variants),
  };
}

function blameRule(source: string, rule: Rule, variants: Candidate[]) {
  const findings = new Map<Rule, { holds: boolean; facts: string[] }>();
  for (const variant of variants) {
    for (const [clause, leaf] of decisive(rule, variant)) {
      const finding = findings.get(clause) ?? { holds: matches(clause, variant), facts: [] };
      finding.facts.push(factBehind(leaf, variant));
      findings.set(clause, finding);
    }
  }
  const reasons: string[] = [];
  const clauses = Array.from(findings, ([{ span }, { holds, facts }]): Clause => {
    const text = source.slice(span.start, span.end);
    const verdict = holds ? 'holds, which the rule excludes' : 'does not hold';
    reasons.push(`${text} ${verdict}, as ${few(facts)}`);
    return { text, ...positionOf(source, span.start), actual: few(facts) };
  });
  return { reason: few(reasons, '; '), clauses };
}

/** The conditions that give a rule its verdict, each with a `not` that stands directly before it. */
function decisive(rule: Rule, variant: Candidate): [clause: Rule, leaf: Leaf][] {
  if (rule.kind === 'not') {
    const inner = decisive(rule.operand, variant);
    return inner.map(([clause, leaf]) => [clause === rule.operand ? rule : clause, leaf]);
  }
  if (rule.kind !== 'and' && rule.kind !== 'or') return [[rule, rule]];
  const verdict = matches(rule, variant);
  return rule.operands
    .filter((operand) => matches(operand, variant) === verdict)
    .flatMap((operand) => decisive(operand, variant));
}

function factBehind(leaf: Leaf, variant: Candidate): string {
  if (leaf.kind !== 'section') return variant.describe(leaf.attribute.id, leaf.attribute.name);
  return `the product is in ${few(variant.sectionPaths.map(quote)) || 'no section'}`;
}
