import { chromium } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { bossrush, folderWith } from '../../support/cli.js';
import { need } from '../../support/programs.js';

const NAME = '<img src=x onerror=alert(1)> & "co"';

let browser = null;
afterAll(() => browser?.close());

it.for([
  ['run odd.yaml', 'The hero beats', ['HP lost per fight', 'Turns per fight', 'Deaths by source', 'Deaths by phase']],
  ['sweep odd.yaml --vary boss.hp=100..200:25', 'Win rate runs from', ['Win rate by boss.hp']],
  ['sweep odd.yaml --vary boss.hp=100,200 --vary hero.hp=30,60', 'Win rate runs from', ['Win rate']],
  ['compare odd.yaml --with boss.hp=150', 'The fight gets harder', ['Change in win rate', 'HP lost, by source']],
  ['sensitivity odd.yaml --only boss.hp', 'moves most with boss.hp', ['Change in win rate for a step in each number']],
])('draws "%s" on a phone, with no network', async ([args, verdict, charts], context) => {
  browser ??= await chromium.launch({ executablePath: need(context, 'chromium') });
  const folder = folderWith({ 'odd.yaml': `boss: { extends: shattered/goo, name: '${NAME}' }\npolicy: brawler` });
  const { stdout } = await bossrush(`${args} --fights 300 --format html`, folder);
  const page = await browser.newPage({ viewport: { width: 375, height: 700 }, offline: true });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.setContent(stdout);
  const seen = await page.evaluate(() => ({
    verdict: document.querySelector('h1 + p').textContent,
    charts: [...document.querySelectorAll('figure:has(svg path)')].map((figure) => figure.ariaLabel),
    command: [...document.querySelectorAll('pre')].at(-1).textContent,
    width: document.documentElement.scrollWidth,
    text: document.body.textContent,
    intruders: document.querySelectorAll('img, script').length,
  }));
  expect(seen).toEqual({
    verdict: expect.stringContaining(verdict),
    charts,
    command: expect.any(String),
    width: 375,
    text: expect.stringContaining(NAME),
    intruders: 0,
  });
  expect([
    requests,
    (await bossrush(`${seen.command.replace(/^(npx (--prefix \S+ )?)?bossrush /, '')} --format html`, folder)).stdout,
  ]).toEqual([[], stdout]);
});
