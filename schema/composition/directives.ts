import { type ConstDirectiveNode, valueFromASTUntyped } from 'graphql';

export interface Annotated {
  readonly directives?: readonly ConstDirectiveNode[] | undefined;
}

/** The arguments of each use of a directive on a definition. */
export function directivesOn<Arguments>(
  node: Annotated | null | undefined,
  name: string,
): Arguments[] {
  return (node?.directives ?? [])
    .filter((directive) => directive.name.value === name)
    .map((directive) => {
      const entries = (directive.arguments ?? []).map((argument) => [
        argument.name.value,
        valueFromASTUntyped(argument.value),
      ]);
      return Object.fromEntries(entries) as Arguments;
    });
}
