import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PROGRAM, scratchFolder, startServer, type TestServer } from '../support/startServer.ts';
import { addMember, createProject, invite, PASSWORD, signUp } from '../support/team.ts';

const data = scratchFolder();
let server: TestServer;
let operator;
beforeAll(async () => {
  server = await startServer({ data });
  operator = await signUp(server, server.joinCode!, 'operator');
});
afterAll(async () => {
  await server.stop();
  fs.rmSync(data, { recursive: true });
});

const idOf = async (client) => (await client.ask('{ viewer { id } }'))?.id;

async function team(role: string) {
  const projectId = await createProject(operator);
  const member = await addMember(server, operator, projectId, role);
  return { projectId, member, userId: await idOf(member) };
}

/** A subscription that is known to be live, and a way to wait for how it ends. */
async function attend(client, projectId: string) {
  const events = client.follow('presence', { projectId }, 'id');
  await events.next();
  const ending = (async () => {
    while (!(await events.next()).done);
  })().catch((error) => error.reason ?? error.message);
  return () => ending;
}

describe('invitations', () => {
  it('last as long as asked, are listed to owners alone, and can be revoked', async () => {
    const { projectId, member } = await team('EDITOR');
    const { id, code, createdAt, expiresAt } = await operator.call(
      'invite',
      { projectId, role: Symbol('VIEWER'), days: 2 },
      'id code createdAt expiresAt',
    );
    expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(2);
    expect(await operator.read('project', projectId, 'invitations { id role }')).toEqual({
      invitations: [{ id, role: 'VIEWER' }],
    });
    expect(await member.read('project', projectId, 'invitations { id }')).toEqual({ invitations: null });

    await operator.call('revokeInvitation', { invitationId: id }, '');
    await expect(signUp(server, code, 'late')).rejects.toThrow('has been used or revoked');
    await expect(
      operator.call('invite', { projectId, role: Symbol('VIEWER'), days: 0 }, 'id'),
    ).rejects.toThrow('"days"');
  });

  it('go with the ownership of whoever made them', async () => {
    const { projectId, member, userId } = await team('OWNER');
    const { code } = await invite(member, projectId, 'OWNER');
    await operator.call('changeRole', { projectId, userId, role: Symbol('VIEWER') });
    await expect(member.call('acceptInvitation', { invitation: code }, 'id')).rejects.toThrow(
      'has been used or revoked',
    );
  });
});

describe('a team', () => {
  it('logs a change of role, which holds from the next request', async () => {
    const { projectId, member, userId } = await team('OWNER');
    const change = await operator.call(
      'changeRole',
      { projectId, userId, role: Symbol('EDITOR') },
      'description',
    );
    expect(change.description).toBe('made owner an editor');
    await expect(invite(member, projectId, 'VIEWER')).rejects.toThrow('FORBIDDEN');
  });

  it('ends the subscriptions of a member who is removed, in that project alone', async () => {
    const { projectId, member, userId } = await team('VIEWER');
    const otherId = await createProject(operator);
    await member.call(
      'acceptInvitation',
      { invitation: (await invite(operator, otherId, 'VIEWER')).code },
      'id',
    );
    const other = member.collect('changes', { projectId: otherId, afterSeq: 0 }, 'description');
    const ending = await attend(member, projectId);

    await operator.call('removeMember', { projectId, userId });
    expect(await ending()).toBe('NOT_FOUND: You are no longer a member of this project.');
    await expect(member.read('project', projectId, 'id')).rejects.toThrow('NOT_FOUND');
    await operator.call('changeRole', { projectId: otherId, userId, role: Symbol('EDITOR') });
    await expect.poll(() => [...other]).toEqual([{ description: 'made viewer an editor' }]);
  });

  it('keeps an owner, though both leave or remove each other at once', async () => {
    for (const field of ['leaveProject', 'removeMember']) {
      const { projectId, member, userId } = await team('OWNER');
      const operatorId = await idOf(operator);
      const argsFor = (id: string) => (field === 'leaveProject' ? { projectId } : { projectId, userId: id });
      const results = await Promise.allSettled([
        operator.call(field, argsFor(userId)),
        member.call(field, argsFor(operatorId)),
      ]);
      expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    }
    const { projectId } = await team('EDITOR');
    await expect(
      operator.call('changeRole', { projectId, userId: await idOf(operator), role: Symbol('EDITOR') }),
    ).rejects.toThrow('CONFLICT: A project cannot lose its last owner.');
  });
});

describe('an API token', () => {
  it('only reads unless asked otherwise, and never makes another', async () => {
    const projectId = await createProject(operator);
    const tokenWith = async (args) => server.as((await operator.call('createApiToken', args, 'token')).token);
    const [reader, writer] = [
      await tokenWith({ name: 'reads' }),
      await tokenWith({ name: 'writes', readOnly: false }),
    ];
    expect(await reader.read('project', projectId, 'name')).toEqual({ name: 'Nursery' });
    await expect(createProject(reader)).rejects.toThrow('FORBIDDEN: This token can only read.');
    expect(await writer.read('project', await createProject(writer), 'role')).toEqual({ role: 'OWNER' });
    await expect(writer.call('createApiToken', { name: 'more' }, 'id')).rejects.toThrow('FORBIDDEN');
    expect(await operator.ask('{ apiTokens { name readOnly } }')).toEqual([
      { name: 'writes', readOnly: false },
      { name: 'reads', readOnly: true },
    ]);
  });

  it('is cut off at once when its owner revokes it, and no one else can', async () => {
    const { projectId, member } = await team('VIEWER');
    const { id: tokenId, token } = await member.call('createApiToken', { name: 'script' }, 'id token');
    const ending = await attend(server.as(token), projectId);
    await expect(operator.call('revokeApiToken', { tokenId }, '')).rejects.toThrow('NOT_FOUND');
    await member.call('revokeApiToken', { tokenId }, '');
    expect(await ending()).toBe('You have signed out.');
    expect(await idOf(server.as(token))).toBeUndefined();
  });
});

describe('a password', () => {
  const NEW = 'another phrase altogether';
  const signIn = (email: string, password: string) =>
    server.as().call('signIn', { email, password }, 'token');
  const setPassword = (code: string) => server.as().call('setPassword', { code, password: NEW }, 'token');

  it('is reset by the operator’s link, once, which revokes every token and invitation', async () => {
    const { projectId, member, userId } = await team('OWNER');
    const invitation = await invite(member, projectId, 'OWNER');
    const { token } = await member.call('createApiToken', { name: 'script' }, 'token');
    await expect(member.call('resetPassword', { email: operator.email }, 'code')).rejects.toThrow(
      'FORBIDDEN',
    );
    const { code } = await operator.call('resetPassword', { email: member.email }, 'code');

    expect(await idOf(server.as((await setPassword(code)).token))).toBe(userId);
    await expect(setPassword(code)).rejects.toThrow('This link has been used');
    await expect(signIn(member.email, PASSWORD)).rejects.toThrow('UNAUTHENTICATED');
    expect([await idOf(member), await idOf(server.as(token))]).toEqual([undefined, undefined]);
    await expect(signUp(server, invitation.code, 'intruder')).rejects.toThrow('has been used or revoked');
  });

  it('is reset from the command line while the server runs', async () => {
    const { member } = await team('VIEWER');
    const reset = (email: string) =>
      promisify(execFile)(process.execPath, [PROGRAM, 'reset-password', email, '--data', data], {
        env: { ...process.env, DATABASE_URL: '' },
      });
    await setPassword((await reset(member.email)).stdout.trim().split('#')[1]);
    expect(await signIn(member.email, NEW)).toHaveProperty('token');
    await expect(reset('nobody@example.org')).rejects.toThrow('nobody@example.org');
  });

  it('is changed by whoever knows the old one, which signs them out elsewhere', async () => {
    const { member, userId } = await team('VIEWER');
    const elsewhere = server.as((await signIn(member.email, PASSWORD)).token);
    await expect(member.call('changePassword', { oldPassword: NEW, newPassword: NEW }, '')).rejects.toThrow(
      'The old password is wrong.',
    );
    await member.call('changePassword', { oldPassword: PASSWORD, newPassword: NEW }, '');
    expect([await idOf(member), await idOf(elsewhere)]).toEqual([userId, undefined]);
  });
});
