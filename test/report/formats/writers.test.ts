import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { code, heading, paragraph, tableOf } from '#src/report/document.js';
import { toCsv } from '#src/report/formats/csv.js';
import { toMarkdown } from '#src/report/formats/markdown.js';
import { toTerminal } from '#src/report/formats/terminal.js';
import { chartAsText } from '#src/report/formats/text-charts.js';
import { formatEstimate, formatRate } from '#src/report/numbers.js';
import { histogramOf } from '#src/report/pages/histogram-chart.js';
import { describeDistribution } from '#src/stats/distribution.js';
import { Histogram } from '#src/stats/histogram.js';
import { rate } from '#src/stats/intervals.js';

it('keeps any text as text in Markdown', () => {
  const nasty = fc.constantFrom(
    'a|b',
    '<b>x</b>',
    '[x](y)',
    '**x**',
    '`x`',
    '# x',
    '1. x',
    '- x',
    '---',
    '&amp;',
    '\\|',
    'http://x.io',
    '```',
  );
  const property = fc.property(
    fc.oneof(nasty, fc.string()).map((text) => `${text.trim()}z`),
    (text) => {
      const blocks = [heading(2, text), paragraph(text), tableOf(['Name'], [[text]]), code([text])];
      const tokens = new MarkdownIt({ html: true, linkify: true }).parse(toMarkdown(blocks), {});
      const inlines = tokens
        .filter(({ type }) => type === 'inline')
        .map(({ children }) => children.map(({ content }) => content).join(''));
      expect([inlines, tokens.at(-1).content]).toEqual([[text, text, 'Name', text], `${text}\n`]);
      expect(tokens.filter(({ type }) => /list|hr|html|quote/.test(type))).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

it('disarms formulas in CSV, and leaves negative numbers alone', () => {
  expect(parse(toCsv(tableOf(['a', 'b', 'c', 'd'], [['=1+1', -3.5, 'x,"y"', null]])))[1]).toEqual([
    "'=1+1",
    '-3.5',
    'x,"y"',
    '',
  ]);
});

it('lines up wide characters in a terminal', () => {
  expect(
    toTerminal([
      tableOf(
        ['Boss', '>HP'],
        [
          ['天狗', 5],
          ['Goo', 100],
        ],
      ),
    ]),
  ).toBe('  Boss   HP\n  天狗    5\n  Goo   100\n');
});

it('prints as many digits as the error allows', () => {
  expect(formatEstimate({ value: 23.97051, low: 23.93, high: 24.01102 })).toBe('23.97 ± 0.04');
  expect(formatRate(rate(500, 1000))).toBe('50% (47–53)');
  expect(formatRate(rate(999_999, 1_000_000))).toBe('99.99990% (99.99943–99.99998)');
});

it('draws any distribution in a few bars', () => {
  const property = fc.property(
    fc.array(fc.oneof(fc.integer({ min: -50, max: 50 }), fc.nat()), { minLength: 1 }),
    (values) => {
      const histogram = new Histogram();
      for (const value of values) histogram.add(value);
      const [{ rows }] = chartAsText(histogramOf('hp', 'HP', describeDistribution(histogram.drain())));
      expect(rows.length).toBeLessThanOrEqual(15);
      expect(rows.some(([, bar]) => bar.length === 36)).toBe(true);
    },
  );
  fc.assert(property);
});
