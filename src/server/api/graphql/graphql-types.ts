import {
  getNullableType,
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLFloat,
  GraphQLID,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  GraphQLInterfaceType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  type GraphQLNullableType,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLScalarType,
  GraphQLString,
  type GraphQLType,
  GraphQLUnionType,
  isObjectType,
} from 'graphql';
import { z } from 'zod';
import { fieldsOf, listLengths, namedOriginal, pascalCase, unwrap } from '../zod-shapes.js';

export type OutputFields = ReturnType<GraphQLObjectType['toConfig']>['fields'];
export type InputFields = Record<string, { type: GraphQLInputType; description?: string }>;
type Side = 'input' | 'output';
type Definition = z.ZodType['def'];

const JsonScalar = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

/** GraphQL has no empty type, and a game may have no options or no state. */
function neverEmpty<Fields extends object>(fields: Fields): Fields {
  const filler = { type: GraphQLBoolean, description: 'Always null: this type has no fields.' };
  return Object.keys(fields).length > 0 ? fields : { ...fields, _: filler };
}

/**
 * Turns Zod shapes into GraphQL types. A shape is named by its `id`, or else by where it is first
 * used. A union of objects becomes an interface with the fields that its members share.
 */
export class GraphqlTypes {
  // By definition, which a shape shares with the copies that `.describe()` makes of it.
  private readonly made = {
    input: new Map<Definition, GraphQLNamedType>(),
    output: new Map<Definition, GraphQLNamedType>(),
  };
  private readonly unionOf = new Map<Definition, z.ZodUnion>();

  constructor(private readonly extraFields: (shape: z.ZodType) => OutputFields) {}

  /** Members of an interface are part of the schema even where no field names them. */
  get outputTypes(): GraphQLNamedType[] {
    return [...this.made.output.values()];
  }

  output(shape: z.ZodType, hint: string): GraphQLOutputType {
    return this.typeOf(shape, hint, 'output') as GraphQLOutputType;
  }

  inputFields(shape: z.ZodObject, owner: string): InputFields {
    return this.fields(shape, owner, 'input') as InputFields;
  }

  private fields(
    shape: z.ZodObject,
    owner: string,
    side: Side,
  ): Record<string, { type: GraphQLType; description?: string }> {
    const fields = fieldsOf(shape).map(([name, field]) => {
      const type = this.typeOf(field, owner + pascalCase(name), side);
      const { description } = unwrap(field);
      return [name, { type, description, extensions: listLengths.get(field) }] as const;
    });
    return Object.fromEntries(fields);
  }

  private typeOf(shape: z.ZodType, hint: string, side: Side): GraphQLType {
    const { core, mayBeAbsent, hasDefault } = unwrap(shape);
    const type =
      core instanceof z.ZodArray
        ? new GraphQLList(this.typeOf(core.element as z.ZodType, hint, side))
        : (scalarOf(core) ?? this.named(core, hint, side));
    const isOptional = mayBeAbsent || (hasDefault && side === 'input');
    return isOptional ? type : new GraphQLNonNull(type as GraphQLNullableType);
  }

  private named(shape: z.ZodType, hint: string, side: Side): GraphQLNamedType {
    const made = this.made[shape instanceof z.ZodEnum ? 'output' : side];
    const original = namedOriginal(shape);
    const naming = {
      name: original?.meta()?.id ?? hint,
      description: (original ?? shape).description,
    };
    const type = made.get(shape.def) ?? this.make(shape, naming, side);
    made.set(shape.def, type);
    return type;
  }

  private make(shape: z.ZodType, naming: Naming, side: Side): GraphQLNamedType {
    if (shape instanceof z.ZodEnum) {
      const values = Object.fromEntries(shape.options.map((value) => [value, { value }]));
      return new GraphQLEnumType({ ...naming, values });
    }
    if (shape instanceof z.ZodUnion && side === 'output') return this.makeInterface(shape, naming);
    if (!(shape instanceof z.ZodObject)) throw new Error(`${naming.name} has no GraphQL form`);
    if (side === 'output') return this.makeObject(shape, naming);
    const owner = naming.name.replace(/Input$/, '');
    const fields = neverEmpty(this.inputFields(shape, owner));
    return new GraphQLInputObjectType({ ...naming, name: `${owner}Input`, fields });
  }

  private makeObject(shape: z.ZodObject, naming: Naming): GraphQLObjectType {
    const own = neverEmpty(this.fields(shape, naming.name, 'output')) as OutputFields;
    // Both are read late: the object may be met before the union that it belongs to.
    const union = (): z.ZodUnion[] => [this.unionOf.get(shape.def) ?? []].flat();
    return new GraphQLObjectType({
      ...naming,
      fields: () =>
        Object.assign(own, ...[shape, ...union()].map(this.extraFields)) as OutputFields,
      interfaces: () => union().map(({ def }) => this.made.output.get(def) as GraphQLInterfaceType),
    });
  }

  private makeInterface(union: z.ZodUnion, naming: Naming): GraphQLInterfaceType {
    const discriminator = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : '';
    const typeNames = new Map<unknown, string>();
    const members = (union.options as z.ZodObject[]).map((member) => {
      const tag = (member.shape[discriminator] as z.ZodLiteral | undefined)?.value;
      const type = this.named(member, naming.name + pascalCase(String(tag)), 'output');
      this.unionOf.set(member.def, union);
      typeNames.set(tag, type.name);
      return type as GraphQLObjectType;
    });
    return new GraphQLInterfaceType({
      ...naming,
      fields: () => sharedFields(members, naming.name),
      // Where no field tells the members apart, a resolver marks each value with `__typename`.
      resolveType: (value: Record<string, string>) =>
        value.__typename ?? typeNames.get(value[discriminator]),
    });
  }
}

interface Naming {
  name: string;
  description?: string;
}

function scalarOf(shape: z.ZodType): GraphQLScalarType | undefined {
  switch (shape.def.type) {
    case 'string':
      return /^(guid|uuid)$/.test((shape as z.ZodString).format ?? '') ? GraphQLID : GraphQLString;
    case 'number':
      return (shape as z.ZodNumber).format === 'safeint' ? GraphQLInt : GraphQLFloat;
    case 'boolean':
      return GraphQLBoolean;
    case 'literal':
      return [...(shape as z.ZodLiteral).values].every(Number.isInteger)
        ? GraphQLInt
        : GraphQLString;
    case 'enum': {
      const isName = (value: unknown): boolean => /^[A-Za-z_]\w*$/.test(String(value));
      return (shape as z.ZodEnum).options.every(isName) ? undefined : GraphQLString;
    }
    case 'record':
    case 'unknown':
      return JsonScalar;
    default:
      return undefined;
  }
}

/** The fields that all members have. One whose object type differs among them becomes a union. */
function sharedFields(members: GraphQLObjectType[], owner: string): OutputFields {
  const shared: OutputFields = {};
  const all = members.map((member) => member.toConfig().fields);
  for (const [name, first] of Object.entries(all[0] ?? {})) {
    const types = all.map((fields) => fields[name]?.type);
    const cores = types.map((type) => type && getNullableType(type));
    if (types.every((type) => String(type) === String(first.type))) {
      const { type, args, description, extensions } = first;
      shared[name] = { type, args, description, extensions };
    } else if (cores.every(isObjectType)) {
      const { description } = first;
      const union = new GraphQLUnionType({
        name: owner + pascalCase(name),
        description,
        types: cores,
      });
      const isRequired = types.every((type) => type instanceof GraphQLNonNull);
      shared[name] = { type: isRequired ? new GraphQLNonNull(union) : union, description };
    }
  }
  return shared;
}
