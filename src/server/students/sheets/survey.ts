// What each batch of a roster needs to know of the whole file.
import { noop } from 'es-toolkit';
import {
  inSheetThread,
  newId,
  phonesOf,
  type Context,
  type NameKeys,
  type Values,
} from '@server/platform';
import { MOST_CHILDREN } from '../families/certainty';

/** Fewer are saved before the other thread has loaded its dictionary. */
const ROWS_WORTH_A_THREAD = 5000;

interface Survey {
  numbers: Set<unknown>;
  /** On too many rows to be one family's, though the first batches may hold few of them. */
  commonPhones: Set<string>;
  /** Of the children who were written in one row. */
  families: Map<unknown, string>;
  /** By name. It fills while the first batches are saved, which do not wait for it. */
  keys: Map<string, NameKeys | undefined>;
}

function commonPhonesIn(file: readonly Values[]): Set<string> {
  const counts = new Map<string, number>();
  const common = new Set<string>();
  for (const row of file)
    phonesOf(row).forEach((phone, at, own) => {
      if (own.indexOf(phone) < at) return;
      const count = (counts.get(phone) ?? 0) + 1;
      counts.set(phone, count);
      if (count > MOST_CHILDREN) common.add(phone);
    });
  return common;
}

function spellAhead(file: readonly Values[], context: Context): Survey['keys'] {
  const keys: Survey['keys'] = new Map();
  if (file.length < ROWS_WORTH_A_THREAD) return keys;
  const names = file.map(({ name = '' }) => String(name));
  inSheetThread(context, 'spell', names).then(
    (spelt) => names.forEach((name, at) => keys.set(name, spelt[at])),
    // Each batch then spells its own.
    noop,
  );
  return keys;
}

const surveys = new WeakMap<readonly Values[], Survey>();

/** Made once, since every batch asks. */
export function surveyOf(file: readonly Values[], context: Context): Survey {
  const survey = surveys.get(file) ?? {
    keys: spellAhead(file, context),
    numbers: new Set(file.map(({ no }) => no)),
    families: new Map(file.flatMap(({ sharedRow }) => (sharedRow ? [[sharedRow, newId()]] : []))),
    commonPhones: commonPhonesIn(file),
  };
  surveys.set(file, survey);
  return survey;
}
