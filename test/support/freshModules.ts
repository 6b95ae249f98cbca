// Each unit test gets our own modules anew, so that it can mock what they import.

import { vi } from 'vitest';

vi.resetModules();
