import {
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  valueFromASTUntyped,
} from 'graphql';
import type { SelectedField } from '../documents/field-tree.js';
import type { Variables } from '../execution/execution.js';

/** A number, or how to get it from a request's variables. */
type Amount = number | ((variables: Variables) => number);

const SIZE_ARGUMENTS = ['first', 'buckets'];
const PAGE_LISTS = ['hits', 'nodes', 'edges', 'items'];
const ASSUMED_LIST_SIZE = 5;
const WHOLE_SCHEMA_COST = 5_000;

function combine(left: Amount, right: Amount, apply: (a: number, b: number) => number): Amount {
  if (typeof left === 'number' && typeof right === 'number') return apply(left, right);
  return (variables) => apply(amountOf(left, variables), amountOf(right, variables));
}

function amountOf(amount: Amount, variables: Variables): number {
  return typeof amount === 'number' ? amount : amount(variables);
}

const plus = (left: Amount, right: Amount): Amount => combine(left, right, (a, b) => a + b);
const isList = ({ definition }: SelectedField): boolean =>
  isListType(getNullableType(definition.type));

/** An estimate of the objects in an operation's answer, worked out once for all its requests. */
export function costOf(
  tree: readonly SelectedField[],
  operation: OperationDefinitionNode,
): (variables: Variables) => number {
  function pageSize({ definition, node }: SelectedField): Amount | undefined {
    const declared = definition.args.find(({ name }) => SIZE_ARGUMENTS.includes(name));
    if (!declared) return undefined;
    const size = (value: unknown): number =>
      Math.max(
        0,
        Number([value, declared.defaultValue].find(Number.isFinite) ?? ASSUMED_LIST_SIZE),
      );
    const given = node.arguments?.find(({ name }) => name.value === declared.name)?.value;
    if (given?.kind !== Kind.VARIABLE) return size(given && valueFromASTUntyped(given));
    const name = given.name.value;
    const preset = operation.variableDefinitions?.find(
      ({ variable }) => variable.name.value === name,
    );
    const fallback = preset?.defaultValue && valueFromASTUntyped(preset.defaultValue);
    return (variables) => size(variables[name] ?? fallback);
  }

  function fieldCost(field: SelectedField, inherited: Amount | undefined): Amount {
    const type = getNamedType(field.definition.type);
    if (isLeafType(type)) return 0;
    const size = pageSize(field);
    // A size on a field that returns a page, not a list, is that of the list inside the page.
    const lists = 'getFields' in type ? PAGE_LISTS.filter((name) => name in type.getFields()) : [];
    const holdsPage = (child: SelectedField): boolean =>
      !isList(field) && (lists.length === 0 || lists.includes(child.definition.name));
    const each = field.children
      .map((child) => fieldCost(child, holdsPage(child) ? size : undefined))
      .reduce(plus, field.definition.name === '__schema' ? WHOLE_SCHEMA_COST : 1);
    if (!isList(field)) return each;
    return combine(size ?? inherited ?? ASSUMED_LIST_SIZE, each, (count, cost) => count * cost);
  }

  const total = tree.map((field) => fieldCost(field, undefined)).reduce(plus, 0);
  return (variables) => amountOf(total, variables);
}
