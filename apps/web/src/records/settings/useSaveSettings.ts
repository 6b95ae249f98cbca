import { useEdit } from '../../changes/useEdit.ts';
import { useFormEdit } from '../../changes/useFormEdit.ts';
import {
  ConfigureRuleDocument,
  RunRuleDocument,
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
  distinct: boolean;
}

export function settingsOf({
  urlPattern,
  topicPage,
  recordKey,
  linkSlot,
  detailRule,
  locale,
  distinct,
}: RuleSettingsFragment): Settings {
  return {
    urlPattern: urlPattern ?? '',
    topic: topicPage,
    keySlotIds: recordKey.slots.map(({ id }) => id),
    linkSlotId: linkSlot?.id ?? '',
    detailRuleId: detailRule?.id ?? '',
    locale: locale ?? '',
    distinct,
  };
}

/** Saves the settings that differ from the rule's as one edit, and starts a run. A refusal is thrown. */
export function useSaveSettings(rule: RuleSettingsFragment): (settings: Settings) => Promise<void> {
  const [edit, runJob] = [useEdit(), useRunJob()];
  const formEdit = useFormEdit();
  const [ruleId, stored] = [rule.id, settingsOf(rule)];
  return async (settings) => {
    const { urlPattern, topic, keySlotIds, linkSlotId, detailRuleId, locale, distinct } = settings;
    const differs = (...names: (keyof Settings)[]): boolean =>
      names.some((name) => JSON.stringify(settings[name]) !== JSON.stringify(stored[name]));
    const changed = {
      ...(differs('urlPattern', 'topic') && { urlPattern, topicPageId: topic?.id }),
      ...(differs('keySlotIds') && { keySlotIds }),
      ...(differs('distinct') && { distinct }),
      ...(differs('locale') && { locale: locale.trim() || null }),
      ...(differs('linkSlotId', 'detailRuleId') &&
        (linkSlotId ? { linkSlotId, detailRuleId } : { linkSlotId: null })),
    };
    if (Object.keys(changed).length > 0)
      await edit(
        ConfigureRuleDocument,
        { ruleId, ...changed },
        { ...formEdit, what: 'Changing a rule’s settings' },
      );
    runJob(RunRuleDocument, { ruleId, scope: 'ALL_PAGES' }).catch(showError);
  };
}
