import { PRODUCT_NAME } from '@shared/platform';
import type { PrintDocument } from '@kit/print';

const css = `
  .code { margin: 8mm 0; padding: 5mm 2mm; border: 0.4mm solid; font: bold 1.5em monospace; text-align: center }
  li { margin-bottom: 2mm }`;

export function recoverySheet(organisationName: string, code: string, day: string): PrintDocument {
  return {
    kind: 'recoveryCode',
    papers: ['A4', 'A5', 'roll80'],
    title: `${PRODUCT_NAME}恢复码`,
    css,
    body: (
      <main>
        <h2>
          {organisationName} {PRODUCT_NAME}恢复码
        </h2>
        <p>生成于 {day}</p>
        <div className="code">{code}</div>
        <ul>
          <li>
            电脑坏了：在新电脑上选“建立新机构”，点“从备份恢复”，选择备份所在的文件夹，输入它。
          </li>
          <li>管理员忘了密码：在登录页点“忘记密码”，用它重置。</li>
          <li>拿到它的人就是管理员。请和公章放在一起，不要放在前台、这台电脑或备份盘里。</li>
          <li>丢了或被人看到：到 系统管理 → 备份与恢复 换一个。</li>
        </ul>
      </main>
    ),
  };
}
