import { Card, Descriptions, Tabs, Typography } from 'antd';
import type { ReactNode } from 'react';
import { BackButton } from '../controls/ActionButton';
import { orNothing } from '../display/values';
import { useTabTitle } from './own-tab';

interface Props {
  title: string;
  /** Shown beside the title. */
  marks?: ReactNode;
  backTo: string;
  actions?: ReactNode;
  /** The label of the tab to start at, if not the first. */
  startAt?: string;
  /** A false entry is a tab that the user may not see. */
  tabs: ({ label: string; children: ReactNode } | false)[];
}

export function DetailPage({ title, marks, backTo, actions, startAt, tabs }: Props): ReactNode {
  useTabTitle(title);
  return (
    <Card size="small">
      <div className="toolbar" style={{ marginBottom: 0 }}>
        <BackButton to={backTo} />
        <Typography.Title level={4} style={{ margin: '0 4px' }}>
          {title}
        </Typography.Title>
        {marks}
        <div className="toolbar-actions">{actions}</div>
      </div>
      <Tabs
        defaultActiveKey={startAt}
        items={tabs.flatMap((tab) => (tab ? { ...tab, key: tab.label } : []))}
      />
    </Card>
  );
}

export type Detail = [label: string, value: ReactNode, span?: 'filled'];

interface ListProps {
  details: (Detail | false)[];
  /** One to a row, however much room there is. */
  isStacked?: boolean;
}

export function DetailList({ details, isStacked }: ListProps): ReactNode {
  const items = details
    .filter((detail) => detail !== false)
    .map(([label, value, span]) => ({ key: label, label, span, children: orNothing(value) }));
  const styles = {
    label: { width: 110, whiteSpace: 'nowrap' },
    content: { whiteSpace: 'pre-wrap' },
  };
  return (
    <Descriptions
      bordered
      size="small"
      column={isStacked ? 1 : { xs: 1, sm: 1, md: 2, lg: 3, xl: 3, xxl: 3, xxxl: 3 }}
      items={items}
      styles={styles}
    />
  );
}
