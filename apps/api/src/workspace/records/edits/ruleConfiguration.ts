import { z } from 'zod';
import type { Edit, State } from '../../changes/Edit.ts';
import { ruleLocale } from '../../rules/slotTyping.ts';
import { statusOf } from '../../rules/storedRules.ts';
import { ruleDistinct, ruleFollowing, ruleKey, rulePages } from './ruleSettings.ts';

const STATE = z.object({
  ruleId: z.string(),
  pages: rulePages.state.optional(),
  key: ruleKey.state.optional(),
  distinct: ruleDistinct.state.optional(),
  following: ruleFollowing.state.optional(),
  locale: ruleLocale.state.optional(),
});

/** Several of a rule's settings as one change, which is made and undone whole or not at all. */
export const ruleConfiguration: Edit<z.infer<typeof STATE>> = {
  name: 'ruleConfiguration',
  state: STATE,
  session: ({ ruleId }) => ruleId,
  subjects: ({ pages, key, distinct, following, locale }) => [
    ...(pages ? rulePages.subjects(pages) : []),
    ...(key ? ruleKey.subjects(key) : []),
    ...(distinct ? ruleDistinct.subjects(distinct) : []),
    ...(following ? ruleFollowing.subjects(following) : []),
    ...(locale ? ruleLocale.subjects(locale) : []),
  ],
  describe: () => ({ type: 'RuleConfigured', description: 'changed a rule’s settings' }),
  prepare: (actor, after) => async (transaction) => {
    /** Answers with the setting as it was. */
    const set = async <S extends State>(edit: Edit<S>, wanted: S | undefined): Promise<S | undefined> => {
      if (!wanted) return undefined;
      const write = await edit.prepare(actor, wanted);
      return (await write(transaction)).before;
    };
    const before = {
      ruleId: after.ruleId,
      pages: await set(rulePages, after.pages),
      key: await set(ruleKey, after.key),
      distinct: await set(ruleDistinct, after.distinct),
      following: await set(ruleFollowing, after.following),
      locale: await set(ruleLocale, after.locale),
    };
    return { before, after, reliesOn: [statusOf(after.ruleId)] };
  },
};
