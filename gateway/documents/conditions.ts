import {
  type DirectiveNode,
  type DocumentNode,
  getOperationAST,
  Kind,
  type SelectionNode,
  valueFromASTUntyped,
  visit,
} from 'graphql';
import type { Variables } from '../execution/execution.js';

const isCondition = ({ name }: DirectiveNode): boolean =>
  name.value === 'skip' || name.value === 'include';

/** The variables that `@skip` and `@include` read. */
export function conditionVariables(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    Directive(node) {
      const value = node.arguments?.[0]?.value;
      if (isCondition(node) && value?.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  return [...names];
}

/**
 * Applies `@skip` and `@include` ahead of execution, so that cost, cache policy and lookups are
 * exact and the compiler never sees a condition. One that is not a boolean is left to fail.
 */
export function applyConditions(document: DocumentNode, variables: Variables): DocumentNode {
  const values: Variables = Object.create(null);
  for (const { variable, defaultValue } of getOperationAST(document)?.variableDefinitions ?? []) {
    const given = variables[variable.name.value];
    values[variable.name.value] =
      given === undefined ? defaultValue && valueFromASTUntyped(defaultValue) : given;
  }
  const verdict = (node: DirectiveNode): boolean | undefined => {
    const argument = node.arguments?.[0];
    const value =
      isCondition(node) && argument ? valueFromASTUntyped(argument.value, values) : null;
    return typeof value === 'boolean' ? value === (node.name.value === 'include') : undefined;
  };
  const leave = (node: SelectionNode): SelectionNode | null | undefined => {
    if (!node.directives?.length) return undefined;
    if (node.directives.some((directive) => verdict(directive) === false)) return null;
    return { ...node, directives: node.directives.filter((one) => verdict(one) === undefined) };
  };
  return visit(document, {
    Field: { leave },
    FragmentSpread: { leave },
    InlineFragment: { leave },
  });
}
