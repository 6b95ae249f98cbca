import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Request, Response } from 'express';
import { execute, parse, type GraphQLSchema } from 'graphql';
import { createMcpServer } from '../mcp/createMcpServer.ts';
import { ServerSites, type Ask } from '../mcp/ServerSites.ts';
import type { Context } from '../workspace/graphql/Context.ts';
import { showError } from './operations/showError.ts';

/** The tools ask the API in the caller's name, and so meet the same checks as any other request. */
export async function answerMcp(
  schema: GraphQLSchema,
  context: Context,
  request: Request,
  response: Response,
): Promise<void> {
  const ask: Ask = async <Data>(query: string, variableValues?: Record<string, unknown>) => {
    const { data, errors } = await execute({
      schema,
      document: parse(query),
      contextValue: context,
      variableValues,
    });
    if (errors) throw errors[0];
    return data as Data;
  };
  const server = createMcpServer(
    new ServerSites(ask),
    (error) => showError(error, context.workspace.log).message,
  );
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}
