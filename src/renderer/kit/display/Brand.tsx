import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { PRODUCT_NAME } from '@shared/platform';
import iconUrl from '../../../../resources/icon.svg';
import { useToday } from '../hooks/use-now';

export function Brand({
  iconOnly = false,
  size = 32,
}: {
  iconOnly?: boolean;
  size?: number;
}): ReactNode {
  return (
    <Flex align="center" justify="center" gap={size / 4} style={{ padding: '8px 16px' }}>
      <img src={iconUrl} width={size} height={size} alt={iconOnly ? PRODUCT_NAME : ''} />
      {!iconOnly && (
        <strong style={{ fontSize: size * 0.55, whiteSpace: 'nowrap' }}>{PRODUCT_NAME}</strong>
      )}
    </Flex>
  );
}

export function Copyright({ owner }: { owner: string }): ReactNode {
  return (
    <footer style={{ padding: 6, textAlign: 'center' }}>
      <Typography.Text type="secondary" style={{ fontSize: 12 }}>
        © {useToday().slice(0, 4)} {owner}
      </Typography.Text>
    </footer>
  );
}
