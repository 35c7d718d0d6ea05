import type { Language } from './intent.ts';

const PROJECT = '(?:this|the|my|our) (?:project|repo|repository|codebase|code base|code)';
const SYMBOL = '(?:the )?(?:<kind> )?<name>';
const TARGET = '(?:the )?(?:<kind> |file |folder |module )?<target>(?: function| class| method| file)?';
const PLACE = '(?:the )?(?:<component> |file )?<in>(?: <componentAfter>| file)?';
const IN = `(?: in ${PLACE})?`;
const WHERE = `(?: (?:in|from) (?:${PROJECT}|<in>))?`;
const EVERYWHERE = `(?: everywhere| (?:in all|across(?: all)?) files| (?:in|across|throughout) ${PROJECT})?`;
const ALL = '(?:all )?(?:of )?(?:the |any |my )?';
const SHOW = '(?:find|list|show(?: me)?)';
const REMOVE = '(?:remove|delete|drop|clean up|get rid of)';
const DEAD = `${ALL}(?:dead|unused) (?:code|symbols|<kind>)`;
const COPIES = `${ALL}(?:(?:duplicated?|identical) (?:code|functions|logic)|duplicates)`;
const TESTS = `${ALL}(?:unit )?(?:tests|test suite)`;

export const ENGLISH: Language = {
  before:
    "(?:(?:can|could|would|will) you |(?:can|could|should|may) (?:i|we) |what if (?:i|we) )?(?:please,? |now |let's |i (?:want|need|would like) (?:you )?to |i'd like (?:you )?to )?",
  after: '(?: please| for me)?',
  kinds: {
    function: 'function',
    functions: 'function',
    method: 'method',
    methods: 'method',
    class: 'class',
    classes: 'class',
    interface: 'interface',
    type: 'type',
    types: 'type',
    enum: 'enum',
    variable: 'variable',
    constant: 'variable',
    field: 'field',
    property: 'field',
    parameter: 'parameter',
  },
  phrases: {
    overview: [
      `(?:explain|describe|summari[sz]e|map|tell me about|what is|what's|(?:give me |show me )?an overview of) ${PROJECT}`,
      `what does ${PROJECT} do`,
      '(?:give me |show me )?an overview',
      `how is ${PROJECT} (?:structured|organi[sz]ed|laid out)`,
      `(?:show(?: me)?|explain|describe) the (?:project )?(?:structure|layout|map|architecture)`,
    ],
    findDead: [
      `(?:(?:${SHOW}|is there|are there) |(?=any ))(?:${DEAD}|${ALL}unused exports)${WHERE}`,
      'what (?:code )?is (?:dead|unused)',
    ],
    findCopies: [`(?:${SHOW}|is there|are there) ${COPIES}`],
    findUses: [
      `(?:who|what|which (?:files?|functions?)) (?:uses?|calls?|references?|imports?|is using|is calling) ${TARGET}${IN}`,
      `where is ${TARGET} (?:being )?(?:used|called|referenced|imported)(?: from)?`,
      `${SHOW} ${ALL}(?:uses|usages|references|callers) (?:of|to|for) ${TARGET}${IN}`,
      `is ${TARGET} (?:(?:still )?used(?: anywhere)?|unused|dead(?: code)?)`,
      `${SHOW} ${TARGET}'s (?:uses|usages|references|callers)`,
    ],
    trace: [
      `trace (?:(?:the )?calls to )?${SYMBOL}${IN}`,
      `how is ${SYMBOL} (?:reached|called)`,
      `${SHOW} ${ALL}call (?:paths?|chains?) (?:to|of|for) ${SYMBOL}${IN}`,
    ],
    impact: [
      `what (?:(?:would|will|could|might) (?:break|be affected)|breaks|is affected|happens) (?:if|when) (?:i|we) (?:changed?|edit(?:ed)?|modify|modified|touch(?:ed)?|removed?|deleted?|renamed?) ${TARGET}${IN}`,
      `(?:(?:what is|what's|show(?: me)?|analy[sz]e) )?(?:the )?impact (?:of )?(?:changing |editing |removing )?${TARGET}${IN}`,
      `what (?:(?:would|will|could|might) break|breaks) (?:if|when) ${TARGET} (?:changes|is (?:changed|removed|deleted))`,
      `what does (?:changing )?${TARGET} affect`,
      `(?:is it safe to|can (?:i|we)(?: safely)?) (?:change|remove|delete) ${TARGET}${IN}`,
      `(?:who|what|(?:what|which) (?:files|tests)) (?:depends? on|covers?) ${TARGET}${IN}`,
    ],
    test: [
      `(?:re-?)?run ${TESTS}(?: again)?`,
      `test(?: ${PROJECT})?`,
      `(?:do|does) ${TESTS} (?:still )?pass`,
      `are ${TESTS} (?:still )?passing`,
      `how (?:do i|to) run ${TESTS}`,
    ],
    build: [
      `(?:build|compile)(?: ${PROJECT})?`,
      '(?:run|check) the build',
      `does (?:it|${PROJECT}) (?:still )?(?:build|compile)`,
    ],
    describe: [
      `(?:explain|describe|tell me about|what is|what's|what is in|what's in) ${TARGET}${IN}`,
      `what does ${TARGET}${IN} do`,
      `how does ${TARGET}${IN} work`,
      `explain how ${TARGET} works`,
      `${SHOW} ${ALL}(?:functions|classes|types|symbols|exports) (?:in|of) ${TARGET}`,
      `where(?: is|'s) ${TARGET}(?: defined| declared)?`,
      `${SHOW} (?:the definition of )?${TARGET}${IN}`,
    ],
    rename: [
      `rename ${SYMBOL}${IN} (?:to|into|as|->|→) <to>${EVERYWHERE}`,
      `rename ${SYMBOL} (?:to|as|->|→) <to> in ${PLACE}`,
      `rename the <name> <kind>${IN} to <to>${EVERYWHERE}`,
      `(?:is it safe to|what (?:happens|breaks|would break) if (?:i|we)) rename ${SYMBOL}${IN} to <to>`,
      `change the name of ${SYMBOL}${IN} to <to>${EVERYWHERE}`,
    ],
    replace: [`replace <oldText> (?:with|by) <newText> (?:in|inside) ${SYMBOL}${IN}`],
    removeDead: [`${REMOVE} ${DEAD}${WHERE}`, `${REMOVE} (?:the )?(?:dead |unused )?<kind> <name>${WHERE}`],
    mergeCopies: [
      `(?:merge|deduplicate|dedupe) ${COPIES}`,
      `merge ${ALL}(?:copies|duplicates) of ${SYMBOL}${IN}`,
    ],
    fixImports: [`(?:fix|repair) ${ALL}(?:broken )?imports?(?: errors?)?`],
    fixTests: [`(?:fix|repair) ${ALL}(?:failing |broken )?tests?`],
    fixBuild: [`(?:fix|repair) ${ALL}(?:failing |broken )?(?:build|(?:build|compile|type) errors?)`],
  },
};
