const TERM_WORDS =
  /(?:(?:20)?\d\d\s*年?\s*)?(?:春季|暑假|暑期|秋季|寒假)|第?[一二三四五六七八九十\d]+期/;
const LONGEST_NAME = 50;

/** Functions stand for the replacements, since a name may hold `$&`. */
export function nameForTerm(name: string, termName: string): string {
  const term = termName.replaceAll(' ', '');
  const renamed = TERM_WORDS.test(name) ? name.replace(TERM_WORDS, () => term) : `${term} ${name}`;
  return renamed.slice(0, LONGEST_NAME);
}

export const nameForCourse = (name: string, former: string, course: string): string =>
  (former ? name.replace(former, () => course) : name).slice(0, LONGEST_NAME);

/** For where room is short, and all the classes are of one term. */
export const withoutTerm = (name: string): string => name.replace(TERM_WORDS, '').trim() || name;

/** Two classes may step up to one course, and so to one name. */
export function unlike(name: string, taken: readonly string[]): string {
  const stem = name.slice(0, LONGEST_NAME - '（999）'.length);
  let free = name;
  for (let turn = 2; taken.includes(free); turn++) free = `${stem}（${turn}）`;
  return free;
}
