// Writes the built server's schema to schema.graphql, or to the file given.

import { lexicographicSortSchema, printSchema } from 'graphql';
import fs from 'node:fs';
import { createSchema } from '../apps/api/dist/workspace/assembly/createSchema.js';

const text = `# Made from the resolvers by \`npm run schema\`.\n\n${printSchema(lexicographicSortSchema(createSchema()))}\n`;

fs.writeFileSync(process.argv[2] ?? 'schema.graphql', text);
