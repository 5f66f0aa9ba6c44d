// A field's name gives its type, and WeChat refuses a whole message for one value that breaks it.
import { halfWidth } from '@shared/platform';
import { spellName } from '@server/platform';
import type { Facts } from './wording';

const TIME_AT = 2;
/** For a fact of which its field's type leaves nothing, since a value may not be empty. */
const STAND_INS: Facts = ['您的孩子', '所报班级', '另行通知', '所在校区'];
const NUMERALS = '零一二三四五六七八九';

/** WeChat counts UTF-16 units. */
const cut = (text: string, most: number): string =>
  text.slice(0, most).replace(/[\ud800-\udbff]$/, '');

const shortened = (text: string, most: number): string =>
  text.length <= most ? text : `${cut(text, most - 1)}…`;

const withoutDigits = (text: string): string =>
  halfWidth(text).replace(/\d/g, (digit) => NUMERALS.charAt(Number(digit)));

const inLatin = (text: string): string =>
  halfWidth(text).replace(/\p{Script=Han}+/gu, (word) => spellName(word));

/** No type takes a line break or an emoji. */
const printable = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\p{VS}|\p{Me}|\p{C}/gu, '')
    .trim();

function asName(text: string): string {
  const name = withoutDigits(text);
  return cut(name, /^[ -~]*$/.test(name) ? 20 : 10);
}

type Form = (text: string) => string;

const asThing: Form = (text) => shortened(text, 20);
const asItIs: Form = (text) => text;

const forms: Partial<Record<string, Form>> = {
  short_thing: (text) => shortened(text, 5),
  name: asName,
  phrase: (text) => cut(withoutDigits(text).replace(/\P{Script=Han}/gu, ''), 5),
  character_string: (text) => cut(inLatin(text).replace(/[^ -~]/g, ''), 32),
  letter: (text) => cut(inLatin(text).replace(/[^a-z]/gi, ''), 32),
  time: asItIs,
  date: asItIs,
  // It must equal one of the values that WeChat has approved.
  const: asItIs,
};

const timeInDigits = (time: string): string =>
  time.replace(
    /(\d+)年(\d+)月(\d+)日/,
    (_all, year: string, month: string, day: string) =>
      `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
  );

function valueOf(field: string, facts: Facts, at: number): string {
  const type = field.replace(/\d+$/, '');
  const form = forms[type] ?? asThing;
  const fact = printable(facts[at] ?? '');
  const isInDigits = at === TIME_AT && type === 'character_string';
  return form(isInDigits ? timeInDigits(fact) : fact) || form(STAND_INS[at] ?? '');
}

/** `fieldNames` is the setting, such as `thing1,thing2,time3,-`. */
export function templateDataOf(
  facts: Facts,
  fieldNames: string,
): Record<string, { value: string }> {
  const fields = fieldNames.split(/\s*[,，]\s*/);
  return Object.fromEntries(
    fields.flatMap((field, at) =>
      field === '-' ? [] : [[field, { value: valueOf(field, facts, at) }]],
    ),
  );
}
