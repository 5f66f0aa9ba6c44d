import type { FormItemProps } from 'antd';

/** For a `Field` whose control picks several values that the wire joins with commas. */
export function joined(
  read: (part: string) => string | number = String,
): Pick<FormItemProps, 'getValueProps' | 'normalize'> {
  return {
    getValueProps: (text?: string | null) => ({ value: text ? text.split(',').map(read) : [] }),
    normalize: (values: (string | number)[]) => values.join(),
  };
}
