// Maps the checker's types to C's. Within a copy of generic code, each type parameter stands for one type.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import {
  ANONYMOUS,
  BOOLEAN,
  matches,
  newFunctionType,
  newRecord,
  NOTHING,
  NUMBER,
  optional,
  required,
  STRING,
  TYPED_ARRAYS,
  unify,
  VOID,
  type CType,
  type Signature,
} from '../types.ts';
import { isInLibrary } from './program.ts';

const Flags = ts.TypeFlags;
/** An array that holds itself would be deeper than this. */
const DEEPEST = 24;

/** One type for values of all of these, if there is one. */
export function unite(types: readonly CType[]): CType | undefined {
  const present = types.filter((type) => type !== NOTHING && type !== VOID).map(required);
  if (present.length === 0) return types.every((type) => type === VOID) ? VOID : NOTHING;
  if (!present.every((type) => matches(type, present[0]))) return undefined;
  for (const type of present) unify(type, present[0]);
  return types.some((type) => type === VOID || type.kind === 'optional') ? optional(present[0]) : present[0];
}

export class TypeScope {
  private readonly known = new Map<ts.Type, CType>();
  private readonly outermost: TypeScope;

  constructor(
    readonly checker: ts.TypeChecker,
    private readonly lookUp: (parameter: ts.Type) => CType | undefined = () => undefined,
    outer?: TypeScope,
  ) {
    this.outermost = outer?.outermost ?? this;
  }

  /** A scope within this one, which knows more type parameters. */
  with(lookUp: (parameter: ts.Type) => CType | undefined): TypeScope {
    return new TypeScope(this.checker, (parameter) => lookUp(parameter) ?? this.lookUp(parameter), this);
  }

  of(node: ts.Node): CType {
    return this.from(this.checker.getTypeAtLocation(node), node);
  }

  /** `at` is blamed if the type has no C form. */
  from(type: ts.Type, at: ts.Node, depth = 0): CType {
    if (this !== this.outermost && !this.isOpen(type, 0)) return this.outermost.from(type, at, depth);
    const result = this.known.get(type) ?? (depth < DEEPEST ? this.convert(type, at, depth + 1) : undefined);
    if (!result) refuse(at, 'type', this.checker.typeToString(type));
    this.known.set(type, result);
    return result;
  }

  signature(signature: ts.Signature, at: ts.Node): Signature {
    const where = signature.declaration && !isInLibrary(signature.declaration) ? signature.declaration : at;
    const parameters = signature.parameters.map((symbol) => {
      const node = symbol.valueDeclaration as ts.ParameterDeclaration | undefined;
      if (node?.dotDotDotToken) refuse(where, 'rest');
      const type = this.from(this.checker.getTypeOfSymbol(symbol), node && !isInLibrary(node) ? node : at);
      return node?.initializer || node?.questionToken || type === VOID ? optional(type) : type;
    });
    return { parameters, result: this.from(signature.getReturnType(), where) };
  }

  private argumentsOf(type: ts.Type): readonly ts.Type[] {
    const isReference = type.flags & Flags.Object && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    return isReference ? this.checker.getTypeArguments(type as ts.TypeReference) : [];
  }

  /** Whether it may mention a type parameter. */
  private isOpen(type: ts.Type, depth: number): boolean {
    if (type.flags & Flags.Instantiable || depth > DEEPEST) return true;
    const inner = [
      ...(type.aliasTypeArguments ?? []),
      ...(type.isUnionOrIntersection() ? type.types : this.argumentsOf(type)),
    ];
    if (inner.some((part) => this.isOpen(part, depth + 1))) return true;
    if (!(type.flags & Flags.Object) || type.aliasTypeArguments || this.argumentsOf(type).length > 0) return false;
    const isGeneric = (node: ts.Node): boolean => 'typeParameters' in node && !!node.typeParameters;
    return !!ts.findAncestor(type.symbol?.declarations?.[0], isGeneric);
  }

  private convert(type: ts.Type, at: ts.Node, depth: number): CType | undefined {
    const inner = (part: ts.Type): CType => this.from(part, at, depth);
    if (type.flags & Flags.NumberLike) return NUMBER;
    if (type.flags & Flags.BooleanLike) return BOOLEAN;
    if (type.flags & Flags.StringLike) return STRING;
    if (type.flags & (Flags.Void | Flags.Never)) return VOID;
    if (type.flags & (Flags.Null | Flags.Undefined)) return NOTHING;
    if (type.flags & Flags.Substitution) return inner((type as ts.SubstitutionType).baseType);
    if (type.isUnion()) return unite(type.types.map(inner));
    if (type.isIntersection()) {
      // A brand adds nothing to what it brands.
      const isBrand = (part: ts.Type): boolean => !!(part.flags & Flags.Object) && !this.checker.isArrayLikeType(part);
      const branded = type.types.find((part) => !isBrand(part));
      return branded ? required(inner(branded)) : this.object(type, at, depth);
    }
    // `Readonly<S>` and its like are taken for S. If that is wrong, the first value that flows between them shows it.
    const [argument, other] = type.aliasTypeArguments ?? [];
    const isDerived = type.flags & Flags.Conditional || (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped;
    if (isDerived && argument?.flags & Flags.Instantiable && !other) return inner(argument);
    if (type.flags & Flags.Object) return this.object(type, at, depth);
    if (type.flags & Flags.IndexedAccess) {
      const indexed = inner((type as ts.IndexedAccessType).objectType);
      if (indexed.kind === 'array') return indexed.element;
    }
    const constraint = this.checker.getBaseConstraintOfType(type);
    return this.lookUp(type) ?? (constraint && constraint !== type ? inner(constraint) : undefined);
  }

  private object(type: ts.Type, at: ts.Node, depth: number): CType | undefined {
    const { checker } = this;
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const count = checker.isArrayType(type) ? 1 : (type as ts.TupleTypeReference).target.elementFlags.length;
      const elements = this.argumentsOf(type)
        .slice(0, count)
        .map((part) => this.from(part, at, depth));
      const element = elements.every((part) => matches(part, elements[0])) ? unite(elements) : undefined;
      return element ? { kind: 'array', element: element === VOID ? NUMBER : element } : newRecord('Tuple');
    }
    const tag = type.getProperties().find(({ escapedName }) => String(escapedName).startsWith('__@toStringTag'));
    if (tag) return TYPED_ARRAYS.get(String((checker.getTypeOfSymbol(tag) as ts.LiteralType).value));
    const [signature, overload] = type.getCallSignatures();
    if (signature) return overload ? undefined : newFunctionType(() => this.signature(signature, at));
    const isNamed = type.symbol?.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class);
    if (isNamed && isInLibrary(type.symbol.declarations?.[0])) return undefined;
    const named = type.aliasTypeArguments?.length === 1 && !isNamed ? type.aliasTypeArguments[0] : type;
    return newRecord(
      [named.aliasSymbol?.name, named.symbol?.name].find((name) => name && !name.startsWith('__')) ?? ANONYMOUS,
    );
  }
}
