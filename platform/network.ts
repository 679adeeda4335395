import ipaddr from 'ipaddr.js';

/** What a limit counts an address as: one IPv6 subscriber holds a whole /64. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}
