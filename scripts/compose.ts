import { parse } from 'graphql';
import { readOwnership } from '#gateway/execution/ownership';
import { compose } from '#schema/composition/compose';
import { fingerprintLine } from '#schema/composition/stored';
import { subgraphNames, subgraphTypeDefs } from '#schema/sdl';

/** The supergraph and the contracts, by path from the package's root. */
export function composeFiles(): Record<string, string> {
  const names = subgraphNames();
  const composition = compose(names.map((name) => ({ name, typeDefs: subgraphTypeDefs(name) })));
  // Throws on a directive that the in-process executor cannot honour.
  readOwnership(parse(composition.supergraph));
  composition.supergraph = fingerprintLine(names) + composition.supergraph;
  return Object.fromEntries(
    Object.entries(composition).map(([name, sdl]) => [`schema/generated/${name}.graphql`, sdl]),
  );
}
