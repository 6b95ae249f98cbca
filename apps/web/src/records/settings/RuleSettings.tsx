import {
  Button,
  Checkbox,
  Modal,
  MultiSelect,
  NativeSelect,
  Pill,
  Group,
  Input,
  TextInput,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import { RuleSettingsDocument, type RuleSettingsFragment } from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Form } from '../../shell/Form.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { titleOf } from '../../shell/wording.ts';
import { TopicPicker } from '../../tree/TopicPicker.tsx';
import { settingsOf, useSaveSettings, type Settings } from './useSaveSettings.ts';

/** Which pages a rule is run on, what tells its records apart, and which link it follows. */
export function RuleSettings({ ruleId, onClose }: { ruleId: string; onClose: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const { data, error } = useLiveQuery(RuleSettingsDocument, { projectId, ruleId }, useRevision('rules'));
  const detailRules =
    data?.project?.rules.filter(({ id, readsDetailPages }) => readsDetailPages && id !== ruleId) ?? [];
  return (
    <Modal opened onClose={onClose} title="Rule settings" size="lg">
      {data?.rule ? (
        <SettingsForm rule={data.rule} detailRules={detailRules} onSaved={onClose} />
      ) : (
        <Pending error={error} />
      )}
    </Modal>
  );
}

interface Props {
  rule: RuleSettingsFragment;
  detailRules: { id: string; name: string }[];
  onSaved: () => void;
}

function SettingsForm({ rule, detailRules, onSaved }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Settings>>({});
  const [isPicking, setIsPicking] = useState(false);
  const settings = { ...settingsOf(rule), ...typed };
  const saveSettings = useSaveSettings(rule);
  const save = useAction(async () => {
    await saveSettings(settings);
    onSaved();
  });
  const bound = (
    name: 'urlPattern' | 'locale' | 'linkSlotId' | 'detailRuleId',
  ): { value: string; onChange: (event: { currentTarget: { value: string } }) => void } => ({
    value: settings[name],
    onChange: ({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value }),
  });
  const columns = rule.slots
    .filter(({ selected }) => selected)
    .map(({ id, name, suggestedName, type, suggestedType }, index) => ({
      option: { value: id, label: name ?? suggestedName ?? `column ${index + 1}` },
      isLink: type === 'URL' || suggestedType === 'URL',
    }));
  const links = columns.filter(({ isLink }) => isLink).map(({ option }) => option);

  return (
    <>
      <Form action={save}>
        <TextInput
          label="Only pages at"
          description="A path or a whole address, where * is any text."
          placeholder="/books/*"
          {...bound('urlPattern')}
        />
        <Input.Wrapper label="Only pages under" labelElement="div">
          <Group gap="xs">
            {settings.topic && (
              <Pill
                withRemoveButton
                removeButtonProps={{ 'aria-label': 'Any topic', 'aria-hidden': false, tabIndex: 0 }}
                onRemove={() => setTyped({ ...typed, topic: null })}
              >
                {titleOf(settings.topic)}
              </Pill>
            )}
            <Button size="xs" variant="default" onClick={() => setIsPicking(true)}>
              Choose a topic
            </Button>
          </Group>
        </Input.Wrapper>
        <MultiSelect
          label={rule.recordKey.suggested && !typed.keySlotIds ? 'Key (suggested)' : 'Key'}
          description="What tells a record apart from one crawl to the next. With none, it is its page and its place there."
          data={columns.map(({ option }) => option)}
          value={settings.keySlotIds}
          onChange={(keySlotIds) => setTyped({ ...typed, keySlotIds })}
        />
        {!rule.readsDetailPages && !settings.linkSlotId && (
          <Checkbox
            label="One row for each thing"
            description="However many pages list it. Without this, each listing is a row."
            checked={settings.distinct}
            onChange={({ currentTarget }) => setTyped({ ...typed, distinct: currentTarget.checked })}
          />
        )}
        <Group grow align="end">
          <NativeSelect
            label="Follow the link in"
            description={links.length === 0 && 'No kept column holds links.'}
            data={[{ value: '', label: 'No column' }, ...links]}
            {...bound('linkSlotId')}
          />
          <NativeSelect
            label="And add what this rule reads there"
            disabled={!settings.linkSlotId}
            required
            data={[
              {
                value: '',
                label: detailRules.length > 0 ? 'Choose a rule' : 'No rule reads a detail page yet',
              },
              ...detailRules.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            {...bound('detailRuleId')}
          />
        </Group>
        <TextInput
          label="Locale of numbers and dates"
          description="A language tag, such as en-GB. With none, it is each page’s own."
          {...bound('locale')}
        />
        <Button type="submit" loading={save.pending}>
          Save and run
        </Button>
      </Form>
      {isPicking && (
        <TopicPicker
          title="Keep the rule to a topic"
          onPick={(topic) => setTyped({ ...typed, topic })}
          onClose={() => setIsPicking(false)}
        />
      )}
    </>
  );
}
