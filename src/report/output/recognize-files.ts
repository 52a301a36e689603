// Recognizes a report's files by their content, in a folder that has no manifest. Version 0.2.0 wrote none, and a copy
// of a folder often leaves out the files whose names start with a dot.

/** A reader of each file's text, by the file's name. */
type Texts = ReadonlyMap<string, () => string>;

const RESULT_TABLE = /^cell,boss,variant,hero,policy,(.*,)?seed,(fights,wins|metric,from|metric,name),/;
const WIKI_TABLE = /^boss,game,version,(creature|hero,policy|tip,scenario)\b|^boss,tip\n$/;

/** How each file starts, by its name or else by its extension. */
const OPENINGS: Readonly<Record<string, RegExp>> = {
  'results.json': /^{\n {2}"formatVersion": \d+,\n {2}"version": "[^"]+",\n {2}"(seed|passed)":/,
  'report.html': /^<!doctype html>\n.*<link rel="icon" href="data:,">\n<title>.*h1 \+ p { font-size/s,
  'junit.xml': /^<\?xml .*\n<testsuites name="bossrush" /,
  'summary.csv': RESULT_TABLE,
  'histograms.csv': RESULT_TABLE,
  'breakdown.csv': RESULT_TABLE,
  'differences.csv': /^boss,hero,policy,comparison,seed,fights,metric,base,baseLow,/,
  'sensitivity.csv': /^name,change,from,.*,winRateLow,winRateHigh,/,
  'tuned.csv': /^boss,hero,policy,.*,role,status,monotonic,target,fights,/,
  'checks.csv': /^scenario(,fight,kind,status,subject,|\n$)/,
  csv: WIKI_TABLE,
  svg: /^<svg xmlns=[^>]* class="marks" width="\d+"[^>]*><rect [^>]*fill="white"\/>.*role-title.*system-ui, Helvetica, Arial.*<\/svg>\n$/s,
};

/** Returns the names of the files that bossrush wrote. */
export function recognizeReportFiles(texts: Texts): string[] {
  const textOf = (name: string): string => texts.get(name)?.().replaceAll('\r\n', '\n') ?? '';
  const known = [...texts.keys()].filter((name) =>
    (OPENINGS[name] ?? OPENINGS[name.replace(/.*\./, '')])?.test(textOf(name)),
  );
  // A table or a chart that stands alone was printed and saved by the user, and not by --out.
  if (!known.includes('results.json') && !known.includes('report.html')) return [];
  const markdown = textOf('report.md');
  const isMarkdownOwn = known.includes('report.html')
    ? wordsOfMarkdown(markdown) === wordsOfHtml(textOf('report.html'))
    : /give 95% intervals\.[^\n]*\n(\n## To reproduce this\n\n`+text\n.*\n`+\n)?$/.test(markdown);
  return texts.has('report.md') && isMarkdownOwn ? [...known, 'report.md'] : known;
}

/**
 * Returns a page's letters and digits. A report's Markdown and HTML have the same ones, unless the user edited either.
 */
function wordsOfMarkdown(markdown: string): string {
  return lettersIn(markdown.replace(/^!\[.*\]\(.*\.svg\)$|^`{3,}text$/gm, ''));
}

function wordsOfHtml(html: string): string {
  return lettersIn(html.replace(/^.*?<main>|<figure .*?<\/figure>|<[^>]*>|&#\d+;/gs, ''));
}

function lettersIn(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
