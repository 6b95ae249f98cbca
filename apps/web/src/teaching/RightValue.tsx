import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { ValueInput } from '../generated/operations.ts';
import { blockOf, elementsOf, rangeOf, spanOfBlock, type Block } from '../view/blocks.ts';

interface Props {
  block: Block;
  /** In a column of lists, each element of the block is a value of its own. */
  isList: boolean;
  pending: boolean;
  onSubmit: (values: ValueInput[]) => void;
}

/** Offers what is selected in the page as a cell's value. Its text can be cut down first. */
export function RightValue({ block, isList, pending, onSubmit }: Props): ReactNode {
  const whole = rangeOf(block).toString().replace(/\s+/g, ' ').trim();
  const [text, setText] = useState(whole);
  const spans = (isList ? elementsOf(block).map(blockOf) : [block]).flatMap(
    (part) => spanOfBlock(part) ?? [],
  );

  return (
    <Group
      component="form"
      flex={1}
      gap={8}
      wrap="nowrap"
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) onSubmit(spans.map((span) => (text === whole ? span : { ...span, text })));
      }}
    >
      {spans.length > 1 ? (
        <Text size="sm" flex={1}>
          {spans.length} values are selected.
        </Text>
      ) : (
        <>
          <Text size="sm">Trim it if need be:</Text>
          <TextInput
            size="xs"
            flex={1}
            aria-label="The right value"
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
          />
        </>
      )}
      <Button type="submit" size="xs" loading={pending}>
        Use this
      </Button>
    </Group>
  );
}
