import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { AccountResolver } from '../accounts/AccountResolver.ts';
import { ChangeResolver, ChangeSubscriptionResolver } from '../changes/ChangeResolver.ts';
import { CorrectionResolver, RuleCorrectionsResolver } from '../corrections/CorrectionResolver.ts';
import { CrawlResolver } from '../crawls/CrawlResolver.ts';
import { JobResolver, ProjectJobsResolver } from '../jobs/JobResolver.ts';
import { PageResolver, PageVersionResolver, ProjectPagesResolver } from '../pages/PageResolver.ts';
import { PresenceResolver } from '../presence/PresenceResolver.ts';
import { ProjectResolver } from '../projects/ProjectResolver.ts';
import { RecordResolver, RuleRecordsResolver, RunResolver } from '../records/RecordResolver.ts';
import '../rules/ruleChangeTypes.ts';
import { RuleEditResolver } from '../rules/RuleEditResolver.ts';
import { RuleJobResolver } from '../rules/RuleJobResolver.ts';
import { ProjectRulesResolver, RuleResolver, SlotResolver } from '../rules/RuleResolver.ts';
import { SpreadsheetResolver, TrainingRecordResolver } from '../rules/SpreadsheetResolver.ts';
import { ComparisonResolver, TopicComparisonResolver } from '../topics/comparison/ComparisonResolver.ts';
import { EvidenceResolver } from '../topics/EvidenceResolver.ts';
import { HierarchyResolver, ProjectHierarchyResolver } from '../topics/HierarchyResolver.ts';
import { PictureResolver } from '../topics/PictureResolver.ts';
import { ReviewResolver } from '../topics/review/ReviewResolver.ts';
import { SuggestionResolver } from '../topics/suggestions/SuggestionResolver.ts';
import '../topics/topicChangeTypes.ts';
import { TopicEditResolver } from '../topics/TopicEditResolver.ts';
import { PageTopicResolver, TopicResolver } from '../topics/TopicResolver.ts';
import { enforceAccess } from './Access.ts';

function unused(): never {
  throw new Error('Subscriptions read the database. None uses TypeGraphQL’s own topics.');
}

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      AccountResolver,
      ChangeResolver,
      ChangeSubscriptionResolver,
      ComparisonResolver,
      CorrectionResolver,
      CrawlResolver,
      EvidenceResolver,
      HierarchyResolver,
      JobResolver,
      PageResolver,
      PageTopicResolver,
      PageVersionResolver,
      PictureResolver,
      PresenceResolver,
      ProjectHierarchyResolver,
      ProjectJobsResolver,
      ProjectPagesResolver,
      ProjectResolver,
      ProjectRulesResolver,
      RecordResolver,
      ReviewResolver,
      RuleCorrectionsResolver,
      RuleEditResolver,
      RuleJobResolver,
      RuleRecordsResolver,
      RuleResolver,
      RunResolver,
      SlotResolver,
      SpreadsheetResolver,
      SuggestionResolver,
      TopicComparisonResolver,
      TopicEditResolver,
      TopicResolver,
      TrainingRecordResolver,
    ],
    pubSub: { publish: unused, subscribe: unused },
  });
  return enforceAccess(schema);
}
