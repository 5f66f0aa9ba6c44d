import { Button, Form } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isSame, mergeEdits, type Merging } from '@shared/rules/merge-edits';
import type { Failure } from '../api/failure';
import { ChangeNotice } from '../ChangeNotice';
import type { Values } from './use-command-form';

interface Props {
  recordId: string;
  /** The stored record that the form's values are an edit of, with its `version`. */
  base: Values;
  /** The same, as it is stored now. */
  latest: Values | undefined;
  /** Of reading it. */
  failure?: Failure;
  merging?: Merging;
  onCaughtUp: (base: Values) => void;
}

const versionOf = (record: Values | undefined): number => Number(record?.['version'] ?? 0);

/** Inside a form: brings a colleague's edit in beside what has been typed, and says so. */
export function CatchUp(props: Props): ReactNode {
  const { recordId, base, latest, failure, merging = {}, onCaughtUp } = props;
  const form = Form.useFormInstance<Values>();
  const [opened] = useState(base);
  const typed = Form.useWatch((values: Values) => values, { form, preserve: true }) ?? base;
  const contested = Object.keys(base).filter(
    (name) => !isSame(base[name], opened[name]) && !isSame(typed[name], base[name]),
  );

  const catchUp = useEffectEvent((theirs: Values) => {
    const mine = form.getFieldsValue(true) as Values;
    const merged = mergeEdits({ base, mine, theirs }, merging);
    // One by one: `setFieldsValue` would merge a list's rows with those that are there.
    for (const [name, value] of Object.entries(merged))
      if (!isSame(value, mine[name])) form.setFieldValue(name, value);
    onCaughtUp(theirs);
  });
  const isBehind = versionOf(latest) > versionOf(base);
  useEffect(() => {
    if (isBehind && latest) catchUp(latest);
  }, [isBehind, latest]);

  function giveWay(): void {
    // A field that belongs with others goes back with them.
    const parts = merging.parts?.filter((part) => part.some((name) => contested.includes(name)));
    for (const name of [...contested, ...(parts?.flat() ?? [])])
      form.setFieldValue(name, base[name]);
  }

  if (failure?.kind === 'refused')
    return <ChangeNotice recordId={recordId}>{failure.message}，不能再保存。</ChangeNotice>;
  const count = versionOf(base) - versionOf(opened);
  if (count === 0) return null;
  const action = contested.length > 0 && (
    <Button size="small" onClick={giveWay}>
      改用对方的
    </Button>
  );
  return (
    <ChangeNotice recordId={recordId} count={count} action={action}>
      您没改过的部分已换成最新的{contested.length > 0 && '；两人都改了的，保存时以您的为准'}。
    </ChangeNotice>
  );
}
