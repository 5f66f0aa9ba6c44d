import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { looks } from './looks';
import type { Look } from './scene';

export function Legend({ names }: { names: Partial<Record<Look, string>> }): ReactNode {
  return (
    <Flex wrap gap={16}>
      {Object.entries(names).map(([look, name]) => {
        const { fill, line, strokes } = looks[look as Look];
        return (
          <Flex key={look} align="center" gap={4}>
            <svg
              aria-hidden
              width={20}
              height={20}
              viewBox="-0.05 -0.05 1.1 1.1"
              stroke={line}
              strokeWidth={0.07}
            >
              <rect width={1} height={1} rx={0.17} fill={fill} />
              {strokes.map((points) => (
                <polyline key={points.join()} points={points.join(' ')} fill="none" />
              ))}
            </svg>
            {name}
          </Flex>
        );
      })}
    </Flex>
  );
}
