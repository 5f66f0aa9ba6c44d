import { App, type ModalFuncProps } from 'antd';
import { useLayoutEffect, type ReactNode } from 'react';

let outlet: ReturnType<typeof App.useApp> | undefined;

/** Lets code outside React speak through antd's themed messages and dialogs. */
export function FeedbackOutlet(): null {
  const current = App.useApp();
  useLayoutEffect(() => void (outlet = current), [current]);
  return null;
}

// Keyed by its text, so ten calls that fail alike say so once.
const toast =
  (type: 'success' | 'warning' | 'error') =>
  (content: string): void =>
    void outlet?.message.open({ type, content, key: content });

export const feedback = {
  success: toast('success'),
  warning: toast('warning'),
  error: toast('error'),
  /** Good news with buttons, which stays long enough to be acted on. */
  offer: (title: string, actions: ReactNode): void =>
    outlet?.notification.success({
      key: 'offer',
      title,
      actions,
      placement: 'bottomLeft',
      duration: 10,
    }),
  withdrawOffer: (): void => outlet?.notification.destroy('offer'),
  confirm: async (question: ModalFuncProps): Promise<boolean> =>
    (await outlet?.modal.confirm(question)) ?? false,
  acknowledge: async (notice: ModalFuncProps): Promise<unknown> => outlet?.modal.warning(notice),
};

let isAsking = false;

/** `action` is what would lose the input, such as 关闭. Asked twice, it opens one dialog. */
export async function confirmDiscard(action: string): Promise<boolean> {
  if (isAsking) return false;
  isAsking = true;
  const answer = await feedback.confirm({
    title: '还有未保存的内容',
    content: `${action}后，已填写的内容将会丢失。`,
    okText: `仍然${action}`,
    okButtonProps: { danger: true },
    cancelText: '继续填写',
    focusable: { autoFocusButton: 'cancel' },
  });
  isAsking = false;
  return answer;
}
