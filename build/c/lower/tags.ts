// A template with a tag from `templateTag` becomes a call for each of its pieces.
import ts from 'typescript';
import { argumentsFor, present } from '../check/flow.ts';
import { constantNamed, constantOf } from '../check/names.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import { call, constant, NO_STEP, sequence, type Expr } from '../ir.ts';
import { STRING } from '../types.ts';

function tagOf(reader: Reader, node: ts.Expression): Record<string, unknown> | undefined {
  const value = constantNamed(reader, node)?.value;
  return (value ??
    (ts.isPropertyAccessExpression(node) ? tagOf(reader, node.expression)?.[node.name.text] : undefined)) as undefined;
}

export function readTemplate(reader: Reader, node: ts.TaggedTemplateExpression, isUsed: boolean): Expr {
  const tag = tagOf(reader, node.tag);
  const isOurs = reader.unit.sourceOf(tag)?.node.getSourceFile().fileName.endsWith('/machine/intrinsics.ts');
  const { addString, addNumber, result } = (isOurs && tag) || {};
  const add = (value: Expr): Expr => {
    const source = reader.unit.sourceOf(value.type === STRING ? addString : addNumber) ?? refuse(node, 'template');
    const fn = reader.unit.copyOf(source);
    return call(
      fn,
      argumentsFor(
        fn.parameters.map(({ type }) => type),
        [value],
        node,
      ),
    );
  };
  const addText = (text: string): Expr[] => (text === '' ? [] : [add(constant(text, STRING))]);
  if (!addString) refuse(node, 'template');
  const { template } = node;
  const spans = ts.isTemplateExpression(template) ? template.templateSpans : [];
  // All values are evaluated before the tag runs.
  const steps: Expr[] = [];
  const values = spans.map(({ expression }) => reader.fn.hold(present(reader.value(expression), expression), steps));
  steps.push(...addText(ts.isTemplateExpression(template) ? template.head.text : template.text));
  spans.forEach(({ literal }, i) => steps.push(add(values[i]), ...addText(literal.text)));
  return sequence(steps, isUsed ? constantOf(reader, result, node, node) : NO_STEP);
}
