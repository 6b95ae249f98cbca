import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  GraphQLISODateTime,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import type { TokenRow } from '../../database/rows.ts';
import { UUID } from '../access/projectOf.ts';
import { MAX_API_TOKEN_DAYS, apiTokensOf, issueApiToken, revokeTokens } from '../access/tokens.ts';
import { Access } from '../graphql/Access.ts';
import type { UserContext } from '../graphql/Context.ts';
import { Refusal } from '../Refusal.ts';

@ObjectType({
  description:
    'Lets a program act as you in all your projects, but at most as an editor. It cannot change accounts or teams.',
})
class ApiToken {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean, { description: 'Whether all mutations are refused to it, but `signOut`.' })
  readOnly!: boolean;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true })
  expiresAt!: Date | null;
}

@ObjectType({ description: 'An API token with its secret, which is shown only this once.' })
class NewApiToken extends ApiToken {
  @Field(() => String, { description: 'Send it as `authorization: Bearer …`.' })
  token!: string;
}

@ArgsType()
class NewTokenArgs {
  @Field(() => String, { description: 'What it is for.' })
  name!: string;

  @Field(() => Boolean, { defaultValue: true })
  readOnly!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: `How many days it lasts, up to ${MAX_API_TOKEN_DAYS}. By default, until it is revoked.`,
  })
  days?: number | null;
}

@Resolver()
export class TokenResolver {
  @Access('password')
  @Query(() => [ApiToken], { description: 'Your API tokens, newest first.' })
  apiTokens(@Ctx() { workspace, user }: UserContext): Promise<TokenRow[]> {
    return apiTokensOf(workspace.prisma, user.id);
  }

  @Access('password')
  @Mutation(() => NewApiToken, { description: 'Makes a token for a program. By default it can only read.' })
  createApiToken(
    @Args(() => NewTokenArgs) args: NewTokenArgs,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<TokenRow> {
    return issueApiToken(workspace.prisma, user.id, args);
  }

  @Access('password')
  @Mutation(() => Boolean, { description: 'Revokes a token of yours, and closes its connections.' })
  async revokeApiToken(
    @Arg('tokenId', () => ID) id: string,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<boolean> {
    if (UUID.test(id) && (await revokeTokens(workspace.prisma, { id, userId: user.id }))) return true;
    throw new Refusal('NOT_FOUND', 'You have no such token.');
  }
}
