import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { UserRow } from '../../database/rows.ts';
import { SIGN_IN_DAYS, revokeTokens } from '../access/tokens.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, UserContext } from '../graphql/Context.ts';
import { User } from '../graphql/User.ts';
import { SHORTEST_PASSWORD, allowProjectCreation, signIn, signUp, type SignedIn } from './accounts.ts';
import { Credentials, PasswordReset } from './accountTypes.ts';
import { changePassword, emailToReset, offerReset, setPassword, type ResetLink } from './passwords.ts';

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

/** The sign-in request carries no token yet, so its answer marks the user as the caller. */
type ShownUser = UserRow & { isAsking?: boolean };

function admit(context: Context, { token, user }: SignedIn): { token: string; user: ShownUser } {
  context.keepToken(token);
  return { token, user: { ...user, isAsking: true } };
}

@Resolver(() => User)
export class AccountResolver {
  @Access('anyone')
  @Query(() => User, { nullable: true, description: 'Who is asking. Null without a valid token.' })
  viewer(@Ctx() { user }: Context): UserRow | null {
    return user;
  }

  @Access('anyone')
  @Mutation(() => Credentials, { description: 'Makes an account from an invitation, and signs in.' })
  async signUp(@Args(() => SignUpArgs) args: SignUpArgs, @Ctx() context: Context): Promise<SignedIn> {
    return admit(context, await signUp(context.workspace, args));
  }

  @Access('anyone')
  @Mutation(() => Credentials, {
    description: `Gives a token for ${SIGN_IN_DAYS} days. A browser gets it as a cookie too.`,
  })
  async signIn(
    @Arg('email', () => String) email: string,
    @Arg('password', () => String) password: string,
    @Ctx() context: Context,
  ): Promise<SignedIn> {
    return admit(context, await signIn(context.workspace, { email, address: context.address() }, password));
  }

  @Access('anyone')
  @Mutation(() => Boolean, { description: 'Revokes the token that this is sent with.' })
  async signOut(@Ctx() { workspace, user, keepToken }: Context): Promise<boolean> {
    if (user) await revokeTokens(workspace.prisma, { id: user.tokenId });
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

  @Access('operator')
  @Mutation(() => PasswordReset, { description: 'Makes a link that sets a new password. For the operator.' })
  resetPassword(
    @Arg('email', () => String) email: string,
    @Ctx() { workspace }: Context,
  ): Promise<ResetLink> {
    return offerReset(workspace.prisma, workspace.publicUrl, email);
  }

  @Access('anyone')
  @Query(() => String, {
    nullable: true,
    description: 'The account whose password a code would set, if it still works.',
  })
  emailToReset(
    @Arg('code', () => String) code: string,
    @Ctx() { workspace }: Context,
  ): Promise<string | undefined> {
    return emailToReset(workspace.prisma, code);
  }

  @Access('anyone')
  @Mutation(() => Credentials, {
    description:
      'Uses the code of a password reset, revokes all the account’s tokens and invitations, and signs in.',
  })
  async setPassword(
    @Arg('code', () => String) code: string,
    @Arg('password', () => String) password: string,
    @Ctx() context: Context,
  ): Promise<SignedIn> {
    return admit(context, await setPassword(context.workspace, code, password));
  }

  @Access('password')
  @Mutation(() => Boolean, { description: 'Changes your password, and signs you out everywhere else.' })
  async changePassword(
    @Arg('oldPassword', () => String) oldPassword: string,
    @Arg('newPassword', () => String) newPassword: string,
    @Ctx() { workspace, user, address }: UserContext,
  ): Promise<boolean> {
    await changePassword(workspace, user, { oldPassword, newPassword, address: address() });
    return true;
  }

  @FieldResolver(() => String, { nullable: true })
  email(@Root() { id, email, isAsking }: ShownUser, @Ctx() { user }: Context): string | null {
    const isOperator = user?.operator && !user.byApiToken;
    return isAsking || user?.id === id || isOperator ? email : null;
  }
}
