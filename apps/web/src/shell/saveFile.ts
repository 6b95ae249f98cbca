/** Has the browser download an address. With no name, it takes the one that the server gives. */
export function saveFile(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
