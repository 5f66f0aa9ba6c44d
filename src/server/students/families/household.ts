// A family's guardians, and its children's records of them. These functions keep the two in step:
// each parent and each contact phone on a child's record is one of the family's guardians.
import type { Tables } from '@server/platform';

export const PARENTS = ['mother', 'father'] as const;
export type Parent = (typeof PARENTS)[number];

export const CONTACT_COLUMNS = [
  'motherName',
  'motherPhone',
  'fatherName',
  'fatherPhone',
  'phone',
] as const;

export type Child = Pick<Tables['student'], 'id' | 'name' | (typeof CONTACT_COLUMNS)[number]>;
export type Person = Pick<Tables['guardian'], 'relation' | 'name' | 'phone'>;
/** One that is yet to be stored has no id. */
export type Adult = Person & { id?: string; studentId: string };

export interface Home {
  children: Child[];
  guardians: Adult[];
}

const DETAILS = ['name', 'phone'] as const;

const isBlank = ({ name, phone }: Person): boolean => !name && !phone;
/** Known only as the number on a child's record. */
const isBare = ({ relation, name }: Person): boolean => relation === 'other' && !name;

/** Of the kinds that a child's record has fields for. */
const isFromRecord = (person: Person): boolean =>
  isBare(person) || PARENTS.some((parent) => parent === person.relation);

/** A child who is yet to be stored may lack these fields altogether. */
export const parentOn = (child: Child, relation: Parent): Person =>
  relation === 'mother'
    ? { relation, name: child.motherName ?? null, phone: child.motherPhone ?? null }
    : { relation, name: child.fatherName ?? null, phone: child.fatherPhone ?? null };

const withParent = (child: Child, relation: Parent, person?: Person): Child => ({
  ...child,
  [`${relation}Name`]: person?.name ?? null,
  [`${relation}Phone`]: person?.phone ?? null,
});

export const contradicts = (one: Person, other: Person): boolean =>
  DETAILS.some((detail) => one[detail] && other[detail] && one[detail] !== other[detail]);

export function isSamePerson(one: Person, other: Person): boolean {
  if (isBare(one) || isBare(other)) return one.phone === other.phone;
  const agrees = DETAILS.some((detail) => one[detail] && one[detail] === other[detail]);
  return one.relation === other.relation && agrees && !contradicts(one, other);
}

/** Half-siblings and cousins share a family, so it may have two of either parent. */
function parentOf({ guardians }: Home, child: Child, relation: Parent): Adult | undefined {
  const named = parentOn(child, relation);
  return guardians.find((guardian) => !isBare(guardian) && isSamePerson(guardian, named));
}

/** Whether the child's record has them as a parent, or has their phone to ring. */
const isOnRecord = (home: Home, child: Child, guardian: Adult): boolean =>
  guardian.phone === child.phone ||
  PARENTS.some((relation) => parentOf(home, child, relation) === guardian);

/** With everyone whom the children's records name, and nobody twice. The earlier id stays. */
export function completed({ children, guardians }: Home): Home {
  let distinct: Adult[] = [];
  function add(person: Adult): void {
    const known = distinct.find((other) => isSamePerson(other, person));
    if (!known) distinct.push(person);
    else if (!isBare(person)) {
      Object.assign(known, {
        studentId: (isBare(known) ? person : known).studentId,
        relation: person.relation,
        name: known.name ?? person.name,
        phone: known.phone ?? person.phone,
      });
      distinct = distinct.filter((other) => !isBare(other) || other.phone !== known.phone);
    }
  }
  for (const guardian of guardians) add({ ...guardian });
  for (const child of children) {
    const addNamed = ({ relation, name, phone }: Person): void => {
      if (name || phone) add({ relation, name, phone, studentId: child.id });
    };
    PARENTS.forEach((relation) => addNamed(parentOn(child, relation)));
    addNamed({ relation: 'other', name: null, phone: child.phone || null });
  }
  return { children, guardians: distinct };
}

/** A parent goes onto the record of each child who has none. */
function adopting(child: Child, guardian: Person): Child {
  const relation = PARENTS.find((parent) => parent === guardian.relation);
  return relation && isBlank(parentOn(child, relation))
    ? withParent(child, relation, guardian)
    : child;
}

export const withGuardian = ({ children, guardians }: Home, added: Adult): Home => ({
  children: children.map((child) => adopting(child, added)),
  guardians: [...guardians, added],
});

/**
 * Changes a guardian, or without `person` removes them, and the children's records follow.
 * A child who is left with no number to ring has an empty `phone`.
 */
export function withChange(home: Home, old: Adult, person?: Person): Home {
  const others = home.guardians.filter((guardian) => guardian !== old);
  const isStillRung = others.some(({ phone }) => phone === old.phone);
  const nextPhone = person?.phone ?? others.find(({ phone }) => phone)?.phone ?? '';
  const children = home.children.map((before) => {
    const held = PARENTS.find((relation) => parentOf(home, before, relation) === old);
    let child = held
      ? withParent(before, held, person?.relation === held ? person : undefined)
      : before;
    if (person && person.relation !== old.relation) child = adopting(child, person);
    return child.phone === old.phone && !isStillRung ? { ...child, phone: nextPhone } : child;
  });
  const guardians = home.guardians.flatMap((guardian) =>
    guardian === old ? (person ? { ...old, ...person } : []) : guardian,
  );
  return { children, guardians };
}

/** Without the parents and bare numbers that were on a child's record before, and are on none now. */
export function withoutDropped(before: Home, after: Home): Home {
  const isRecorded = (home: Home, id?: string): boolean =>
    home.guardians.some(
      (one) => one.id === id && home.children.some((child) => isOnRecord(home, child, one)),
    );
  const isDropped = (guardian: Adult): boolean =>
    isFromRecord(guardian) && isRecorded(before, guardian.id) && !isRecorded(after, guardian.id);
  return { ...after, guardians: after.guardians.filter((guardian) => !isDropped(guardian)) };
}

/**
 * After an edit of one child's record. A new name or a new phone corrects the parent, for the
 * siblings too. Both at once, or neither left, means that this child's parent is somebody else.
 */
export function withEdit(before: Home, edited: Child): Home {
  const old = before.children.find(({ id }) => id === edited.id) ?? edited;
  let home = before;
  for (const relation of PARENTS) {
    const [was, now] = [parentOn(old, relation), parentOn(edited, relation)];
    const guardian = parentOf(home, old, relation);
    const changed = DETAILS.filter((detail) => was[detail] !== now[detail]);
    const isKept = DETAILS.some((detail) => now[detail] && now[detail] === guardian?.[detail]);
    const isOnlyDetail = !isBlank(now) && DETAILS.some((detail) => !was[detail] && !now[detail]);
    if (!guardian || changed.length === 0 || !(isKept || isOnlyDetail)) continue;
    const corrections = Object.fromEntries(changed.map((detail) => [detail, now[detail]]));
    home = withChange(home, guardian, { ...guardian, ...corrections });
  }
  // The siblings keep the number that they had while this child does, or if none took its place.
  const children = home.children.map((child, at) => {
    if (child.id === edited.id) return edited;
    const { phone } = before.children[at] ?? child;
    return phone === edited.phone || !child.phone ? { ...child, phone } : child;
  });
  return withoutDropped(before, completed({ ...home, children }));
}

/** The family that is left, and the guardians who go along with the child. */
export function parted(home: Home, leaver: Child): [left: Home, gone: Home] {
  const children = home.children.filter(({ id }) => id !== leaver.id);
  const isLeavers = (guardian: Adult): boolean =>
    guardian.studentId === leaver.id ||
    (isFromRecord(guardian) && isOnRecord(home, leaver, guardian));
  const stays = (guardian: Adult): boolean =>
    !isLeavers(guardian) || children.some((child) => isOnRecord(home, child, guardian));
  const going = home.guardians
    .filter(isLeavers)
    .map((guardian) => (stays(guardian) ? { ...guardian, id: undefined } : guardian));
  return [
    { children, guardians: home.guardians.filter(stays) },
    completed({ children: [leaver], guardians: going }),
  ];
}

/** Once a child's record has gone, the others keep every guardian who may be theirs. */
export function withoutChild(home: Home, goneId: string): Home {
  const children = home.children.filter(({ id }) => id !== goneId);
  const mayBeOf = (child: Child, guardian: Adult): boolean => {
    const relation = PARENTS.find((parent) => parent === guardian.relation);
    if (isOnRecord(home, child, guardian)) return true;
    return relation ? isBlank(parentOn(child, relation)) : !isBare(guardian);
  };
  const guardians = home.guardians.filter((one) => children.some((child) => mayBeOf(child, one)));
  return { children, guardians };
}
