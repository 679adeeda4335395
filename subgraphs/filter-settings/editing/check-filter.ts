import type { UserError } from '#platform/errors';
import { checkRule, knowsAttribute, unknownAttribute } from '#schema/rules/check';
import { parseRule } from '#schema/rules/parse';
import { describeProblem, type RuleProblem } from '#schema/rules/problem';
import { PRICE } from '#schema/rules/tree';
import { fold } from '#schema/text';
import type { CatalogNames } from '../copies/catalog-copy.js';
import type { FilterDefinition } from './definitions.js';
import { MAX_ERRORS_SHOWN, type Path, userError } from './refusal.js';

function ruleErrors(
  { values }: FilterDefinition,
  parent: Path,
  problemsOf: (rule: string) => RuleProblem[],
): UserError[] {
  const errors: UserError[] = [];
  for (const [index, { rule }] of values.entries()) {
    // Looking for the name that was meant is slow, so it is done only for errors that are shown.
    if (errors.length >= MAX_ERRORS_SHOWN) break;
    const field = [...parent, 'values', index, 'rule'];
    errors.push(
      ...problemsOf(rule).map((problem) =>
        userError('INVALID_RULE', field, describeProblem(problem)),
      ),
    );
  }
  return errors;
}

/** What is wrong in any shop. */
export function syntaxErrors(filter: FilterDefinition, parent: Path): UserError[] {
  return ruleErrors(filter, parent, (rule) => parseRule(rule).problems);
}

/**
 * What is wrong in this shop. Parts kept from the `saved` version pass, or an attribute that left
 * the catalog would block every other edit of the filter.
 */
export function catalogErrors(
  filter: FilterDefinition,
  names: CatalogNames,
  parent: Path,
  saved?: FilterDefinition,
): UserError[] {
  const { attribute, kind } = filter;
  if (attribute === null) {
    const kept = new Set(saved?.values.map((value) => value.rule));
    return ruleErrors(filter, parent, (rule) =>
      kept.has(rule) ? [] : checkRule(rule, names).problems,
    );
  }
  if (attribute === saved?.attribute && kind === saved.kind) return [];
  const id = fold(attribute);
  const field = [...parent, 'attribute'];
  if (!knowsAttribute(names, id)) {
    return [userError('UNKNOWN_ATTRIBUTE', field, unknownAttribute(attribute, names).message)];
  }
  if (kind === 'RANGE' && id !== PRICE && !names.attributes.get(id)?.numeric) {
    const message = `\`${attribute}\` does not hold numbers, so it cannot give a range.`;
    return [userError('INVALID_INPUT', field, message)];
  }
  if (kind === 'CHECKBOX' && (id === PRICE || !names.attributes.has(id))) {
    const message = `\`${attribute}\` has no list of values. Write a rule for each value instead.`;
    return [userError('INVALID_INPUT', field, message)];
  }
  return [];
}
