import { type Element, Holds } from './element.ts';
import { names } from './tags.ts';

const ROLES = names('navigation contentinfo search');
const CONTAINERS = names('div ul ol p span table td section aside header');
const NAMED_FOOTER = /(^|\s)((site|page)[-_]?)?footer(\s|$)/i;
const NAMED_NAVIGATION =
  /(^|[\s_-])(nav|nav(bar|header|footer|igation)|(sphinx)?sidebar|menu|breadcrumbs?|related|header|skip)([\s_-]|$)/i;
const STRUCTURE = Holds.heading | Holds.code | Holds.table;

/**
 * Whether a finished element is boilerplate around the page's content. Tags and roles are trusted. A class name may
 * mean something else, so the element's content has to agree with it.
 */
export function isBoilerplate(element: Element): boolean {
  const { name, attributes, holds, chars, linkChars, inContent } = element;
  if (holds & Holds.main) return false;
  if (name === 'nav' || name === 'footer' || ROLES.has(attributes.role ?? '')) return true;
  if (attributes.hidden !== undefined && attributes.role !== 'tabpanel') return !(holds & STRUCTURE);
  if (!CONTAINERS.has(name) || holds & Holds.code) return false;
  if (!inContent && (name === 'header' || attributes.role === 'banner')) return !(holds & Holds.title);

  if (name !== 'aside' && !attributes.class && !attributes.id && !attributes.summary) return false;

  const label = `${attributes.class ?? ''} ${attributes.id ?? ''}`;
  if (!inContent && !(holds & STRUCTURE) && NAMED_FOOTER.test(label)) return true;
  if (holds & Holds.title || (inContent && holds & STRUCTURE)) return false;
  if (/\bnav(header|footer)\b/.test(label) || /\bnavigation\b/i.test(attributes.summary ?? '')) return true;
  return (name === 'aside' || NAMED_NAVIGATION.test(label)) && linkChars * 2 >= chars;
}
