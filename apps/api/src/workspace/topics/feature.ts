import type { Feature } from '../Feature.ts';
import { compareJob } from './comparison/compareJob.ts';
import { ComparisonResolver, TopicComparisonResolver } from './comparison/ComparisonResolver.ts';
import { EvidenceResolver } from './evidence/EvidenceResolver.ts';
import { HierarchyResolver, ProjectHierarchyResolver } from './HierarchyResolver.ts';
import { inferJob } from './inference/inferTree.ts';
import { PictureResolver } from './PictureResolver.ts';
import { ReviewResolver } from './review/ReviewResolver.ts';
import { SuggestionResolver } from './suggestions/SuggestionResolver.ts';
import { suggestJob } from './suggestions/suggestJob.ts';
import './topicChangeTypes.ts';
import { TopicEditResolver } from './edits/TopicEditResolver.ts';
import { PageTopicResolver, TopicResolver } from './TopicResolver.ts';

export const topics: Feature = {
  resolvers: [
    ComparisonResolver,
    TopicComparisonResolver,
    EvidenceResolver,
    HierarchyResolver,
    ProjectHierarchyResolver,
    PictureResolver,
    ReviewResolver,
    SuggestionResolver,
    TopicEditResolver,
    PageTopicResolver,
    TopicResolver,
  ],
  jobs: [compareJob, inferJob, suggestJob],
};
