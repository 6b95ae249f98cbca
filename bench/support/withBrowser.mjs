import { chromium } from 'playwright-core';
import { findBrowser } from '../../apps/api/dist/sources/browser/findBrowser.js';
import { PASSWORD } from '../../test/support/team.ts';

const LAPTOP = { width: 1366, height: 720 };

/** Runs work with Chromium. It is given a function that opens the app in a window of its own, signed in as a member. */
export async function withBrowser(server, work, options = {}) {
  const executablePath = process.env.CHROMIUM_PATH ?? findBrowser();
  const browser = await chromium.launch({ executablePath });

  async function openAs({ email }) {
    const page = await browser.newPage({ baseURL: server.origin, viewport: LAPTOP, ...options });
    await page.goto('/');
    await page.getByLabel('Email').fill(email);
    await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
    return page;
  }

  try {
    return await work(openAs);
  } finally {
    await browser.close();
  }
}
