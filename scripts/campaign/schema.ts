/** "KLBC", in the file's header. */
export const APPLICATION_ID = 0x4b4c4243

/** The vote's share of its item's counts, added or taken away. */
const recount = (vote: "new" | "old", sign: "+" | "-"): string => `
  UPDATE items SET
    taken = taken ${sign} 1, votes = votes ${sign} 1, yes = yes ${sign} ${vote}.check_worthy,
    relevance_votes = relevance_votes ${sign} (${vote}.relevant IS NOT NULL),
    relevant_yes = relevant_yes ${sign} coalesce(${vote}.relevant, 0)
  WHERE no = ${vote}.item AND ${vote}.skipped IS NULL;`

/** Step n takes a database from format n to n + 1. A released step never changes. */
export const MIGRATIONS = [
  `
  CREATE TABLE campaign (name TEXT NOT NULL, annotators_per_item INTEGER NOT NULL, lease_hours REAL NOT NULL, terms TEXT NOT NULL);
  INSERT INTO campaign VALUES ('Kalbur campaign', 3, 12, '');
  CREATE TABLE guidelines (version INTEGER PRIMARY KEY, text TEXT NOT NULL);

  CREATE TABLE annotators (
    no INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, alias TEXT, group_name TEXT COLLATE NOCASE,
    invitation_digest TEXT UNIQUE, token_digest TEXT UNIQUE, revoked INTEGER NOT NULL DEFAULT 0,
    consented_at INTEGER, consented_terms TEXT
  );

  -- The ruling is the adjudicator's answer, or a gold or practice item's right one. "taken" is votes plus leases.
  CREATE TABLE items (
    no INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, group_name TEXT COLLATE NOCASE, publisher TEXT,
    taken INTEGER NOT NULL DEFAULT 0, votes INTEGER NOT NULL DEFAULT 0, yes INTEGER NOT NULL DEFAULT 0,
    relevance_votes INTEGER NOT NULL DEFAULT 0, relevant_yes INTEGER NOT NULL DEFAULT 0,
    ruled_check_worthy INTEGER, ruled_relevant INTEGER, explanation TEXT,
    lot INTEGER NOT NULL DEFAULT (random()), post TEXT NOT NULL, claim TEXT
  );
  CREATE INDEX items_to_lease ON items (kind, group_name, taken DESC, lot);

  CREATE TABLE leases (
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    expires_at INTEGER NOT NULL, position REAL NOT NULL, PRIMARY KEY (annotator, item)
  ) WITHOUT ROWID;
  CREATE INDEX leases_of_item ON leases (item);
  CREATE TRIGGER lease_added AFTER INSERT ON leases BEGIN UPDATE items SET taken = taken + 1 WHERE no = new.item; END;
  CREATE TRIGGER lease_ended AFTER DELETE ON leases BEGIN UPDATE items SET taken = taken - 1 WHERE no = old.item; END;

  -- Every judgment as it arrived, corrected ones too.
  CREATE TABLE judgments (
    id TEXT NOT NULL UNIQUE,
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    revision INTEGER NOT NULL, body TEXT NOT NULL
  );
  CREATE INDEX judgments_of_item ON judgments (item, annotator);

  -- The one judgment that holds, for each annotator and item.
  CREATE TABLE votes (
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    judgment TEXT NOT NULL, revision INTEGER NOT NULL, relevant INTEGER, check_worthy INTEGER, skipped TEXT,
    seconds REAL NOT NULL, made_at INTEGER NOT NULL, rationale TEXT NOT NULL, rationale_key TEXT NOT NULL,
    PRIMARY KEY (annotator, item)
  ) WITHOUT ROWID;
  CREATE INDEX votes_of_item ON votes (item);
  CREATE TRIGGER vote_added AFTER INSERT ON votes BEGIN ${recount("new", "+")} END;
  CREATE TRIGGER vote_removed AFTER DELETE ON votes BEGIN ${recount("old", "-")} END;

  -- What was taken back or erased is remembered by digest, so that a late or repeated upload cannot bring it back.
  CREATE TABLE withdrawals (
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE,
    item_digest TEXT NOT NULL, revision INTEGER NOT NULL, declined_item INTEGER, PRIMARY KEY (annotator, item_digest)
  ) WITHOUT ROWID;
  CREATE INDEX declined_items ON withdrawals (annotator, declined_item);
  CREATE TABLE erasures (no INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE, for_clients INTEGER NOT NULL);

  CREATE TABLE rationale_groups (key TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
  `,
]
