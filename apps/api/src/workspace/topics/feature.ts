import type { Feature } from '../node/Workspace.ts';
import { compareJob } from './comparison/compareJob.ts';
import { ComparisonResolver, TopicComparisonResolver } from './comparison/ComparisonResolver.ts';
import { pageRemoval } from './edits/pageRemoval.ts';
import { TopicEditResolver } from './edits/TopicEditResolver.ts';
import { topicName } from './edits/topicName.ts';
import { topicParents } from './edits/topicParents.ts';
import { EvidenceResolver } from './evidence/EvidenceResolver.ts';
import { checkLinksTask } from './evidence/evidenceTasks.ts';
import { HierarchyResolver, ProjectHierarchyResolver } from './HierarchyResolver.ts';
import { compareTask, inferTask, suggestTask } from './inference/inferTasks.ts';
import { hierarchyInferred, inferJob } from './inference/inferTree.ts';
import { PictureResolver } from './PictureResolver.ts';
import { ReviewResolver } from './review/ReviewResolver.ts';
import { suggestionDismissal } from './suggestions/suggestionDismissal.ts';
import { SuggestionResolver } from './suggestions/SuggestionResolver.ts';
import { suggestJob } from './suggestions/suggestJob.ts';
import './topicChangeTypes.ts';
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
  changes: [hierarchyInferred, pageRemoval, suggestionDismissal, topicName, topicParents],
  tasks: { workbench: [checkLinksTask], wholeSite: [compareTask, inferTask, suggestTask] },
};
