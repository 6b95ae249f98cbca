import type { RuleRow } from '../../database/rows.ts';
import { loader, many, one } from '../node/loader.ts';
import { storedTrainingRecords } from './trainingRecords.ts';

export const loadRule = one<RuleRow>('id', (prisma, id) => prisma.rule.findMany({ where: { id } }));

export const loadRulesOfJob = many<RuleRow>('jobId', (prisma, jobId) =>
  prisma.rule.findMany({ where: { jobId }, orderBy: { position: 'asc' } }),
);

export const loadTrainingRecords = loader(storedTrainingRecords);
