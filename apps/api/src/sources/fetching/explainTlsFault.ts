/** By Node's code for the error. The first that matches is used. */
const CAUSES: [RegExp, string][] = [
  [
    /^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/,
    'The site does not speak HTTPS on that port. Try its address with http://.',
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, "The site's certificate is for another host. Check the address."],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/,
    "The site's certificate has expired, or this machine's clock is wrong.",
  ],
  [
    /CERT|^UNABLE_TO_VERIFY|^INVALID_CA$/,
    "The site's certificate is not from a known authority. To trust a private one, start Siteloom with NODE_EXTRA_CA_CERTS set to the file of its certificate.",
  ],
  [
    /^ERR_(SSL|TLS)_|^EPROTO$/,
    'No encrypted connection could be agreed with the site. Its TLS may be too old.',
  ],
];

/** Says in plain words why an HTTPS connection failed, since OpenSSL's own text names lines of its source. */
export function explainTlsFault(code: string): string | undefined {
  return CAUSES.find(([codes]) => codes.test(code))?.[1];
}
