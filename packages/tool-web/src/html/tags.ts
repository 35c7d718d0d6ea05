export const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const VOID = names(
  'area base basefont br col embed frame hr img input link meta param source track wbr',
);
export const HEADINGS = names('h1 h2 h3 h4 h5 h6');
export const LISTS = names('ul ol menu dir');
export const CELLS = names('td th');
export const CODE_BLOCKS = names('pre xmp listing plaintext');

export const BLOCKS = names(`
  address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol p plaintext pre search section
  summary table td th tr ul xmp`);

/** Nothing in these is text for a reader. */
export const UNSEEN = names(
  'script style template svg select textarea iframe noembed noframes canvas datalist rp',
);
