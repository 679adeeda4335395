import { IncomingMessage } from 'node:http';

/**
 * Once a server listens for upgrades, Node hands it every request that offers one. Java's HTTP
 * client offers HTTP/2 on each, and must be answered as usual.
 */
export class IncomingRequest extends IncomingMessage {
  // Declared only: Node's constructor sets it before a class field could exist.
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
