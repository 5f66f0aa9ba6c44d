import { Button, Result } from 'antd';
import { Component, type ReactNode } from 'react';

/** Keeps a fault in one screen from taking the other tabs, and their drafts, with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Result
        status="error"
        title="这个页面出错了"
        subTitle="已保存的数据不受影响。如果反复出现，请把日志交给管理员。"
        extra={<Button onClick={() => this.setState({ hasFailed: false })}>重新打开</Button>}
      />
    );
  }
}
