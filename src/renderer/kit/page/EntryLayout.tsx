import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { PRODUCT_NAME } from '@shared/platform';
import { Brand, Copyright } from '../display/Brand';
import './entry.css';

interface Props {
  caption: string;
  width?: number;
  children: ReactNode;
}

/** The frame of every page that comes before the login. */
export function EntryLayout({ caption, width = 400, children }: Props): ReactNode {
  return (
    <div className="entry">
      <main style={{ maxWidth: width }}>
        <Brand size={52} />
        <Typography.Paragraph type="secondary" style={{ textAlign: 'center' }}>
          {caption}
        </Typography.Paragraph>
        <Card>{children}</Card>
      </main>
      <Copyright owner={PRODUCT_NAME} />
    </div>
  );
}
