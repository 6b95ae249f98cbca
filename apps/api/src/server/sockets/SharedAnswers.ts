import { execute, type ExecutionArgs } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from '../../workspace/graphql/Context.ts';
import { showResult } from '../operations/showError.ts';

/** How long an answer is shared. It shows the current state, so a subscriber who gets the event later needs a new one. */
const FRESH_MS = 1000;

export interface Subscriber {
  args: ExecutionArgs;
  context: Context;
  question: string;
}

interface Answer {
  json: string;
  /** A resolver read who is asking, so the answer cannot be shared with other users. */
  personal: boolean;
}

/** Executes and serialises an event once for all who asked the same thing and may see the same thing. */
export class SharedAnswers {
  readonly #answers = new WeakMap<object, Map<string, Promise<Answer>>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  async answer(event: unknown, subscriber: Subscriber): Promise<string> {
    if (typeof event !== 'object' || !event) return (await this.#execute(event, subscriber)).json;
    const { question, context } = subscriber;
    const forAll = await this.#once(event, question, subscriber);
    if (!forAll.personal) return forAll.json;
    return (await this.#once(event, `${context.user?.tokenId} ${question}`, subscriber)).json;
  }

  #once(event: object, key: string, subscriber: Subscriber): Promise<Answer> {
    let answers = this.#answers.get(event);
    if (!answers) {
      this.#answers.set(event, (answers = new Map()));
      setTimeout(() => this.#answers.delete(event), FRESH_MS).unref();
    }
    let answer = answers.get(key);
    if (!answer) answers.set(key, (answer = this.#execute(event, subscriber)));
    return answer;
  }

  async #execute(event: unknown, { args, context }: Subscriber): Promise<Answer> {
    let personal = false;
    const contextValue: Context = {
      ...context,
      get user() {
        personal = true;
        return context.user;
      },
    };
    const result = await execute({ ...args, rootValue: event, contextValue });
    return { json: JSON.stringify(showResult(result, this.#log)), personal };
  }
}
