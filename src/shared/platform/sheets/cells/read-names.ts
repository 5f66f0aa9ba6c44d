import { tidyName } from '../../values/typed-text';
import { CellFault, DAMAGED } from './cell-fault';

// The surnames of nine in ten people, which is enough to tell two names from one with a space in it.
const SURNAME =
  /^[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔常汤向康易乔赖文施洪辛柯庄温季俞章鲁葛伍申尤毕聂焦柳邢岳齐梅安颜倪牛樊殷]/;
const ONLY_A_SURNAME = /^(司马|夏侯|钟离|申屠|万俟)$/;
// 何小满何小雨, or 何小满（何小雨）, where the second may as well be a former name.
const SURNAME_TWICE = /^(.)\p{sc=Han}{1,2}[(（]?\1\p{sc=Han}{1,2}[)）]?$/u;
const SEPARATOR = /\s*[、,，;；/／&＆+＋\n]\s*/;
const LOOSE_SEPARATOR = /\s+|(?<=\p{sc=Han}{2})[和与及](?=\p{sc=Han}{2})/u;
// A short text in GBK may be valid UTF-8 too, and then reads as a jumble of alphabets.
const TWO_BYTE_WORD = /^[\u00a1-\u07ff]{2,}$/;
// Latin is left out, since its names have some letter from A to Z.
const OF_ONE_ALPHABET = ['Greek', 'Cyrillic', 'Armenian', 'Hebrew', 'Arabic', 'Thaana'].map(
  (script) => new RegExp(`^(?=\\p{L})[\\p{scx=${script}}\\p{sc=Inherited}·ʼ]+$`, 'u'),
);
const GARBLED = '是乱码，文件的编码不对。请用 Excel 或 WPS 打开原文件，另存为 .xlsx 后再导入';

export const looksLikeName = (word: string): boolean =>
  /^\p{sc=Han}{2,4}$/u.test(word) && SURNAME.test(word) && !ONLY_A_SURNAME.test(word);

/** The names in a cell that seems to hold several; otherwise none. */
function namesIn(text: string): string[] {
  const listed = text.split(SEPARATOR).filter(Boolean);
  if (listed.filter((part) => /\p{sc=Han}/u.test(part)).length > 1) return listed;
  const words = text.split(LOOSE_SEPARATOR);
  return words.length > 1 && words.every(looksLikeName) ? words : [];
}

/** Names of one surname, or any that are listed with 、. In 何小满/李梅 the second may be the mother. */
export function siblingsIn(cell: string): string[] {
  if (cell.length < 5 || cell.length > 50) return [];
  const names = namesIn(cell.trim());
  const areSiblings = cell.includes('、') || new Set(names.map((name) => name[0])).size === 1;
  const isName = (name: string): boolean =>
    /^[\p{sc=Han}·]{2,}$/u.test(name) && !/[爸妈]|家长/.test(name);
  return areSiblings && names.every(isName) ? names : [];
}

export function readNameCell(text: string): string {
  if (/^[\u4e00-\u9fff]{1,3}$/.test(text)) return text;
  if (text.includes('?')) throw new CellFault(DAMAGED);
  if (TWO_BYTE_WORD.test(text) && !OF_ONE_ALPHABET.some((alphabet) => alphabet.test(text)))
    throw new CellFault(GARBLED);
  if (/1[3-9]\d{9}/.test(text)) throw new CellFault('里有电话号码，请把姓名和电话分成两列');
  // A sign-up chain in WeChat numbers its lines.
  const name = text.replace(/^\d{1,3}[.、．] ?(?=\p{sc=Han})/u, '');
  const isDoubled = SURNAME.test(name) && SURNAME_TWICE.test(name);
  if (isDoubled || namesIn(name).length > 0 || /\p{L}{2}\s*\n\s*\p{L}{2}/u.test(name))
    throw new CellFault('里像是不止一个姓名。请只留一个，或每人写一行');
  return tidyName(name);
}
