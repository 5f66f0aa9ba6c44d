import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import type { Endpoint } from '@shared/platform';
import { confirmDiscard } from '@base/feedback';
import { Dialog, type DialogProps } from '../controls/Dialog';
import { useClose } from '../display/Overlays';
import { CommandForm } from './CommandForm';
import { useCommandForm, type CommandFormOptions, type Values } from './use-command-form';

interface Props<E extends Endpoint>
  extends Omit<CommandFormOptions<E, Values>, 'onDone'>, Omit<DialogProps, 'footer'> {
  /** By default, `onClose`. */
  onDone?: CommandFormOptions<E, Values>['onDone'];
  columns?: number;
  submitText?: string;
  /** Sending cannot be undone, so its button is red. */
  isFinal?: boolean;
  /** Nothing can be sent just now. */
  isWaiting?: boolean;
  /** Adds a second way to save, which ends in this instead of `onDone`. */
  onNext?: () => void;
}

/** Closes when its command succeeds. After a failure it stays, with everything that was typed. */
export function FormDialog<E extends Endpoint>(props: Props<E>): ReactNode {
  const { title, width, columns = 1, submitText = '保存', children, ...options } = props;
  const onClose = useClose(props.onClose);
  const { onNext, onDone = () => onClose() } = props;
  const wantsNext = useRef(false);
  const state = useCommandForm({
    ...options,
    onDone: (result, values) => (wantsNext.current ? onNext?.() : onDone(result, values)),
  });

  async function saveAndContinue(): Promise<void> {
    wantsNext.current = true;
    await state.submit();
    wantsNext.current = false;
  }

  async function cancel(): Promise<void> {
    // Too late to say that the input will be lost: it is on its way.
    if (state.isBusy) return;
    const hasLoss = state.isDirty && options.guardsInput !== false;
    if (!hasLoss || (await confirmDiscard('关闭'))) onClose();
  }

  return (
    <Dialog title={title} width={width} onClose={() => void cancel()}>
      <CommandForm state={state}>
        <div className="form-grid" style={{ '--columns': columns }}>
          {children}
        </div>
        <div className="form-actions">
          <Button disabled={state.isBusy} onClick={() => void cancel()}>
            取消
          </Button>
          {onNext && (
            <Button
              disabled={state.isBusy || props.isWaiting}
              onClick={() => void saveAndContinue()}
            >
              保存并继续新增
            </Button>
          )}
          <Button
            type="primary"
            htmlType="submit"
            danger={props.isFinal}
            loading={state.isBusy}
            disabled={props.isWaiting}
          >
            {submitText}
          </Button>
        </div>
      </CommandForm>
    </Dialog>
  );
}
