import path from 'node:path';

/** An ESLint rule that holds the `ORDERS` of eslint.config.js, for values and types alike. */
export function importOrder(source, orders) {
  /** What is wrong with an import of one file by another, if anything. */
  function faultOf(importer, imported) {
    const [from, to] = [importer, imported].map((file) => path.relative(source, file).split(path.sep));
    const depth = from.findIndex((name, index) => name !== to[index]);
    const folder = from.slice(0, depth).join('/');
    const order = orders[folder];
    if (!order) return;
    const rankOf = (part) => order.findIndex((parts) => [parts].flat().includes(part));
    const [own, other] = [from, to].map((names) =>
      names.length === depth + 1 && rankOf(names[depth]) < 0 ? '.' : names[depth],
    );
    if (own === other) return;
    const unplaced = [own, other].find((part) => rankOf(part) < 0);
    if (unplaced) return `Give "${unplaced}" a place in the order of src/${folder}: see eslint.config.js.`;
    if (rankOf(other) >= rankOf(own))
      return `"${own}" may not import "${other}". From the ground up, src/${folder} is: ${order.join(' < ')}.`;
  }

  return {
    create: (context) => ({
      // Imports, re-exports, `import()` of a value or of a type, and `declare module`.
      'Literal.source, TSModuleDeclaration > Literal.id'(node) {
        if (!String(node.value).startsWith('.')) return;
        const message = faultOf(context.filename, path.resolve(context.filename, '..', node.value));
        if (message) context.report({ node, message });
      },
    }),
  };
}
