// Maps the checker's types to C types, and writes their declarations.
import ts from 'typescript';
import { refuse } from './diagnostics.ts';
import { plainName, type Names } from './names.ts';
import { isReadonly } from './program.ts';

interface Named {
  /** A word for this type, from which the names of array types are made. */
  readonly name: string;
  /** The type as it stands before a variable's name. */
  readonly c: string;
}
export interface ArrayType extends Named {
  readonly kind: 'array';
  readonly element: CType;
  /** Set for a typed array: the C type of its elements. */
  readonly storage?: string;
}
export interface RecordType extends Named {
  readonly kind: 'record';
  readonly properties: readonly ts.Symbol[];
  readonly frozen: boolean;
  /** Only the fields that the C code uses. Others may hold anything. */
  readonly fields: Map<string, CType>;
}
export interface FunctionType extends Named {
  readonly kind: 'function';
  readonly parameters: readonly CType[];
  readonly result: CType;
}
export type CType =
  | ArrayType
  | RecordType
  | FunctionType
  | (Named & { readonly kind: 'number' | 'boolean' | 'string' | 'void' | 'null' });

export const NUMBER: CType = { kind: 'number', name: 'Number', c: 'int32_t' };
export const BOOLEAN: CType = { kind: 'boolean', name: 'Boolean', c: 'bool' };
export const STRING: CType = { kind: 'string', name: 'String', c: 'const String *' };
export const VOID: CType = { kind: 'void', name: 'Void', c: 'void' };
export const NULL: CType = { kind: 'null', name: 'Null', c: 'void *' };

const TYPED_ARRAYS = new Map(
  Object.entries({
    Int8Array: 'int8_t',
    Uint8Array: 'uint8_t',
    Int16Array: 'int16_t',
    Uint16Array: 'uint16_t',
    Int32Array: 'int32_t',
  }).map(([name, storage]): [string, ArrayType] => [name, { kind: 'array', name, c: name, element: NUMBER, storage }]),
);

export function declare(type: Pick<CType, 'c'>, name: string): string {
  return type.c.endsWith('*') ? `${type.c}${name}` : `${type.c} ${name}`;
}

export class Types {
  private readonly known = new Map<ts.Type, CType>();
  private readonly composed = new Map<string, ArrayType | FunctionType>();
  private readonly records: RecordType[] = [];

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly names: Names,
  ) {}

  of(node: ts.Node): CType {
    const type = this.checker.getTypeAtLocation(node);
    // Narrowing can leave a variable as `never` or `null`; in C it keeps the type that it was declared with.
    const symbol = type.flags & (ts.TypeFlags.Never | ts.TypeFlags.Null) && this.checker.getSymbolAtLocation(node);
    return this.from(symbol ? this.checker.getTypeOfSymbol(symbol) : type, node);
  }

  /** `at` is blamed if the type has no C form. */
  from(type: ts.Type, at: ts.Node): CType {
    const result = this.known.get(type) ?? this.convert(type, at);
    if (!result) refuse(at, 'type', this.checker.typeToString(type));
    this.known.set(type, result);
    return result;
  }

  /** Marks a field as used, and gives its type. */
  field(record: RecordType, name: string, at: ts.Node): CType {
    const property = record.properties.find((candidate) => candidate.name === name);
    if (!property) refuse(at, 'builtin', name);
    const type = this.from(this.checker.getTypeOfSymbol(property), property.valueDeclaration ?? at);
    record.fields.set(name, type);
    return type;
  }

  private convert(type: ts.Type, at: ts.Node): CType | undefined {
    if (type.flags & ts.TypeFlags.NumberLike) return NUMBER;
    if (type.flags & ts.TypeFlags.BooleanLike) return BOOLEAN;
    if (type.flags & ts.TypeFlags.StringLike) return STRING;
    if (type.flags & ts.TypeFlags.Void) return VOID;
    if (type.flags & ts.TypeFlags.Null) return NULL;
    if (type.isUnion()) return this.union(type, at);
    if (!(type.flags & ts.TypeFlags.Object)) return undefined;
    if (this.checker.isArrayType(type)) {
      const element = this.from(this.checker.getTypeArguments(type as ts.TypeReference)[0], at);
      return this.compose(`${element.name}List`, (name) => ({ kind: 'array', name, c: name, element }));
    }
    const [signature, overload] = type.getCallSignatures();
    if (signature) return overload || type.getProperties().length > 0 ? undefined : this.callable(signature, at);
    const declaration = type.symbol?.declarations?.[0];
    if (!declaration) return undefined;
    if (declaration.getSourceFile().isDeclarationFile) return TYPED_ARRAYS.get(type.symbol.name);
    return ts.isInterfaceDeclaration(declaration) && !declaration.typeParameters ? this.record(type) : undefined;
  }

  private union(type: ts.UnionType, at: ts.Node): CType | undefined {
    if (type.types.some((member) => member.flags & ts.TypeFlags.Undefined)) return undefined;
    const members = new Set(type.types.map((member) => this.from(member, at)));
    const nullable = members.delete(NULL);
    const [only] = members;
    return members.size === 1 && (!nullable || only.kind === 'record' || only.kind === 'function') ? only : undefined;
  }

  private callable(signature: ts.Signature, at: ts.Node): CType {
    const parameters = signature.parameters.map((parameter) => this.from(this.checker.getTypeOfSymbol(parameter), at));
    const result = this.from(signature.getReturnType(), at);
    const wanted = `${parameters.map(({ name }) => name).join('') || 'Nothing'}To${result.name}`;
    return this.compose(wanted, (name) => ({ kind: 'function', name, c: name, parameters, result }));
  }

  private compose(wanted: string, make: (name: string) => ArrayType | FunctionType): CType {
    const type = this.composed.get(wanted) ?? make(this.names.of(`type ${wanted}`, wanted));
    this.composed.set(wanted, type);
    return type;
  }

  private record(type: ts.Type): RecordType {
    const name = this.names.of(type, type.symbol.name);
    const properties = type.getProperties();
    const frozen = properties.every((property) => isReadonly(property.valueDeclaration));
    const c = `${frozen ? 'const ' : ''}${name} *`;
    const record: RecordType = { kind: 'record', name, c, properties, frozen, fields: new Map() };
    this.records.push(record);
    return record;
  }

  declarations(): string {
    const forward = this.records.map(({ name }) => `typedef struct ${name} ${name};`);
    const composed = [...this.composed.values()].map((type) =>
      type.kind === 'array'
        ? `typedef struct { ${declare(type.element, '*data')}; int32_t length; } ${type.name};`
        : `typedef ${declare(type.result, `(*${type.name})`)}(${type.parameters.map(({ c }) => c).join(', ') || 'void'});`,
    );
    const structs = this.records.map((record) => {
      const fields = usedFields(record).map(([name, type]) => `    ${declare(type, plainName(name))};`);
      return `struct ${record.name} {\n${fields.join('\n') || '    char unused;'}\n};`;
    });
    return [forward.join('\n'), composed.join('\n'), ...structs].join('\n\n');
  }
}

/** In the interface's order. */
export function usedFields(record: RecordType): [string, CType][] {
  return record.properties.flatMap(({ name }): [string, CType][] => {
    const type = record.fields.get(name);
    return type ? [[name, type]] : [];
  });
}
