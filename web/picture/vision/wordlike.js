/** Telling a list of equally long words from a grid, with no dictionary to hand. */

const OPENING =
  /^(.?|[BCFGPS]L|[BCDFGPTW]R|[CGPRSTW]H|S[CKMNPQTW]|S[CHPT]R|[CT]HR|SPL|SCH|KN|[DT]W)$/;
const ENDING = /^(.?|[LNRW].|(.)\2|[CFPSX]T|[CGPST]H|CK|S[KMP]|M[BP]|GHT|[LNRT][CT]H)S?$/;

/**
 * Whether capitals could be said aloud: they have vowels, and no unlikely run of consonants.
 * @param {string} text
 */
export function readsLikeWords(text) {
  const runs = text.split(/[AEIOUY]+/);
  const sayable = runs.length > 1 && runs.every((run) => run.length <= 4) && !/Q[^U]/.test(text);
  return sayable && OPENING.test(runs[0]) && ENDING.test(runs[runs.length - 1]);
}
