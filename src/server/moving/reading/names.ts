// Settles what each name in the sheets stands for: something that exists, a spelling of it, or something new.
import { groupedBy, looseKey, namesInList } from '@shared/platform';
import { UnknownName, type Subject } from '@shared/moving';
import { titleKeys } from '@server/platform';
import type { Line } from './draft';

/** Classes and rooms have a campus. */
export interface Named {
  name: string;
  campus: string;
}

/** A cell that names one thing or, if `isList`, several. */
export interface Mention {
  line: Line;
  input: string;
  campus: string;
  isList?: boolean;
}

/** Something to be created, and the rows that name it. */
export interface Wanted extends Named {
  lines: Line[];
}

const SUFFIX = /(校区|分校|校|班级|班|课程|课|教室|老师)$/;

/** Equal for spellings that differ in spaces, marks, a suffix or a homophone. */
const soundOf = (name: string): string =>
  titleKeys(
    looseKey(name)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(SUFFIX, ''),
  ).pinyin || name;

function nearestTo(subject: Subject, name: string, known: Map<string, string>): string | undefined {
  const [, surname] = (subject === 'staff' && /^(.)老师$/.exec(name)) || [];
  const namesakes = [...known.values()].filter((other) => surname && other.startsWith(surname));
  return known.get(soundOf(name)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

export class Names {
  /** Each is asked about once, however many sheets and campuses have it. */
  readonly #unknown = new Map<string, UnknownName>();

  constructor(readonly answers: ReadonlyMap<string, string>) {}

  get unknown(): UnknownName[] {
    return [...this.#unknown.values()];
  }

  /** Rewrites each mention to the name that it stands for, and gives what has to be created. */
  settle(subject: Subject, existing: readonly Named[], mentions: readonly Mention[]): Wanted[] {
    const known = new Set(existing.map(({ campus, name }) => `${campus} ${name}`));
    const namesIn = ({ line, input, campus, isList }: Mention): string[] => {
      const text = line.text(input);
      if (isList) return namesInList(text, (name) => known.has(`${campus} ${name}`));
      return text ? [text] : [];
    };
    const uses = mentions.flatMap((mention) =>
      namesIn(mention).map((name) => ({ ...mention, name })),
    );

    const wanted = new Map<string, Wanted>();
    const meanings = new Map<string, string>();
    for (const [campus, ofCampus] of groupedBy(uses, (use) => use.campus)) {
      const options = existing.filter((one) => one.campus === campus).map(({ name }) => name);
      const sounds = new Map(options.map((name) => [soundOf(name), name]));
      // The commonest spelling comes first, so that it is the one that is created.
      const byName = [...groupedBy(ofCampus, ({ name }) => name)].toSorted(
        ([, a], [, b]) => b.length - a.length,
      );
      for (const [name, named] of byName) {
        if (known.has(`${campus} ${name}`)) continue;
        const near = nearestTo(subject, name, sounds) ?? null;
        const answer = this.answers.get(`${subject} ${name}`) ?? null;
        const meant = answer ?? near ?? name;
        const key = `${campus} ${meant}`;
        meanings.set(`${campus} ${name}`, meant);
        this.#note({ subject, name, near, answer, options, rowCount: named.length });
        if (known.has(key)) continue;
        if (!wanted.has(key)) {
          wanted.set(key, { name: meant, campus, lines: [] });
          options.push(meant);
          if (!sounds.has(soundOf(meant))) sounds.set(soundOf(meant), meant);
        }
        for (const { line } of named) wanted.get(key)?.lines.push(line);
      }
    }
    for (const mention of mentions) {
      const meant = namesIn(mention).map(
        (name) => meanings.get(`${mention.campus} ${name}`) ?? name,
      );
      mention.line.set(mention.input, meant.join('、'));
    }
    return [...wanted.values()];
  }

  #note(unknown: UnknownName): void {
    const key = `${unknown.subject} ${unknown.name}`;
    const { rowCount = 0, near } = this.#unknown.get(key) ?? {};
    this.#unknown.set(key, {
      ...unknown,
      near: near ?? unknown.near,
      rowCount: rowCount + unknown.rowCount,
    });
  }
}
