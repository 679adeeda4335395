import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { missed, type Signals } from './signals.js';

const HEARTBEAT_MS = 1000;
const SILENT_BEATS_ALLOWED = 3;

/** A heartbeat has no channel. */
type Envelope = [sender: string, sequence: number, channel?: string, message?: unknown];

/**
 * Carries signals between processes over Redis. Each process numbers what it sends and beats once
 * a second, so a gap or a silence reveals a lost message, even one whose sender died before sending.
 * Returns the function that closes the bridge.
 */
export async function bridgeSignals(
  signals: Signals,
  redis: Redis,
  subscriber: Redis,
  topic: string,
): Promise<() => void> {
  const self = randomUUID();
  const peers = new Map<string, { sequence: number; silentBeats: number }>();
  let sent = 0;
  const publish = (...content: [string?, unknown?]): void => {
    // Receivers notice a failure as a gap.
    redis.publish(topic, JSON.stringify([self, ++sent, ...content])).catch(() => {});
  };
  const reportLoss = (): void => signals.sendHere(missed, null);

  subscriber.on('message', (_topic, text: string) => {
    const [sender, sequence, channel, message] = JSON.parse(text) as Envelope;
    const expected = (peers.get(sender)?.sequence ?? 0) + 1;
    peers.set(sender, { sequence, silentBeats: 0 });
    if (sender === self) return;
    if (sequence !== expected) reportLoss();
    if (channel) signals.sendHere({ name: channel }, message);
  });
  subscriber.on('ready', () => subscriber.subscribe(topic).then(reportLoss, reportLoss));
  await subscriber.subscribe(topic).catch(reportLoss);

  const heartbeat = setInterval(() => {
    publish();
    const silent = [...peers].filter(([, peer]) => ++peer.silentBeats > SILENT_BEATS_ALLOWED);
    for (const [sender] of silent) peers.delete(sender);
    if (silent.length > 0 || !peers.has(self) || subscriber.status !== 'ready') reportLoss();
  }, HEARTBEAT_MS).unref();
  signals.forwardTo(publish);
  publish();

  return () => {
    clearInterval(heartbeat);
    subscriber.disconnect();
  };
}
