import type { FormInstance } from 'antd';
import { useState } from 'react';
import { mergeEdits, type Merging } from '@shared/rules/merge-edits';
import type { Failure } from '../api/failure';
import type { Values } from './use-command-form';

interface CatchUp {
  /** The stored record that the form's values are an edit of, with its `version`. */
  base: Values;
  onFailure: (failure: Failure, form: FormInstance<Values>) => void;
  afterConflict: string;
}

/** Once a colleague's edit has stopped a save, brings that edit into the form beside the user's own. */
export function useCatchUp(
  opened: Values,
  fetchLatest: () => Promise<Values | undefined>,
  merging: Merging,
): CatchUp {
  const [base, setBase] = useState(opened);

  async function catchUp(form: FormInstance<Values>): Promise<void> {
    const theirs = await fetchLatest();
    if (!theirs) return;
    const mine = form.getFieldsValue(true) as Values;
    // One by one: `setFieldsValue` would merge a list's rows with those that are there.
    for (const [name, value] of Object.entries(mergeEdits({ base, mine, theirs }, merging)))
      form.setFieldValue(name, value);
    setBase(theirs);
  }

  return {
    base,
    onFailure: ({ currentVersion }, form) => void (currentVersion && catchUp(form)),
    afterConflict: '您没有改过的部分已换成最新的，核对后请再保存一次',
  };
}
