-- A key in quotes is now the same as the key without them. A retry must still find its first try.
WITH quoted AS (
  SELECT "callerId", key, regexp_replace(substr(key, 2, length(key) - 2), '\\(.)', '\1', 'g') AS bare
  FROM "IdempotencyKey" WHERE key ~ '^"([^"\\]|\\["\\])+"$'
)
UPDATE "IdempotencyKey" k SET key = q.bare FROM quoted q
WHERE k."callerId" = q."callerId" AND k.key = q.key
  AND NOT EXISTS (SELECT FROM "IdempotencyKey" WHERE "callerId" = q."callerId" AND key = q.bare);
