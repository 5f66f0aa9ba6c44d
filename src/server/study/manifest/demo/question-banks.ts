/** A choice has `options`, joined by bars, and the letter of the `right` one. */
export interface DemoQuestion {
  title: string;
  analysis: string;
  options?: string;
  right?: string;
  /** What students write to a text question: a good answer, and a poor one. */
  replies?: [good: string, poor: string];
}

/** By the title of the course. The first two of each are its first lesson's homework, and all its exam. */
export const QUESTION_BANKS: Record<string, DemoQuestion[]> = {
  创意美术: [
    {
      title: '画海浪，用哪一种线最合适？',
      options: '直线|波浪线|虚线',
      right: 'B',
      analysis: '波浪线一起一伏，和海浪一样。',
    },
    {
      title: '在家里找两种不同的线，说说它们在哪里。',
      analysis: '说出线的种类和位置即可。',
      replies: ['窗框是直线，妈妈的卷发是螺旋线。', '我找到了毛线。'],
    },
    {
      title: '红色加黄色会变成什么颜色？',
      options: '绿色|紫色|橙色|棕色',
      right: 'C',
      analysis: '两种原色相混得到间色，红加黄是橙。',
    },
    {
      title: '下面哪一个是冷色？',
      options: '蓝色|红色|橙色|黄色',
      right: 'A',
      analysis: '蓝色让人想到水和冰。',
    },
  ],
  围棋启蒙: [
    {
      title: '对局时哪一方先下？',
      options: '黑棋|白棋',
      right: 'A',
      analysis: '不让子的对局，黑先白后。',
    },
    {
      title: '对局开始前和结束后，各要做什么？',
      analysis: '开始前行礼问好，结束后致谢并收好棋子。',
      replies: ['开始前说请多指教，下完说谢谢，再把棋子收好。', '下完就可以走了。'],
    },
    {
      title: '棋盘中央的一颗棋子有几口气？',
      options: '两口|三口|四口|八口',
      right: 'C',
      analysis: '只数沿线相邻的交叉点，斜着的不算。',
    },
    {
      title: '一块棋至少要有几只真眼才是活棋？',
      options: '一只|两只|三只',
      right: 'B',
      analysis: '对方不能同时下进两只眼里。',
    },
  ],
  图形化编程: [
    {
      title: '舞台正中央的坐标是多少？',
      options: '(0, 0)|(100, 100)|(240, 180)',
      right: 'A',
      analysis: '向右 x 变大，向上 y 变大。',
    },
    {
      title: '角色和背景有什么不同？',
      analysis: '角色能移动，背景不能。',
      replies: ['角色可以走来走去，背景只能切换，不能移动。', '背景比较大。'],
    },
    {
      title: '要让小猫一直走下去，该用哪块积木？',
      options: '等待 1 秒|如果那么|重复执行|停止全部',
      right: 'C',
      analysis: '“重复执行”里的积木会一遍遍运行。',
    },
    {
      title: '记录游戏的得分，该用什么？',
      options: '造型|变量|声音|画笔',
      right: 'B',
      analysis: '变量能存住一个会变化的数。',
    },
  ],
};
