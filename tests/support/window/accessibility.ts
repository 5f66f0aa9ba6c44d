import axe from 'axe-core';
import type { Page } from '@playwright/test';

declare const window: { axe?: typeof axe };

/** What axe finds serious or critical in the part of the page that `selector` names, a line each. */
export async function seriousFindings(page: Page, selector: string) {
  // The content security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (part) => {
    const { violations } = await window.axe!.run(part, { resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
  }, selector);
}
