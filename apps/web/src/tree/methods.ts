import type { HierarchyMethod } from '../generated/operations.ts';

export const METHODS: { method: HierarchyMethod; label: string; description: string }[] = [
  {
    method: 'AUTO',
    label: 'Automatic (recommended)',
    description: 'Weighs breadcrumbs, menus, addresses and links.',
  },
  {
    method: 'BFS',
    label: 'Fewest clicks (BFS)',
    description: 'Follows the shortest way from the home page.',
  },
  {
    method: 'SPS',
    label: 'Most alike (SPS)',
    description: 'Follows the links between pages that are most alike.',
  },
  {
    method: 'SPS_REF',
    label: 'Most alike, refined (SPS+REF)',
    description: 'Then moves pages to where their neighbours are like them.',
  },
];
