import { Alert, Card, Col, Descriptions, Flex, QRCode, Radio, Row, Typography } from 'antd';
import { useState, type ReactNode } from 'react';

interface Props {
  addresses: string[];
  joinCode: string;
}

const fullHeight = { height: '100%' };

function ToCopy({ children }: { children: string }): ReactNode {
  return (
    <Typography.Text strong copyable style={{ fontFamily: 'monospace', fontSize: 18 }}>
      {children}
    </Typography.Text>
  );
}

/** What another desk types, and what a phone scans. */
export function Invitations({ addresses, joinCode }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const address = addresses.find((offered) => offered === chosen) ?? addresses[0];
  if (!address)
    return <Alert type="warning" showIcon title="这台电脑没有连上网络，请检查网线或 Wi-Fi" />;

  const toType = [
    { label: '主机地址', children: <ToCopy>{address}</ToCopy> },
    { label: '加入码', children: <ToCopy>{joinCode}</ToCopy> },
  ];
  return (
    <Row gutter={[12, 12]}>
      <Col xs={24} lg={12}>
        <Card size="small" title="另一台前台电脑" style={fullHeight}>
          <div className="stack">
            <span>在它的登录页点“更换数据来源”，选“加入主机”，输入：</span>
            <Descriptions
              size="small"
              column={1}
              items={toType}
              styles={{ label: { width: 76, alignItems: 'center' } }}
            />
            {addresses.length > 1 && (
              <div>
                <div>这台电脑连着几个网络，连不上时换一个地址：</div>
                <Radio.Group
                  options={addresses}
                  value={address}
                  onChange={({ target }) => setChosen(target.value as string)}
                />
              </div>
            )}
          </div>
        </Card>
      </Col>
      <Col xs={24} lg={12}>
        <Card size="small" title="老师的手机" style={fullHeight}>
          <Flex gap={12} wrap>
            <QRCode type="svg" size={140} value={`https://${address}`} aria-label="手机二维码" />
            <ol style={{ flex: '1 1 220px', margin: 0, paddingLeft: 20 }}>
              <li>连上校区员工用的 Wi-Fi。</li>
              <li>用相机或浏览器扫码（不要用微信），打开 https://{address}。</li>
              <li>浏览器会提示证书不受信任。确认是上面的地址，再选“继续访问”。</li>
            </ol>
          </Flex>
        </Card>
      </Col>
    </Row>
  );
}
