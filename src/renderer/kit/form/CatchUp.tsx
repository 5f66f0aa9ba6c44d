import { Button, Form, type FormInstance } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isSame, mergeEdits, namesSince, ungrouped, type Merging } from '@shared/platform';
import type { Failure } from '@base/failure';
import { ChangeNotice } from '../page/ChangeNotice';
import type { Values } from './use-command-form';

interface Props {
  /** Null while there is none: some forms make their record by saving, and it can be taken away again. */
  recordId: string | null;
  /** The stored record that the form's values are an edit of, with its `version`. */
  base: Values;
  /** The same, as it is stored now. */
  latest: Values | undefined;
  /** Of reading it. */
  failure?: Failure;
  merging?: Merging;
  /** For a notice that stands outside its form. */
  form?: FormInstance<Values>;
  /** Fields that the screen holds itself, such as a drawing. */
  held?: Record<string, { present: unknown; set: (value: never) => void }>;
  onCaughtUp: (base: Values) => void;
}

const versionOf = (record: Values | undefined): number => Number(record?.['version'] ?? 0);

/** Brings a colleague's edit in beside what has been typed in a form, and says so. */
export function CatchUp(props: Props): ReactNode {
  const { recordId, latest, failure, merging = {}, held = {}, onCaughtUp } = props;
  const enclosing = Form.useFormInstance<Values>();
  const form = props.form ?? enclosing;
  const base = ungrouped(props.base, merging);
  const [opened] = useState(base);
  // `loggedId` outlasts its record, so that the log can say who removed it.
  const [followed, setFollowed] = useState({
    base: props.base,
    recordId,
    loggedId: recordId,
    count: 0,
  });
  if (followed.base !== props.base) {
    const count = followed.count + Math.max(1, versionOf(base) - versionOf(followed.base));
    setFollowed({ base: props.base, recordId, loggedId: recordId ?? followed.loggedId, count });
  }

  const withHeld = (values: Values): Values => ({
    ...ungrouped(values, merging),
    ...Object.fromEntries(Object.entries(held).map(([name, { present }]) => [name, present])),
  });
  function put(name: string, value: unknown): void {
    if (held[name]) held[name].set(value as never);
    else form.setFieldValue(name.split(/\.(.*)/s, 2) as never, value);
  }

  const watched = Form.useWatch((values: Values) => values, { form, preserve: true });
  const typed = withHeld(watched ?? props.base);
  const contested = namesSince(opened, base).filter(
    (name) => !isSame(base[name], opened[name]) && !isSame(typed[name], base[name]),
  );

  const catchUp = useEffectEvent((theirs: Values) => {
    const mine = withHeld(form.getFieldsValue(true) as Values);
    const merged = mergeEdits({ base, mine, theirs: ungrouped(theirs, merging) }, merging);
    // One by one: `setFieldsValue` would merge a list's rows with those that are there.
    for (const [name, value] of Object.entries(merged))
      if (!isSame(value, mine[name])) put(name, value);
    onCaughtUp(theirs);
  });
  const isBehind = recordId !== followed.recordId || versionOf(latest) > versionOf(base);
  useEffect(() => {
    if (isBehind && latest) catchUp(latest);
  }, [isBehind, latest]);

  function giveWay(): void {
    // A field that belongs with others goes back with them.
    const parts = merging.parts?.filter((part) => part.some((name) => contested.includes(name)));
    for (const name of [...contested, ...(parts?.flat() ?? [])]) put(name, base[name]);
  }

  const { loggedId, count } = followed;
  if (!loggedId) return null;
  if (failure?.kind === 'refused')
    return <ChangeNotice recordId={loggedId}>{failure.message}，不能再保存。</ChangeNotice>;
  if (count === 0) return null;
  const action = contested.length > 0 && (
    <Button size="small" onClick={giveWay}>
      改用对方的
    </Button>
  );
  return (
    <ChangeNotice recordId={loggedId} count={count} action={action}>
      您没改过的部分已换成最新的{contested.length > 0 && '；两人都改了的，保存时以您的为准'}。
    </ChangeNotice>
  );
}

/** For a form whose first values are the record as it was when the form opened. */
export function Follow(props: Omit<Props, 'base' | 'onCaughtUp'> & { latest: Values }): ReactNode {
  const [base, setBase] = useState(props.latest);
  return <CatchUp {...props} base={base} onCaughtUp={setBase} />;
}
