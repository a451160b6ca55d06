// Writes one function: its signature and locals by us, and its body by ts2c.
import ts from 'typescript';
import type { Fn, Variable } from '../ir.ts';
import { required, VOID, type RecordType } from '../types.ts';
import { declare, innerRecord, type Layout } from './layout.ts';
import { lineOf, PlainFunction, type Output } from './plain.ts';
import { type Line, writeBody } from './ts2c.ts';

export interface WrittenFunction {
  /** Without `static`. */
  readonly prototype: string;
  readonly comment: string;
  /** Where it starts in its source. The body follows the prototype on that line. */
  readonly line: number;
  readonly body: string;
}

/** Whether the sample has every field that the struct has, so that one move copies no more than it should. */
function hasOnly(sample: unknown, record: RecordType, layout: Layout): boolean {
  return layout.fieldsOf(record).every((field) => {
    const value = (sample as Record<string, unknown>)[field.name];
    const inner = innerRecord(field);
    return value !== undefined && (!inner || hasOnly(Array.isArray(value) ? value[0] : value, inner, layout));
  });
}

/** Adds a `#line` wherever C's own count would differ from the source's. */
function numbered(lines: readonly Line[], first: number): string {
  let [counted, source] = [first, first];
  const texts = lines.map(({ text, line }) => {
    const isMisplaced = counted !== (source = line ?? source) && !/^\s*([{}]|else)$/.test(text);
    counted = (isMisplaced ? source : counted) + 1;
    return isMisplaced ? `#line ${source}\n${text}` : text;
  });
  return texts.join('\n');
}

export function writeFunction(fn: Fn, output: Output): WrittenFunction {
  const { layout } = output;
  const plain = new PlainFunction(output, fn.at);
  const taken = [fn.outer, fn.self, ...fn.parameters].filter((variable) => variable !== undefined);
  const names = taken.map((variable) => plain.nameOf(variable));
  const declaration = (variable: Variable): string => declare(layout.of(variable.type), plain.nameOf(variable));
  const unused = (variable: Variable): string => (plain.read.has(variable) ? '' : ' UNUSED');
  const [line, lines] = [lineOf(fn.at), plain.lines(fn.body)];
  if (fn.result === VOID && /^\S*return;$/.test(lines.at(-1) ?? '')) lines.pop();
  // The checker has shown that the end cannot be reached, but the C compiler cannot see that a switch is exhaustive.
  if (fn.result !== VOID && !/^\S*return /.test(lines.at(-1) ?? '')) lines.push(`js_stop(HERE(${line}));`);
  const isOneMove = fn.copies && layout.isFlat(fn.copies.type) && hasOnly(fn.copies.sample, fn.copies.type, layout);
  const body = isOneMove ? [{ text: `    *${names[0]} = *${names[1]};` }] : writeBody(lines.join('\n'), plain.pieces);
  const locals = [...plain.mentioned]
    .filter((variable) => !isOneMove && !taken.includes(variable))
    .map((variable) => {
      let start = required(variable.type).kind === 'array' ? '{0}' : '0';
      if (variable === fn.frame) start = `&(${layout.structName(variable.type as RecordType)}){0}`;
      return `${declaration(variable)}${unused(variable)} = ${start};`;
    });
  const stack = fn.stack === 'checks' ? [`CHECK_STACK(HERE(${line}));`] : fn.stack ? ['MEASURE_STACK();'] : [];
  const parameters = taken.map((variable) => declaration(variable) + unused(variable));
  const comments = ts.isFunctionLike(fn.at) ? ts.getJSDocCommentsAndTags(fn.at) : [];
  return {
    prototype: `${declare(layout.of(fn.result), output.useFunction(fn))}(${parameters.join(', ') || 'void'})`,
    // C would warn of what looks like a comment or a trigraph within a comment.
    comment: comments
      .map(
        (doc) =>
          `/**${doc
            .getText()
            .slice(3, -2)
            .replace(/\/\*|\?\?|\/$/g, (text) => `${text[0]} ${text.slice(1)}`)}*/\n`,
      )
      .join(''),
    line,
    body: numbered([{ text: ['{', ...stack, ...locals].join(' ') }, ...body, { text: '}' }], line),
  };
}
