import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { Sites } from './Sites.ts';

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  /** Strict, so that a misspelt filter is an error, and not an unfiltered answer. */
  inputSchema: Input;
  annotations: ToolAnnotations;
  call(sites: Sites, input: z.infer<Input>): Promise<CallToolResult>;
}

export const ADDRESS = z.string().max(8000).describe('An http:// or https:// address.');
export const CURSOR = z
  .string()
  .optional()
  .describe('The next_cursor of the last answer, with the other arguments as they were.');

export const LOOKS_UP: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
