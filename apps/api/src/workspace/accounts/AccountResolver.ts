import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Role, type ProjectRow, type UserRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { Project } from '../projects/projectTypes.ts';
import { SHORTEST_PASSWORD, allowProjectCreation, signIn, signUp, type SignedIn } from './accounts.ts';
import { Credentials, Invitation, InvitationOffer, User } from './accountTypes.ts';
import { acceptInvitation, findOffer, invite } from './invitations.ts';
import { revokeToken } from './tokens.ts';

@ArgsType()
class SignUpArgs {
  @Field(() => String, { description: 'The code of an invitation.' })
  invitation!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { description: `At least ${SHORTEST_PASSWORD} characters.` })
  password!: string;
}

/** The request that signs someone in is not yet theirs, so its answer says that they are who is asking. */
type ShownUser = UserRow & { isAsking?: boolean };

function admit(context: Context, { token, user }: SignedIn): { token: string; user: ShownUser } {
  context.keepToken(token);
  return { token, user: { ...user, isAsking: true } };
}

@Resolver(() => User)
export class AccountResolver {
  @Access('anyone')
  @Query(() => User, { nullable: true, description: 'Who is asking, if they are signed in.' })
  viewer(@Ctx() { user }: Context): UserRow | null {
    return user;
  }

  @Access('anyone')
  @Query(() => InvitationOffer, { nullable: true, description: 'Null if it is unknown, used or expired.' })
  invitation(
    @Arg('code', () => String) code: string,
    @Ctx() { workspace }: Context,
  ): Promise<InvitationOffer | null> {
    return findOffer(workspace.prisma, code);
  }

  @Access('anyone')
  @Mutation(() => Credentials, { description: 'Makes an account from an invitation, and signs in.' })
  async signUp(@Args(() => SignUpArgs) args: SignUpArgs, @Ctx() context: Context): Promise<SignedIn> {
    return admit(context, await signUp(context.workspace, args));
  }

  @Access('anyone')
  @Mutation(() => Credentials, {
    description: 'Gives a token for 30 days. A browser gets it as a cookie too.',
  })
  async signIn(
    @Arg('email', () => String) email: string,
    @Arg('password', () => String) password: string,
    @Ctx() context: Context,
  ): Promise<SignedIn> {
    return admit(context, await signIn(context.workspace, email, password));
  }

  @Access('anyone')
  @Mutation(() => Boolean, { description: 'Revokes the token that this is sent with.' })
  async signOut(@Ctx() { workspace, token, keepToken }: Context): Promise<boolean> {
    if (token) await revokeToken(workspace.prisma, token);
    keepToken(null);
    return true;
  }

  @Access('operator')
  @Mutation(() => User, { description: 'Lets an account create projects, or stops it. For the operator.' })
  allowProjectCreation(
    @Arg('email', () => String) email: string,
    @Arg('allowed', () => Boolean) allowed: boolean,
    @Ctx() { workspace }: Context,
  ): Promise<UserRow> {
    return allowProjectCreation(workspace, email, allowed);
  }

  @Access('OWNER')
  @Mutation(() => Invitation, { description: 'Makes an invitation to a project. For its owners.' })
  invite(
    @Arg('projectId', () => ID) projectId: string,
    @Arg('role', () => Role) role: Role,
    @Ctx() { workspace }: ProjectContext,
  ): Promise<Invitation> {
    return invite(workspace, { projectId, role });
  }

  @Access('account')
  @Mutation(() => Project, { description: 'Joins a project with the account that you have.' })
  acceptInvitation(
    @Arg('invitation', () => String) code: string,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<ProjectRow> {
    return acceptInvitation(workspace, user.id, code);
  }

  @FieldResolver(() => String, { nullable: true })
  email(@Root() { id, email, isAsking }: ShownUser, @Ctx() { user }: Context): string | null {
    return isAsking || user?.id === id || user?.operator ? email : null;
  }
}
