import { Button } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { IconSearch, IconWand } from '@tabler/icons-react';
import { memo, useEffect, useId, type ReactNode } from 'react';
import type { PageVersionFragment } from '../generated/operations.ts';
import { useSharing } from '../presence/PresenceContext.ts';
import { TeammateBlocks } from '../presence/TeammateBlocks.tsx';
import { useProject } from '../projects/ProjectContext.ts';
import { Bar } from '../shell/layout.tsx';
import { useShortcut } from '../shell/useShortcut.ts';
import { PageLabel } from '../site/PageLabel.tsx';
import { PagePicker } from '../site/PagePicker.tsx';
import { keyOf } from '../spreadsheet/keyOf.ts';
import { CorrectionBar } from '../teaching/CorrectionBar.tsx';
import type { ChosenCell } from '../teaching/useCorrecting.ts';
import { spanOfBlock } from '../view/blocks.ts';
import { BlockSelector } from '../view/BlockSelector.tsx';
import { PageView } from '../view/PageView.tsx';
import { RecordMarks, type Marking } from './RecordMarks.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { useRuleMaking } from './useRuleMaking.ts';
import { useSelection } from './useSelection.ts';

interface Props extends Omit<Marking, 'chosen'> {
  version: PageVersionFragment;
  ruleId: string | undefined;
  /** While there is one, what is selected is its right value, not a block to enclose. */
  correcting: ChosenCell | undefined;
  onCorrected: () => void;
  onShow: (shown: { ruleId?: string; pageId: string }) => void;
}

/** The workbench's page, and the ways to make a rule from it. */
export const PagePane = memo(function PagePane({
  version,
  ruleId,
  correcting,
  onCorrected,
  onShow,
  ...marking
}: Props): ReactNode {
  const { canEdit } = useProject();
  const [picking, picker] = useDisclosure();
  const selection = useSelection(correcting?.record.span);
  const making = useRuleMaking(version, selection, (madeId) =>
    onShow({ ruleId: madeId, pageId: version.page.id }),
  );
  const span = selection.block && spanOfBlock(selection.block);
  useSharing({
    block: span && { versionId: version.id, ...span },
    cell: correcting && keyOf(correcting.record, correcting.slot.id),
  });
  useDidUpdate(() => selection.select(undefined), [correcting]);
  // The right value is chosen in the page, so the keys go there, and afterwards back to the cell.
  const regionId = useId();
  useEffect(() => {
    if (!correcting) return;
    const cell = document.activeElement;
    document.getElementById(regionId)?.focus();
    return () => {
      const isFree = document.activeElement === document.body || document.activeElement?.id === regionId;
      if (isFree && cell instanceof HTMLElement) cell.focus({ preventScroll: true });
    };
  }, [correcting, regionId]);
  useShortcut(
    'mod+C',
    selection.block && !correcting && !making.busy ? making.encloseSelection.run : undefined,
  );

  return (
    <>
      <Bar>
        <PageLabel page={version.page} />
        <Button size="xs" variant="default" leftSection={<IconSearch size={15} />} onClick={picker.open}>
          Another page
        </Button>
        {canEdit && (
          <Button
            size="xs"
            variant="light"
            leftSection={<IconWand size={15} />}
            disabled={making.busy}
            loading={making.discover.pending}
            onClick={() => making.discover.run()}
          >
            Find lists for me
          </Button>
        )}
      </Bar>
      <PageView id={regionId} version={version} onKeyDown={canEdit ? selection.onKeyDown : undefined}>
        {(shown) => (
          <RecordMarks {...marking} shown={shown} versionId={version.id} chosen={correcting?.record}>
            <TeammateBlocks page={shown.page} versionId={version.id} />
            {canEdit && <BlockSelector shown={shown} block={selection.block} onSelect={selection.select} />}
          </RecordMarks>
        )}
      </PageView>
      {correcting ? (
        <CorrectionBar cell={correcting} block={selection.block} onClose={onCorrected} />
      ) : (
        canEdit && <SelectionBar selection={selection} making={making} />
      )}
      {picking && (
        <PagePicker
          title="Show another page"
          onClose={picker.close}
          onPick={(page) => onShow({ ruleId, pageId: page.id })}
        />
      )}
    </>
  );
});
