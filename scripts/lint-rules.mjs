// This project's own rules for oxlint. docs/programming/architecture.md gives the reasons.
import { join, posix, relative, sep } from 'node:path';

/** Lowest first. */
const AREAS = [
  'platform',
  'admin',
  'students',
  'curriculum',
  'teaching',
  'money',
  'desk',
  'study',
  'exams',
  'family',
  'notices',
  'overview',
  'planning',
  'books',
  'moving',
  'boot',
];
const RENDERER_LAYERS = ['base', 'kit', 'features', 'pages', 'app', 'phone', 'study', 'family'];
const ALIASES = {
  '@shared': 'shared',
  '@server': 'server',
  '@base': 'renderer/base',
  '@kit': 'renderer/kit',
  '@phone': 'renderer/phone',
  '@features': 'renderer/features',
};

/** Both paths are from `src`. */
function targetOf(file, specifier) {
  if (specifier.startsWith('.')) return posix.join(file, '..', specifier);
  const [alias, ...rest] = specifier.split('/');
  return ALIASES[alias] && posix.join(ALIASES[alias], ...rest);
}

function placeOf(path) {
  const [, part, area, inside] =
    /^(shared|server|renderer\/features)\/([^/]+)(\/.+)?/.exec(path) ?? [];
  const layer = RENDERER_LAYERS.indexOf(/^renderer\/([^/]+)/.exec(path)?.[1]);
  return {
    part,
    area,
    rank: AREAS.indexOf(area),
    inside,
    layer,
    kitFolder: /^renderer\/kit\/([^/]+)\/./.exec(path)?.[1],
    isRenderer: path.startsWith('renderer/'),
  };
}

/** A lazy import may name a file, so that the screen gets a chunk of its own. */
function faultOf(from, to, isLazy) {
  if (to.isRenderer && !from.isRenderer) return 'Only the renderer may import its own code.';
  if (from.layer >= 0 && to.layer > from.layer)
    return `${RENDERER_LAYERS[from.layer]} may not import ${RENDERER_LAYERS[to.layer]}, which is above it.`;
  if (from.rank >= 0 && to.rank > from.rank)
    return `${from.area} may not import ${to.area}, which is above it. Move the code, or add a hook.`;
  if (from.part === 'shared' && from.rank >= 0 && to.part === 'shared' && to.rank < 0)
    return `An area's shared code may not import ${to.area}.`;
  if (to.kitFolder && !from.kitFolder && !isLazy) return `Import it from @kit/${to.kitFolder}.`;
  const isOwn = from.part === to.part && from.area === to.area;
  if (to.rank >= 0 && to.inside && !isOwn && !isLazy)
    return `Import ${to.area} through its index.ts.`;
  return undefined;
}

const areaOrder = {
  create(context) {
    const file = relative(join(context.cwd, 'src'), context.filename).replaceAll(sep, '/');
    function check({ type, source }) {
      const target = typeof source?.value === 'string' && targetOf(file, source.value);
      const message =
        target && faultOf(placeOf(file), placeOf(target), type === 'ImportExpression');
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const NAMES_A_TABLE = /\b(?<!distinct\s)(from|join|update|into)\s/i;

const noRawTables = {
  create: (context) => ({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.name === 'sql' && quasi.quasis.some(({ value }) => NAMES_A_TABLE.test(value.raw)))
        context.report({
          node: tag,
          message:
            'A table named in raw SQL escapes campuses and data rules. Use the query builder, or `unscoped`.',
        });
    },
  }),
};

const saysWhyRefused = {
  create: (context) => ({
    'ExpressionStatement > AwaitExpression > CallExpression[callee.property.name="refusal"]'(node) {
      context.report({
        node,
        message: 'Any refusal would pass. Expect its message, field or code.',
      });
    },
  }),
};

export default {
  meta: { name: 'campus-desk' },
  rules: {
    'area-order': areaOrder,
    'no-raw-tables': noRawTables,
    'says-why-refused': saysWhyRefused,
  },
};
