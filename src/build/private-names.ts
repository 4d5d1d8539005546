import ts from 'typescript';

/**
 * Writes `private name` as `#name`, which the minifier may shorten. It leaves alone the members
 * that a decorator or a constructor's parameter makes, and any that is used but as `this.name`.
 */
export function withPrivateNames(code: string): string {
  const nodes = allWithin(ts.createSourceFile('', code, ts.ScriptTarget.Latest, true));
  const edits = nodes.filter(ts.isClassElement).flatMap((member) => {
    const modifiers = (ts.canHaveModifiers(member) && member.modifiers) || [];
    const keyword = modifiers.find(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword);
    const { name } = member;
    if (!keyword || !name || modifiers.some(ts.isDecorator)) return [];
    const uses = allWithin(member.parent).filter((node) => isPropertyNamed(node, name.getText()));
    if (!uses.every(isReadFromThis)) return [];
    return [
      { start: keyword.getStart(), end: keyword.end, text: '' },
      ...[name, ...uses].map((node) => ({
        start: node.getStart(),
        end: node.getStart(),
        text: '#',
      })),
    ];
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end),
      code,
    );
}

function allWithin(root: ts.Node): ts.Node[] {
  return root.getChildren().flatMap((child) => [child, ...allWithin(child)]);
}

/** As in `thing.name` or `const { name } = thing`. */
function isPropertyNamed(node: ts.Node, name: string): boolean {
  const { parent } = node;
  if (!ts.isIdentifier(node) || node.text !== name) return false;
  return ts.isPropertyAccessExpression(parent) ? parent.name === node : ts.isBindingElement(parent);
}

function isReadFromThis({ parent }: ts.Node): boolean {
  return (
    ts.isPropertyAccessExpression(parent) && parent.expression.kind === ts.SyntaxKind.ThisKeyword
  );
}
