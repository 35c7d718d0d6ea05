import type { Language } from './intent.ts';

const PROJECT = '(?:这个|该|本|整个|当前)?(?:项目|仓库|代码库|工程)';
const INSIDE = '(?:中|里面?|内部?|下面?)';
/** Such as `在src/a.ts文件里`, `A组件里的` or `组件A的`. */
const PLACE = `(?:在?(?:<component>|文件|模块|目录|类)?<in>(?:这个)?(?:<componentAfter>|文件|模块|目录|类)?(?:${INSIDE}的?|的)[,，]?)`;
const NAMED = '(?:<kind>名?)?<name>(?:(?:这个)?<kindAfter>)?';
const SYMBOL = `${PLACE}?${NAMED}`;
const TARGET = `${PLACE}?(?:<kind>|文件|目录|模块|组件)?<target>(?:这个)?(?:函数|方法|文件|类|目录|模块|组件)?`;
const WHERE = `(?:(?:${PROJECT}|<in>(?:文件|目录)?)${INSIDE}的?)?`;
const ALL = '(?:一下)?(?:所有|全部)?的?';
const SHOW = '(?:查找|找出|列出|显示|查看|找)';
const EXPLAIN = '(?:解释|介绍|说明|描述|讲讲)(?:一下|下)?';
const REMOVE = '(?:删除|删掉|移除|去掉|清理|清除)';
const UNUSED = '(?:未使用|未被使用|没有用到|没用到|没用|无用)的?';
const DEAD = `${WHERE}(?:死代码|${UNUSED}(?:代码|<kind>))`;
const COPIES = '(?:重复|相同)的?(?:代码|函数|逻辑)';
const RENAME = '(?:重命名|改名|更名|重新命名|的?(?:名字|名称)(?:修改|更改|改|换))(?:为|成|叫)';
const BECOME = '(?:修改|更改|重命名|改|换)(?:为|成)';
const CHANGE =
  '(?:如果|要是|假如|假设|若)?(?:我们?)?(?:想要?|要|打算|准备)?(?:修改|改动|更改|删除|删掉|重构|调整|改|动|删)(?:了|一下)?';
const AFFECT = '(?:影响|波及|牵连|牵涉|涉及|牵扯)到?';
const WHICH = '(?:什么|哪里|哪儿|谁|(?:哪些|什么|多少)(?:文件|地方|测试|模块|代码|组件|函数)?)';

/** Spaces beside Chinese characters are gone by the time that these are matched. */
export const CHINESE: Language = {
  before:
    '(?:你?(?:能不能|能否|可不可以|可以|能)|要不要|是否(?:应该|可以)?)?(?:请问|请你?|麻烦你?)?(?:帮我|帮忙)?再?',
  after: '(?:一下)?[吧吗呢]?',
  kinds: {
    函数: 'function',
    方法: 'method',
    类型: 'type',
    类: 'class',
    接口: 'interface',
    枚举: 'enum',
    变量: 'variable',
    常量: 'variable',
    字段: 'field',
    属性: 'field',
    参数: 'parameter',
  },
  phrases: {
    overview: [
      `${EXPLAIN}${PROJECT}(?:的?(?:结构|架构))?`,
      `${PROJECT}(?:是[做干](?:什么|嘛|啥)的|的?(?:结构|架构)(?:是什么|是怎样的)?)`,
    ],
    findDead: [`(?:${SHOW}|有没有|有哪些|有)${ALL}${DEAD}`],
    findCopies: [`(?:${SHOW}|有没有|有哪些|有)${ALL}${COPIES}`],
    findUses: [
      `(?:谁|哪里|哪些(?:地方|文件|函数))在?(?:使用|调用|引用|用到|用)了?${TARGET}`,
      `${TARGET}(?:在哪里?|在哪儿|被谁|[在被]哪些(?:地方|文件|函数))被?(?:使用|调用|引用|用到)了?`,
      `${SHOW}${TARGET}的${ALL}(?:引用|调用者|用法)`,
    ],
    trace: [`(?:${SHOW}|追踪|跟踪)?${SYMBOL}的调用(?:链|路径)(?:是什么)?`, `(?:追踪|跟踪)${SYMBOL}`],
    impact: [
      `(?:${CHANGE}|如果)?${TARGET}(?:改了|改动)?(?:的话|之?后)?[,，]?(?:可能)?(?:都?会?${AFFECT}${WHICH}|有?${WHICH}会?受到?(?:影响|波及)|会?有(?:什么|哪些)影响|会破坏什么|会怎么?样)`,
      `(?:分析|${SHOW})?(?:一下)?(?:${CHANGE})?${TARGET}的影响(?:范围|面)?(?:是什么|有多大)?`,
      `(?:谁|有?哪些(?:文件|模块|组件))依赖[于了]?${TARGET}`,
    ],
    test: [`(?:重新)?(?:运行|执行|跑)(?:一遍|下)?${ALL}(?:单元)?测试`, '测试(?:能通过|通过了)?'],
    build: [`(?:构建|编译)(?:一下)?(?:${PROJECT})?`, '(?:运行|执行)构建'],
    describe: [
      `${EXPLAIN}${TARGET}`,
      `${TARGET}(?:是什么|是[做干]什么用?的|有什么用|在哪[里儿]?(?:定义的?)?|定义在哪[里儿]?)`,
      `什么是${TARGET}`,
    ],
    rename: [
      `[把将]?${SYMBOL}${RENAME}<to>`,
      `${PLACE}[把将]${NAMED}${RENAME}<to>`,
      `${PLACE}?重命名${NAMED}[为成]<to>`,
      `重命名${SYMBOL}[为成]<to>`,
      // "Change a to b" may be about a value. It is a rename where it speaks of a name, a function or a type.
      `[把将]?${PLACE}?<kind>(?:名|的?名[字称])[从由]?<name>${BECOME}<to>`,
      `${PLACE}[把将]<kind>(?:名|的?名[字称])[从由]?<name>${BECOME}<to>`,
      `[把将]${PLACE}?<name><kind>名${BECOME}<to>`,
      `[把将]${PLACE}?(?=方法|函数|类|接口)<kind><name>${BECOME}<to>`,
      `[把将]${PLACE}?<name>(?=方法|函数|类|接口)<kind>${BECOME}<to>`,
    ],
    replace: [`[把将]${SYMBOL}${INSIDE}的<oldText>替换[为成]<newText>`],
    removeDead: [
      `${REMOVE}${ALL}${DEAD}`,
      `[把将]${ALL}${DEAD}${REMOVE}`,
      `${REMOVE}${WHERE}(?:${UNUSED})?<kind><name>`,
    ],
    mergeCopies: [`合并${ALL}${COPIES}`, `合并${SYMBOL}的(?:副本|重复实现)`],
    fixImports: [`修复${ALL}(?:损坏|错误|失效)?的?(?:导入|import)(?:错误)?`],
    fixTests: [`修复${ALL}(?:失败的)?测试`],
    fixBuild: [`修复${ALL}(?:构建|编译)(?:错误|失败)?`],
  },
};
