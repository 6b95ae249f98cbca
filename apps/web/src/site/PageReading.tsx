import { Badge, Button, Spoiler, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { PageReadingDocument, type PageReadingQuery } from '../generated/operations.ts';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import type { Span } from '../view/sourceMap.ts';
import classes from './PageReading.module.css';

type Field = NonNullable<PageReadingQuery['page']>['reading']['fields'][number];

interface Props {
  pageId: string;
  /** Points a value out on the page. */
  onShow: (span: Span) => void;
}

/** About five lines. A longer value opens on a click. */
const FOLDED_HEIGHT = 105;

/** What is read from a page with no rule. */
export function PageReading({ pageId, onShow }: Props): ReactNode {
  const { data, error } = useLiveQuery(PageReadingDocument, { pageId }, useRevision('pages'));
  if (data && !data.page) return null;
  const reading = data?.page?.reading;
  return (
    <section aria-label="Read from this page" className={classes.reading}>
      <Bar thin tinted>
        <Title order={2} fz="sm">
          Read from this page
        </Title>
        {reading && <Badge variant="light">{reading.kind}</Badge>}
      </Bar>
      {reading ? (
        <div className={classes.fields} role="group" aria-label="Its columns" tabIndex={0}>
          <Table layout="fixed" verticalSpacing={4} horizontalSpacing="sm">
            <Table.Tbody>
              {/* The Markdown says all that the text does. */}
              {reading.fields.map(
                (field) =>
                  field.name !== 'text' && <FieldRow key={field.name} field={field} onShow={onShow} />,
              )}
            </Table.Tbody>
          </Table>
        </div>
      ) : (
        <Pending error={error} />
      )}
    </section>
  );
}

function FieldRow({
  field: { name, value, currency, flag, span },
  onShow,
}: Pick<Props, 'onShow'> & { field: Field }): ReactNode {
  return (
    <Table.Tr>
      <Table.Th scope="row" w={130}>
        {name}
      </Table.Th>
      <Table.Td>
        <Spoiler
          maxHeight={FOLDED_HEIGHT}
          showLabel="More"
          hideLabel="Less"
          className={classes.value}
          styles={{ control: { fontSize: 'inherit' } }}
        >
          {textOf(value)} {currency}
        </Spoiler>
        {flag && (
          <Text size="xs" c="orange">
            {flag}
          </Text>
        )}
      </Table.Td>
      <Table.Td w={76}>
        {span && (
          <Button
            size="compact-xs"
            variant="subtle"
            aria-label={`Show the ${name} on the page`}
            onClick={() => onShow({ ...span })}
          >
            Show
          </Button>
        )}
      </Table.Td>
    </Table.Tr>
  );
}

/** Each item of a list has a line, on which a variant's parts stand side by side. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  if (typeof value !== 'object') return String(value);
  return Object.values(value ?? {})
    .filter((part) => part !== null)
    .join(' · ');
}
