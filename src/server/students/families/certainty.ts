// When two students are siblings beyond doubt. A wrong guess would let strangers spend each other's money.
import { phonesOf, type Family } from '@server/platform';
import { contradicts, parentOn, PARENTS, type Child, type Parent } from './household';

/** A phone on more records than this is more likely an agent's or a teacher's than a parent's. */
export const MOST_CHILDREN = 4;

export type Candidate = Child & { pinyin: string };

type Named = Pick<Candidate, 'name' | 'pinyin'>;

const PLACEHOLDER = /(\d)\1{7}$|1234567|7654321|^13800138000$/;
const NO_NAME =
  /^(.|暂无|没有|未知|不详|未填|同上|父亲|母亲|父母|监护人|联系人|\P{L}+|n\/?a|none|null)$|家长|[爸妈]$/iu;

/** Typed only because the form asks for a number. */
export const isPlaceholder = (phone: string): boolean => PLACEHOLDER.test(phone);

/** Not 无, 妈妈 or 小明家长. */
export const isRealName = (name: string): boolean => !NO_NAME.test(name);

/** The same sound, or one name inside the other, may be one child entered twice. */
export const mayBeOneChild = (one: Named, other: Named): boolean =>
  one.pinyin === other.pinyin || one.name.includes(other.name) || other.name.includes(one.name);

const everyPair = <Item>(items: Item[], test: (one: Item, other: Item) => boolean): boolean =>
  items.every((one, at) => items.slice(at + 1).every((other) => test(one, other)));

/** The parents' phones that could make a child somebody's sibling. */
export function tellingPhonesOf(child: Child): [Parent, string][] {
  const phones: [Parent, string][] = [];
  for (const relation of PARENTS) {
    const { name, phone } = parentOn(child, relation);
    if (name && phone && isRealName(name) && !isPlaceholder(phone)) phones.push([relation, phone]);
  }
  return phones;
}

/** `holdersOf` gives every student who has a phone, and none for a member of staff's. */
export function certainSiblings<Student extends Candidate>(
  child: Student,
  holdersOf: (phone: string) => Student[],
): Student[] {
  const siblings = tellingPhonesOf(child).flatMap(([relation, phone]) => {
    const holders = holdersOf(phone);
    if (holders.length < 2 || holders.length > MOST_CHILDREN) return [];
    const { name } = parentOn(child, relation);
    const owners = holders
      .flatMap((holder) =>
        PARENTS.map((parent) => ({ ...parentOn(holder, parent), relation: parent })),
      )
      .filter((parent) => parent.phone === phone && parent.name);
    const alike = holders.filter((holder) => {
      const theirs = parentOn(holder, relation);
      return theirs.name === name && theirs.phone === phone;
    });
    const isCertain =
      owners.every((owner) => owner.name === parentOn(child, owner.relation).name) &&
      everyPair(holders, (one, other) => !mayBeOneChild(one, other)) &&
      everyPair(alike, (one, other) =>
        PARENTS.every((parent) => !contradicts(parentOn(one, parent), parentOn(other, parent))),
      );
    return isCertain ? alike : [];
  });
  return siblings.filter(({ id }) => id !== child.id);
}

export function byPhone<Student extends Family>(
  students: readonly Student[],
): Map<string, Student[]> {
  const holders = new Map<string, Student[]>();
  for (const student of students)
    for (const phone of phonesOf(student)) {
      const earlier = holders.get(phone);
      if (!earlier) holders.set(phone, [student]);
      else if (earlier.at(-1) !== student) earlier.push(student);
    }
  return holders;
}
