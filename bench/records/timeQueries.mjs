import { secondsOf, spread } from '../support/figures.mjs';

const REQUESTS = 20;
const PAGE = 'nodes { id values topicPath page { url } } pageInfo { endCursor }';

/** Times a page of 100 over HTTP, one request at a time, with other values in each. */
export async function timeQueries(owner, { projectId, ruleId }, count) {
  const records = async (args, selection = PAGE) =>
    (await owner.read('rule', ruleId, `records(first: 100, ${args}) { ${selection} }`)).records;
  const page = async (args) => {
    if ((await records(args)).nodes.length === 0) throw new Error(`Nothing matches ${args}.`);
  };
  const byPrice = 'orderBy: { slot: "price" }';
  const cheap = (turn) => `where: { slot: "price", lt: ${20 + turn} }`;
  const deep = [
    (
      await records(
        `${byPrice}, skip: ${Math.min(0.9 * count, count - 100 * (REQUESTS + 2))}`,
        'pageInfo { endCursor }',
      )
    ).pageInfo.endCursor,
  ];
  while (deep.length <= REQUESTS)
    deep.push(
      (await records(`${byPrice}, after: "${deep.at(-1)}"`, 'pageInfo { endCursor }')).pageInfo.endCursor,
    );
  const { pages } = await owner.read(
    'project',
    projectId,
    'pages(search: "Shelf 1", first: 20) { nodes { id title } }',
  );
  const shelves = pages.nodes.filter(({ title }) => title.startsWith('Shelf'));
  const typed = async (query) => {
    const { errors } = await owner.send(query, {}, `/projects/${projectId}/graphql`);
    if (errors) throw new Error(errors[0].message);
  };

  const requests = {
    'nothing but the rule’s id': () => owner.read('rule', ruleId, 'id'),
    'a price range, by title': (turn) => page(`${cheap(turn)}, orderBy: { slot: "title" }`),
    'one maker in 500, by price': (turn) => page(`where: { slot: "maker", eq: "Maker ${turn}" }, ${byPrice}`),
    'two ranges, by date': (turn) =>
      page(
        `where: [{ slot: "price", lt: ${20 + turn} }, { slot: "stock", gt: 1900 }], orderBy: { slot: "added", descending: true }`,
      ),
    'one topic in 20, by price': (turn) =>
      page(`topicPageId: "${shelves[turn % shelves.length].id}", ${byPrice}`),
    'a deep page, by cursor': (turn) => page(`${byPrice}, after: "${deep[turn]}"`),
    'the typed endpoint, a range by title': (turn) =>
      typed(
        `{ products(where: { price: { lt: ${20 + turn} } }, orderBy: { title: ASC }) { title price topic } }`,
      ),
    'a search for common words': () => page(`search: "salt river", ${byPrice}`),
    'a search that finds nothing': (turn) => records(`search: "absent${turn}"`),
    'a deep page, by skip': (turn) => page(`${byPrice}, skip: ${Math.floor(count * (0.5 + turn / 100))}`),
    'the count and histograms of a range': (turn) =>
      records(cheap(turn), 'totalCount profiles { fill bars { share } }'),
  };
  for (const [name, request] of Object.entries(requests)) {
    await request(REQUESTS);
    const times = [];
    for (let turn = 0; turn < REQUESTS; turn++) {
      times.push(1000 * (await secondsOf(() => request(turn))));
    }
    console.log(`${name}: ${spread(times)}`);
  }
}
