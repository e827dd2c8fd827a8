// Selecting every field in GraphQL, and reading the answer as REST would have given it.
import { getNamedType, isAbstractType, isLeafType } from 'graphql';
import { pascalCase } from '../../../src/server/api/zod-shapes.js';
import { games } from '../../../src/games/catalogue.js';

/** `skipped` are field names. Of the types that belong to a game, only those of `game` are kept. */
export function everyField(schema, root, { game, skipped }) {
  const others = games.filter(({ id }) => id !== game).map(({ id }) => pascalCase(id));
  const fieldsOf = (type) =>
    Object.values(type.getFields()).filter(({ name }) => !skipped(type, name));

  function select(wrapped) {
    const type = getNamedType(wrapped);
    if (isLeafType(type)) return '';
    if (!isAbstractType(type)) return selectFrom(type, []);
    const members = schema
      .getPossibleTypes(type)
      .filter(({ name }) => !others.some((other) => name.startsWith(other)));
    const rivals = members.flatMap(fieldsOf);
    return `{ ${members.map((member) => `... on ${member} ${selectFrom(member, rivals)}`).join(' ')} }`;
  }

  /** GraphQL lets two fragments share a name only if they give it the same type. */
  function selectFrom(type, rivals) {
    const fields = fieldsOf(type).map(({ name, type: fieldType }) => {
      const clashes = rivals.some(
        (rival) => rival.name === name && `${rival.type}` !== `${fieldType}`,
      );
      return `${clashes ? `${type}__${name}: ` : ''}${name} ${select(fieldType)}`;
    });
    return `{ ${fields.join(' ')} }`;
  }

  return select(root);
}

/** Takes off the aliases of `everyField`, and turns connections into pages. */
export function asRest(value) {
  if (Array.isArray(value)) return value.map(asRest);
  if (typeof value !== 'object' || value === null) return value;
  const { nodes, pageInfo } = value;
  if (pageInfo) {
    return { items: asRest(nodes), nextCursor: pageInfo.hasNextPage ? pageInfo.endCursor : null };
  }
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [
      name.replace(/^\w+?__(?=\w)/, ''),
      asRest(field),
    ]),
  );
}
