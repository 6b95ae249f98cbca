// What a page declares for machines, as things with types and properties.

export { declaredBy, type Declared } from './declaredBy.ts';
export { isJsonObject, type JsonObject } from './jsonThing.ts';
export { jsonIn, scriptThings } from './scriptThings.ts';
export { isThing, literalsAt, localName, valuesAt } from './Thing.ts';
export type { Listed, Literal, Origin, Syntax, Thing, Value } from './Thing.ts';
