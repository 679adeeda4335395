// Each variant has four keys, always passed together:
//   counter  a hash: `left` to admit; `confirmed` by the database at `confirmedAt`; `complete`
//   leases   a sorted set of "quantity:order id", by expiry: admitted, and not yet decided
//   winners  the orders that had taken stock at `confirmedAt`; all of them when `complete`
//   lock     held while the counter is reloaded

const NOW = `
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)`;

const LEASED = `${NOW}
local function leased(leases)
  redis.call('ZREMRANGEBYSCORE', leases, '-inf', now)
  local units = 0
  for _, lease in ipairs(redis.call('ZRANGE', leases, 0, -1)) do
    units = units + tonumber(lease:match('^%d+'))
  end
  return units
end`;

/**
 * KEYS[1] is a sorted set of the latest orders admitted. Winners alone would miss a key that is used
 * again for another variant, or for more units than the counter last confirmed.
 * ARGV: orders as JSON, the lease's length, how long a confirmation holds, and that set's size and
 * lifetime. An order is
 * [id, index of its queue record's key, [[index of a variant's first key, quantity], ...]].
 * Answers each with a verdict and the lines behind it. A lease already held takes nothing again.
 */
export const ADMIT = `${NOW}
local leaseMs, confirmationMs = tonumber(ARGV[2]), tonumber(ARGV[3])
local function judge(id, record, lines)
  if redis.call('EXISTS', KEYS[record]) == 1 then return {'known'} end
  local taking, cold = {}, {'cold'}
  for at, line in ipairs(lines) do
    local key, quantity = line[1], line[2]
    if not redis.call('ZSCORE', KEYS[key + 1], quantity .. ':' .. id) then
      local counter = redis.call('HMGET', KEYS[key], 'left', 'confirmed', 'confirmedAt', 'complete')
      if not counter[1] then table.insert(cold, at - 1)
      elseif tonumber(counter[1]) >= quantity then table.insert(taking, line)
      elseif redis.call('SISMEMBER', KEYS[key + 2], id) == 1 then return {'known'}
      elseif tonumber(counter[2]) >= quantity or now - counter[3] > confirmationMs then
        return {'unsure', at - 1}
      elseif counter[4] ~= '1' or redis.call('ZSCORE', KEYS[1], id) then
        return {'outUnlessKnown', at - 1}
      else return {'out', at - 1} end
    end
  end
  if #cold > 1 then return cold end
  for _, line in ipairs(taking) do
    local key, quantity = line[1], line[2]
    redis.call('HINCRBY', KEYS[key], 'left', -quantity)
    redis.call('ZADD', KEYS[key + 1], now + leaseMs, quantity .. ':' .. id)
    redis.call('PEXPIRE', KEYS[key + 1], leaseMs)
  end
  redis.call('ZADD', KEYS[1], now, id)
  return {'admitted'}
end
local verdicts = {}
for at, order in ipairs(cjson.decode(ARGV[1])) do verdicts[at] = judge(unpack(order)) end
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -1 - ARGV[4])
redis.call('PEXPIRE', KEYS[1], ARGV[5])
return verdicts`;

/** ARGV: orders as for ADMIT, with 1 in second place to give the units back. Ends a lease once. */
export const SETTLE = `
for _, order in ipairs(cjson.decode(ARGV[1])) do
  for _, line in ipairs(order[3]) do
    local key, quantity = line[1], line[2]
    local held = redis.call('ZREM', KEYS[key + 1], quantity .. ':' .. order[1]) == 1
    if held and order[2] == 1 and redis.call('EXISTS', KEYS[key]) == 1 then
      redis.call('HINCRBY', KEYS[key], 'left', quantity)
    end
  end
end`;

/** ARGV: a token and the lock's length. Answers the units on lease, or -1 when the lock is taken. */
export const BEGIN_RELOAD = `${LEASED}
if not redis.call('SET', KEYS[4], ARGV[1], 'NX', 'PX', ARGV[2]) then return -1 end
return leased(KEYS[2])`;

/**
 * ARGV: the token, units available, units on lease before they were read, the counter's lifetime,
 * the pause before another reload, 1 when the winners are complete, then the winners. A reset
 * deletes the lock, so a figure read before a restock is never installed after it.
 */
export const END_RELOAD = `${LEASED}
if redis.call('GET', KEYS[4]) ~= ARGV[1] then return end
local left = ARGV[2] - math.max(tonumber(ARGV[3]), leased(KEYS[2]))
redis.call('DEL', KEYS[3])
for at = 7, #ARGV do redis.call('SADD', KEYS[3], ARGV[at]) end
redis.call('PEXPIRE', KEYS[3], ARGV[4])
redis.call('HSET', KEYS[1], 'left', left, 'confirmed', ARGV[2], 'confirmedAt', now, 'complete', ARGV[6])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
redis.call('PEXPIRE', KEYS[4], ARGV[5])`;
