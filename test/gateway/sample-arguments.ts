import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredArgument,
  isRequiredInputField,
} from 'graphql';

const SCALARS = {
  Int: '1',
  Float: '1',
  Boolean: 'false',
  Decimal: '"1"',
  DateTime: '"2030-01-01T00:00:00Z"',
};

/** A literal that is valid for a type. `known` gives those for particular names. */
function literal(name: string, declared, known) {
  const type = getNullableType(declared);
  if (known[name]) return known[name];
  if (isListType(type)) return `[${literal('', type.ofType, known)}]`;
  if (isEnumType(type)) return type.getValues()[0].name;
  if (!isInputObjectType(type)) return SCALARS[type.name] ?? '"1"';
  return `{ ${pairs(Object.values(type.getFields()).filter(isRequiredInputField), known)} }`;
}

const pairs = (inputs, known) =>
  inputs.map(({ name, type }) => `${name}: ${literal(name, type, known)}`).join(', ');

/** The required arguments of a field, and those in `known`, as they are written in a query. */
export function sampleArguments(field, known: Record<string, string> = {}) {
  const wanted = field.args.filter(
    (argument) => isRequiredArgument(argument) || argument.name in known,
  );
  return wanted.length > 0 ? `(${pairs(wanted, known)})` : '';
}
