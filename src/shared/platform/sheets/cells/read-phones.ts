// A cell may hold several numbers, each with a word for whose it is before or after it.
import { halfWidth, readPhone } from '../../values/typed-text';

export interface OwnedPhone {
  phone: string;
  /** In its usual form: 母亲 for 妈妈. */
  owner?: string;
}

const OWNERS = Object.entries({
  外公: '外公|姥爷|外祖父',
  外婆: '外婆|姥姥|外祖母',
  爷爷: '爷爷|祖父',
  奶奶: '奶奶|祖母',
  母亲: '母亲|妈妈|(?<![父姑姨舅])[妈母]',
  父亲: '父亲|爸爸|(?<![姑姨])[爸父](?!母)',
}).map(([owner, words]) => ({ owner, words: new RegExp(words) }));
const OWNER = new RegExp(
  `${OWNERS.map(({ words }) => words.source).join('|')}|[姑姨舅叔哥姐][姑姨舅叔哥姐妈父]|阿姨|本人`,
  'g',
);
const NUMBER =
  /(?<![\d.])(?:\+?86[ -]?)?(1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0[1-9]\d{1,2}[ -]?\d{7,8})(?!\.?\d)/;
const FILLER = /电话|手机号?|号码|家长|[或和的]|[^\p{L}\p{N}*]/gu;

const usual = (word: string): string => OWNERS.find(({ words }) => words.test(word))?.owner ?? word;

/** The relative that a heading or a name speaks of. */
export function ownerIn(text: string): string | undefined {
  const word = text.match(OWNER)?.[0];
  return word && usual(word);
}

/** `rest` is whatever else the text says. */
export function phonesIn(text: string): { phones: OwnedPhone[]; rest: string } {
  const parts = halfWidth(text.slice(0, 500))
    .replace(/(?<!\d)(1[3-9]\d{9})(?=1[3-9]\d{9}(?!\d))/, '$1/')
    .split(NUMBER);
  const gaps = parts.filter((_part, at) => at % 2 === 0);
  const phones = parts
    .filter((_part, at) => at % 2 === 1)
    .map((digits): OwnedPhone => ({ phone: readPhone(digits) ?? digits }));
  const isOwnerFirst = ownerIn(gaps[0] ?? '') !== undefined;
  for (const [at, gap] of gaps.entries()) {
    const [previous, next] = [phones[at - 1], phones[at]];
    for (const { 0: word, index } of gap.matchAll(OWNER)) {
      const touchesPrevious = /^( ?\()?$/.test(gap.slice(0, index));
      const touchesNext = /^(电话|手机)?(\)|: ?)?$/.test(gap.slice(index + word.length));
      const isOfNext = touchesPrevious === touchesNext ? isOwnerFirst : touchesNext;
      const owned = (isOfNext || previous?.owner ? next : previous) ?? next ?? previous;
      if (owned) owned.owner ??= usual(word);
    }
  }
  return { phones, rest: gaps.join('').replace(OWNER, '').replace(FILLER, '') };
}

export const phonesText = (phones: OwnedPhone[]): string =>
  phones.map(({ owner = '', phone }) => owner + phone).join('、');
