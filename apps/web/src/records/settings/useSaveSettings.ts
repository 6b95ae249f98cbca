import { THROWING, useEdit } from '../../changes/useEdit.ts';
import {
  FollowLinkDocument,
  NarrowRuleDocument,
  RunRuleDocument,
  SetRecordKeyDocument,
  SetRuleLocaleDocument,
  type PageNameFragment,
  type RuleSettingsFragment,
} from '../../generated/operations.ts';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { showError } from '../../shell/notices.tsx';

export interface Settings {
  urlPattern: string;
  topic: PageNameFragment | null;
  keySlotIds: string[];
  linkSlotId: string;
  detailRuleId: string;
  locale: string;
}

export function settingsOf({
  urlPattern,
  topicPage,
  recordKey,
  linkSlot,
  detailRule,
  locale,
}: RuleSettingsFragment): Settings {
  return {
    urlPattern: urlPattern ?? '',
    topic: topicPage,
    keySlotIds: recordKey.slots.map(({ id }) => id),
    linkSlotId: linkSlot?.id ?? '',
    detailRuleId: detailRule?.id ?? '',
    locale: locale ?? '',
  };
}

/** Makes an edit for each setting that differs from the rule's, and starts a run. A refusal is thrown. */
export function useSaveSettings(rule: RuleSettingsFragment): (settings: Settings) => Promise<void> {
  const [edit, runJob] = [useEdit(), useRunJob()];
  const [ruleId, stored] = [rule.id, settingsOf(rule)];
  return async (settings) => {
    const { urlPattern, topic, keySlotIds, linkSlotId, detailRuleId, locale } = settings;
    const differs = (...names: (keyof Settings)[]): boolean =>
      names.some((name) => JSON.stringify(settings[name]) !== JSON.stringify(stored[name]));
    if (differs('urlPattern', 'topic'))
      await edit(NarrowRuleDocument, { ruleId, urlPattern, topicPageId: topic?.id }, THROWING);
    if (differs('keySlotIds')) await edit(SetRecordKeyDocument, { ruleId, slotIds: keySlotIds }, THROWING);
    if (differs('locale'))
      await edit(SetRuleLocaleDocument, { ruleId, locale: locale.trim() || null }, THROWING);
    if (differs('linkSlotId', 'detailRuleId')) {
      await edit(
        FollowLinkDocument,
        linkSlotId ? { ruleId, linkSlotId, detailRuleId } : { ruleId },
        THROWING,
      );
    }
    runJob(RunRuleDocument, { ruleId, scope: 'ALL_PAGES' }).catch(showError);
  };
}
