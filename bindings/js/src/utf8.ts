// UTF-8 by the language's own functions for URIs. `TextEncoder` and `TextDecoder` belong to the host, and Jest's jsdom
// has neither.

const PERCENT = 0x25;

/** A lone surrogate becomes U+FFFD. */
export function encodeUtf8(text: string): Uint8Array {
  const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
  const bytes = new Uint8Array(escaped.length);
  let length = 0;
  for (let i = 0; i < escaped.length; length++) {
    const code = escaped.charCodeAt(i);
    bytes[length] = code === PERCENT ? Number.parseInt(escaped.slice(i + 1, i + 3), 16) : code;
    i += code === PERCENT ? 3 : 1;
  }
  return bytes.subarray(0, length);
}

/** For the library's own text, which is always valid. */
export function decodeUtf8(bytes: Iterable<number>): string {
  let escaped = "";
  for (const byte of bytes) {
    escaped += byte < 0x80 && byte !== PERCENT ? String.fromCharCode(byte) : `%${byte.toString(16)}`;
  }
  return decodeURIComponent(escaped);
}
