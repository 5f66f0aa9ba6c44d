import { zipPlaces } from '@shared/moving';

interface Contents {
  now: string;
  part: number;
  partCount: number;
  /** What could not be included. */
  missing: readonly string[];
}

/** With a mark and line ends that an old Notepad understands. */
export function noteOf({ now, part, partCount, missing }: Contents): Buffer {
  const lines = [
    `这是校区前台在 ${now} 导出的全部数据。`,
    ...(partCount > 1
      ? [`附件较多，共分成 ${partCount} 个文件，这是第 ${part} 个；表格都在第 1 个里。`]
      : []),
    '',
    '它没有加密，里面有孩子和家长的姓名、电话、住址和附件。请妥善保管，不要发到群里或网盘，用完删除。',
    '',
    '· 带序号的表格：校区、员工（没有密码）、课程、商品、教室、班级、学员和家长、导出时的报名与余额、意向学员，以及全部考勤和缴费。行数多的分成了几个。',
    `· ${zipPlaces.attachments}：每名学员一个文件夹，以学号和姓名命名。`,
    `· ${zipPlaces.reference}：订单、退费、库存、考试成绩等列表，以及课堂照片、收支凭据、题目图片和视频。迁入时不会读取。`,
    `· ${zipPlaces.reference}全部记录/：系统里的每一种记录各一张表，没有记录的不出表。金额以元计；最右边的“记录号”用来把各表对应起来。`,
    '· 不导出的只有：密码、密钥、外部服务的配置和各种链接的口令，可以重新算出的合计，以及系统运行时自用的数据。存在阿里云的视频只有编号。',
    '',
    '要迁入另一套校区前台，把整个压缩包放进“系统管理 → 迁入与迁出”即可，不必解压。请不要改动“记录号”一列，它用来避免重复迁入。',
    '迁入的只是带序号的表格和学员的附件。排课的调整、座位、停课、库存、优惠方案、自建的角色、题库、家长链接、微信绑定和各项设置等只供查阅。只是换电脑的话，请用备份。',
    ...(missing.length > 0 ? ['', '下面这些没能导出：', ...missing.map((one) => `· ${one}`)] : []),
  ];
  return Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`);
}
