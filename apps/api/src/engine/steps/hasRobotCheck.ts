import { ROOT, type Document } from '../html/index.ts';

const CHECK = /captcha|turnstile|cf-chl|challenge-(form|platform)|challenges\.cloudflare|altcha|arkose/i;

export const ROBOT_CHECK =
  'The site has a CAPTCHA or another check for robots here, which Siteloom does not try to pass.';

/** Whether the markup, and not merely the text, of a part of a page is that of a CAPTCHA or its like. */
export function hasRobotCheck(document: Document, within = ROOT): boolean {
  let isMet = false;
  document.eachAttribute(['class', 'id', 'name', 'src'], (node, _name, value) => {
    isMet ||= document.contains(within, node) && CHECK.test(value);
  });
  return isMet;
}
