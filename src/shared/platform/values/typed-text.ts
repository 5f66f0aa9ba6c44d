// Readers for what people type or paste, often with a Chinese input method switched on.
// Each gives undefined for text that it cannot read without guessing.

// Control characters (PostgreSQL refuses NUL) and the invisible marks that chat apps leave behind.
const INVISIBLE =
  // oxlint-disable-next-line no-control-regex -- finding them is the point
  /[\u0000-\u0008\u000b-\u001f\u007f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
// Most text is only ASCII and common Chinese characters, with nothing to take out or convert.
const UNUSUAL = /[^ -~\u4e00-\u9fff]/;
const PLAIN_NAME = /^[\u4e00-\u9fff]+$/;

export function cleanText(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return text
    .toWellFormed()
    .replace(/\r\n?|\v/g, '\n')
    .replace(INVISIBLE, '')
    .trim();
}

/** Full-width letters, digits and punctuation become their ASCII forms. */
export function halfWidth(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return cleanText(text).normalize('NFKC').replaceAll('。', '.');
}

export function tidyName(text: string): string {
  if (PLAIN_NAME.test(text)) return text;
  return cleanText(text)
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{sc=Han}) ?[·•・･‧∙⋅.．] ?(?=\p{sc=Han})/gu, '·')
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');
}

export function readNumber(text: string): number | undefined {
  const bare = halfWidth(text)
    .replace(/^¥|元$/g, '')
    .trim();
  const isNumber = /^-?(\d+|\d{1,3}(,\d{3})+)(\.\d*)?$|^-?\.\d+$/.test(bare);
  return isNumber ? Number(bare.replaceAll(',', '')) : undefined;
}

export const isBarePhone = (text: string): boolean => /^(1[3-9]\d{9}|0[1-9]\d{8,10})$/.test(text);

/** A mainland mobile number, or a landline with its area code, as bare digits. */
export function readPhone(text: string): string | undefined {
  if (isBarePhone(text)) return text;
  const digits = halfWidth(text)
    .replace(/[\s()‐-―−\u200c-]|\u200d/g, '')
    .replace(/^(\+|00)?86(?=1\d{10}$)/, '');
  return isBarePhone(digits) ? digits : undefined;
}

const twoDigits = (part: string): string => part.padStart(2, '0');

// Every month has 28 days, and all but February have 30.
const SURE_DATE = /^(19|20)\d\d-(?!02-(29|30))(0[1-9]|1[0-2])-(0[1-9]|[12]\d|30)$/;

/** A real calendar date written year first, as `YYYY-MM-DD`. */
export function readDate(text: string): string | undefined {
  if (SURE_DATE.test(text)) return text;
  const bare = halfWidth(text).replace(/ 00:00:00$/, '');
  const [, year, month, day] =
    /^(\d{4})(\d{2})(\d{2})$/.exec(bare) ??
    /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?[日号]?$/.exec(bare) ??
    [];
  if (!year || !month || !day || year < '1900') return undefined;
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  // Date rolls 30 February over into March, so a real date is one that survives the round trip.
  return new Date(`${date}T00:00:00Z`).toJSON()?.startsWith(date) ? date : undefined;
}

/** A time of day, as `HH:mm`. */
export function readTime(text: string): string | undefined {
  const [, hour, minute] = /^(\d{1,2})[:.点]?(\d{2})(?::00)?$/.exec(halfWidth(text)) ?? [];
  if (!hour || !minute || Number(hour) > 23 || Number(minute) > 59) return undefined;
  return `${twoDigits(hour)}:${minute}`;
}

/** Never cuts through a character, however many code units it takes. */
export function ellipsize(text: string, length: number): string {
  let count = 0;
  for (const { index } of new Intl.Segmenter('zh').segment(text)) {
    if (count++ === length) return `${text.slice(0, index)}…`;
  }
  return text;
}

/** A date, perhaps with a time, as `YYYY-MM-DD HH:mm:ss`. */
export function readTimestamp(text: string): string | undefined {
  const [, day = '', time = '00:00', seconds = ':00'] =
    /^(\S+)(?: +(\d{1,2}:\d\d)(:[0-5]\d)?)?$/.exec(halfWidth(text)) ?? [];
  const [date, clock] = [readDate(day), readTime(time)];
  return date && clock && `${date} ${clock}${seconds}`;
}
