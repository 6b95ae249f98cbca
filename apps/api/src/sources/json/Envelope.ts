import { isObject, type Json } from './Json.ts';

const MAX_DEPTH = 4;

/** A value that stands beside a list. */
export interface Fact {
  key: string;
  /** The plain names of the objects around it, and then its own. */
  path: string;
  value: Json;
}

/** A name in lower case, without its punctuation. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

/** What a reply says about its list, and the parameters that it was asked for with. Names are matched as plain ones. */
export class Envelope {
  readonly facts: Fact[];
  readonly #query: URLSearchParams;

  constructor(json: Json, url: string) {
    this.facts = factsOf(json, '', 0);
    this.#query = new URL(url).searchParams;
  }

  fact(path: RegExp): Fact | undefined {
    return this.facts.findLast((fact) => path.test(fact.path));
  }

  number(path: RegExp): number | undefined {
    return this.facts
      .filter((fact) => path.test(fact.path))
      .map(({ value }) => wholeNumber(value))
      .find((own) => own !== undefined);
  }

  parameter(name: RegExp): string | undefined {
    return [...this.#query.keys()].find((key) => name.test(plainName(key)));
  }

  /** A number by which the list is paged: as it was asked for, or else as the reply tells it. */
  counter(name: RegExp): { name: string; value: number; isAsked: boolean } | undefined {
    const asked = this.parameter(name);
    const value = asked === undefined ? undefined : wholeNumber(this.#query.get(asked));
    if (asked && value !== undefined) return { name: asked, value, isAsked: true };
    const told = this.facts.find(
      (fact) => name.test(plainName(fact.key)) && wholeNumber(fact.value) !== undefined,
    );
    return (
      told && {
        name: told.key.replace(/^current_?page$/i, 'page'),
        value: Number(told.value),
        isAsked: false,
      }
    );
  }
}

function wholeNumber(value: Json): number | undefined {
  return /^\d+$/.test(String(value)) ? Number(value) : undefined;
}

function factsOf(json: Json, above: string, depth: number): Fact[] {
  if (!isObject(json) || depth === MAX_DEPTH) return [];
  return Object.entries(json).flatMap(([key, value]) => {
    const path = above + plainName(key);
    if (Array.isArray(value)) return [];
    return isObject(value) ? factsOf(value, path, depth + 1) : { key, path, value };
  });
}
