import { Button, Input, Radio, Slider, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { HierarchyFragment, HierarchyMethod } from '../generated/operations.ts';
import { METHODS } from './methods.ts';

/** The value of λ and of γ that the hierarchy paper found best. */
const PAPER_WEIGHT = 0.5;

export interface InferSettings {
  method: HierarchyMethod;
  lambda?: number;
  gamma?: number;
}

interface Props {
  last: HierarchyFragment | undefined;
  onSubmit: (settings: InferSettings) => void;
}

export function InferForm({ last, onSubmit }: Props): ReactNode {
  const [method, setMethod] = useState(last?.method ?? 'AUTO');
  const [lambda, setLambda] = useState(last?.lambda ?? PAPER_WEIGHT);
  const [gamma, setGamma] = useState(last?.gamma ?? PAPER_WEIGHT);
  const usesGamma = method === 'SPS_REF';
  const usesLambda = usesGamma || method === 'SPS';

  return (
    <Stack>
      <Stack gap="sm" role="radiogroup" aria-label="Method">
        {METHODS.map(({ method: choice, ...words }) => (
          <Radio
            key={choice}
            name="method"
            checked={choice === method}
            onChange={() => setMethod(choice)}
            {...words}
          />
        ))}
      </Stack>
      {usesLambda && (
        <Weight
          label="What makes pages alike (λ)"
          description="0 is their addresses only, and 1 their words only."
          value={lambda}
          onChange={setLambda}
        />
      )}
      {usesGamma && (
        <Weight
          label="What makes a good parent (γ)"
          description="0 is its other children only, and 1 the way to it only."
          value={gamma}
          onChange={setGamma}
        />
      )}
      <Text size="sm" c="dimmed">
        Pages that a person has placed stay where they are.
      </Text>
      <Button
        onClick={() => onSubmit({ method, ...(usesLambda && { lambda }), ...(usesGamma && { gamma }) })}
      >
        Build the tree
      </Button>
    </Stack>
  );
}

interface WeightProps {
  label: string;
  description: string;
  value: number;
  onChange: (value: number) => void;
}

function Weight({ label, description, value, onChange }: WeightProps): ReactNode {
  return (
    <Input.Wrapper label={`${label}: ${value}`} labelElement="div" description={description}>
      <Slider
        mt={6}
        min={0}
        max={1}
        step={0.05}
        label={null}
        thumbLabel={label}
        value={value}
        onChange={onChange}
      />
    </Input.Wrapper>
  );
}
