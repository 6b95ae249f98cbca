import { FieldResolver, Resolver, Root } from 'type-graphql';
import type { TopicRow } from '../../database/rows.ts';
import { filePath } from '../filePath.ts';
import { Topic } from '../topics/topicTypes.ts';

@Resolver(() => Topic)
export class ExportResolver {
  @FieldResolver(() => String, {
    description: 'The path of a zip file with its subtree as Markdown. That of the root has the whole site.',
  })
  exportUrl(@Root() { pageId }: TopicRow): string {
    return filePath('export', pageId);
  }
}
