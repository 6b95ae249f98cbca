import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { EvidenceRow, TopicRow } from '../../../database/rows.ts';
import type { Context } from '../../graphql/Context.ts';
import { one } from '../../node/loader.ts';
import { loadPage } from '../../pages/pageLoaders.ts';
import { summariesOf } from '../inference/loadSummaries.ts';
import { placedUnder } from '../resolveParents.ts';
import { loadAncestorIds, loadCopies, loadTopic } from '../topicLoaders.ts';
import { ParentCandidate, Topic } from '../topicTypes.ts';
import { weighedParents } from './evidence.ts';
import { checkLinksTask } from './evidenceTasks.ts';

const loadEvidence = one<EvidenceRow>('pageId', (prisma, pageId) =>
  prisma.evidence.findMany({ where: { pageId } }),
);

/** The evidence, if it is about the parent that the topic has now. */
async function evidenceFor(topic: TopicRow, { workspace }: Context): Promise<EvidenceRow | undefined> {
  const evidence = await loadEvidence(workspace, topic.pageId);
  return weighedParents(evidence).at(0)?.pageId === topic.parentId ? evidence : undefined;
}

/** Why a topic is where it is. */
@Resolver(() => Topic)
export class EvidenceResolver {
  @FieldResolver(() => [String], {
    description: 'Why it has its parent, in plain words, the strongest first.',
  })
  async reasons(@Root() topic: TopicRow, @Ctx() context: Context): Promise<string[]> {
    if (topic.parentId === null) return [];
    if (placedUnder(topic) !== topic.parentId) return ['the page that it was under has left the tree'];
    const reasons = (await evidenceFor(topic, context))?.reasons;
    if (topic.correctedParentId) return ['pinned by a person', ...(reasons ?? [])];
    return reasons ?? ['left here until the tree is next inferred'];
  }

  @FieldResolver(() => [ParentCandidate], {
    description: 'The next best parents that it can go under, best first.',
  })
  async candidates(
    @Root() { pageId, parentId }: TopicRow,
    @Ctx() { workspace }: Context,
  ): Promise<ParentCandidate[]> {
    const others = weighedParents(await loadEvidence(workspace, pageId)).filter(
      (other) => other.pageId !== parentId,
    );
    const candidates = others.map(async ({ pageId: id, confidence }) => {
      const [topic, ancestorIds] = await Promise.all([
        loadTopic(workspace, id),
        loadAncestorIds(workspace, id),
      ]);
      return topic && !ancestorIds.includes(pageId) ? [{ topic, confidence }] : [];
    });
    return (await Promise.all(candidates)).flat();
  }

  @FieldResolver(() => Boolean, { description: 'Whether its parent has no link to it.' })
  async unlinked(@Root() topic: TopicRow, @Ctx() context: Context): Promise<boolean> {
    if (topic.parentId === null) return false;
    const evidence = await evidenceFor(topic, context);
    if (evidence) return evidence.unlinked;

    const { workspace } = context;
    const ids = [
      topic.parentId,
      topic.pageId,
      ...(await loadCopies(workspace, topic.pageId)).map(({ pageId }) => pageId),
    ];
    const [parent, ...pages] = await Promise.all(ids.map((id) => loadPage(workspace, id)));
    if (!parent) return true;
    const urls = pages.flatMap((page) => (page ? [page.url, ...page.aliases] : []));
    const [summary] = await summariesOf(workspace, [parent.versionId]);
    return !(await workspace.engine.run(checkLinksTask, { summary, urls }));
  }
}
