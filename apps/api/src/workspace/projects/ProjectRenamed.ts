import { Field, ObjectType, Root } from 'type-graphql';
import type { ChangeRow } from '../../database/rows.ts';
import { Change } from '../changes/Change.ts';
import { projectName } from './projectName.ts';

@ObjectType({ implements: Change, description: 'The project was given another name.' })
export class ProjectRenamed extends Change {
  @Field(() => String)
  name(@Root() { after }: ChangeRow): string {
    return projectName.state.parse(after).name;
  }
}
