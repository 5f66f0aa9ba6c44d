import { PRODUCT_NAME } from '@shared/platform';
import type { PrintDocument } from '@kit/print';

const css = `
  main { padding: 3mm; border: 0.3mm solid }
  .ruler { width: 50mm; height: 3mm; border: solid; border-width: 0 0.3mm 0.3mm }`;

/** Shows the three usual faults of a printer's set-up: cut edges, scaling and missing characters. */
export function testPage(organisationName: string): PrintDocument {
  return {
    kind: 'testPage',
    papers: ['A4', 'A5', 'roll80', 'roll58'],
    title: `${PRODUCT_NAME}测试页`,
    css,
    body: (
      <main>
        <h2>{organisationName} 测试页</h2>
        <p>四周的边框应当完整。</p>
        <p>下面的标尺应当正好 5 厘米，否则请关闭打印机的缩放。</p>
        <div className="ruler" />
        <p>这些字应当清晰：壹贰叁肆伍陆柒捌玖拾 ¥1,234.50 刘䶮</p>
      </main>
    ),
  };
}
