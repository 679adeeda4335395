import {
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isEnumType,
  isIntrospectionType,
  isSpecifiedScalarType,
} from 'graphql';

interface Member {
  coordinate: string;
  name: string;
  description?: string | null | undefined;
  pattern: RegExp;
}

const PASCAL_CASE = /^[A-Z][a-zA-Z0-9]*$/;
const CAMEL_CASE = /^[a-z][a-zA-Z0-9]*$/;
const UPPER_CASE = /^[A-Z][A-Z0-9_]*$/;

function membersOf(type: GraphQLNamedType): Member[] {
  const member = (
    coordinate: string,
    { name, description }: Pick<Member, 'name' | 'description'>,
    pattern: RegExp,
  ): Member => ({ coordinate, name, description, pattern });
  const values = isEnumType(type) ? type.getValues() : [];
  const fields = 'getFields' in type ? Object.values(type.getFields()) : [];
  return [
    member(type.name, type, PASCAL_CASE),
    ...values.map((value) => member(`${type}.${value.name}`, value, UPPER_CASE)),
    ...fields.flatMap((field) => [
      member(`${type}.${field.name}`, field, CAMEL_CASE),
      ...('args' in field ? (field.args as Member[]) : []).map((argument) =>
        member(`${type}.${field.name}(${argument.name}:)`, argument, CAMEL_CASE),
      ),
    ]),
  ];
}

/** Missing descriptions, names in the wrong case, and mutations that answer with no payload. */
export function lintSchema(schema: GraphQLSchema): string[] {
  const members = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type))
    .flatMap(membersOf);
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {});
  return [
    ...members
      .filter(({ description }) => !description?.trim())
      .map(({ coordinate }) => `${coordinate} has no description.`),
    ...members
      .filter(({ name, pattern }) => !pattern.test(name))
      .map(({ coordinate, pattern }) => `${coordinate} must match ${pattern}.`),
    ...mutations
      .filter(({ type }) => !getNamedType(type).name.endsWith('Payload'))
      .map(({ name }) => `Mutation.${name} must return a type named ...Payload.`),
  ];
}
