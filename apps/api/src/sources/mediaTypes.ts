import { MIMEType } from 'node:util';

export interface ContentType {
  /** Such as `text/html`. Empty if the server gave none that can be read. */
  mediaType: string;
  charset?: string;
}

export function parseContentType(header: string | null | undefined): ContentType {
  try {
    const { essence, params } = new MIMEType(header ?? '');
    return { mediaType: essence, charset: params.get('charset') ?? undefined };
  } catch {
    return { mediaType: '' };
  }
}

/** A response with no type is taken for HTML, as old servers meant it. */
export function isHtml(mediaType: string): boolean {
  return ['text/html', 'application/xhtml+xml', ''].includes(mediaType);
}

export function isHtmlOrXml(mediaType: string): boolean {
  return isHtml(mediaType) || /^(text|application)\/(.+\+)?xml$/.test(mediaType);
}

/** Files of JSON are often served as plain text. */
export function mayBeJson(mediaType: string): boolean {
  return /^(text|application)\/(.+\+|x-)?json$|^text\/plain$/.test(mediaType);
}

/** What is taken at an address that someone gave. */
export function mayBePage(mediaType: string): boolean {
  return isHtmlOrXml(mediaType) || mayBeJson(mediaType);
}
