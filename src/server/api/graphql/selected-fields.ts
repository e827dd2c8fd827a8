import { BREAK, type GraphQLResolveInfo, visit } from 'graphql';

/** Whether a field of this name stands anywhere in the operation, or in its document's fragments. */
export function selectsField({ operation, fragments }: GraphQLResolveInfo, name: string): boolean {
  let isFound = false;
  for (const definition of [operation, ...Object.values(fragments)]) {
    visit(definition, {
      Field(field): unknown {
        isFound ||= field.name.value === name;
        return isFound ? BREAK : undefined;
      },
    });
  }
  return isFound;
}
