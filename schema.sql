-- The index of a Letopis log. It follows the log a moment behind, and is rebuilt from it whenever
-- this file or the rules change. The views at the end are for people and other programs:
--
--   sqlite3 -readonly -box projections.db 'SELECT * FROM energy'
--
-- Sheets, scenes and battles have ids such as "12" or "12.1", after the entry that made them.
--
-- A row's audience is 1 if only a GM reads it, 2 if only players do, and 3 if both read the same.
-- A checksum covers all the other columns of its row. Decisions rest only on rows that have one.

-- Every message up to this position of the stream is stored. Each campaign may be further on.
CREATE TABLE checkpoint (
    version  TEXT    NOT NULL,
    position INTEGER NOT NULL
);

CREATE TABLE campaigns (
    key       INTEGER PRIMARY KEY,
    id        TEXT    NOT NULL UNIQUE,
    name      TEXT    NOT NULL,
    seq       INTEGER NOT NULL,  -- the last entry that is stored here
    hash      TEXT    NOT NULL,  -- its hash
    salt      TEXT    NOT NULL,  -- and its commitment to the next dice key
    key_hash  TEXT    NOT NULL,
    position  INTEGER NOT NULL,  -- its place in the stream
    damage    TEXT,              -- why no more entries can be added
    roster    TEXT,              -- JSON: members, who plays which sheet, and permissions
    sealed    INTEGER NOT NULL,  -- 1 once it has secrets
    bookmarks TEXT,              -- JSON: moved entries, open disputes and the like
    checksum  INTEGER NOT NULL
);

-- Every entry exactly as the log has it: a second copy.
CREATE TABLE messages (
    campaign INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    message  BLOB    NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, seq)
);

-- Every entry as it stands after all rulings.
CREATE TABLE entries (
    campaign      INTEGER NOT NULL,
    audience      INTEGER NOT NULL,
    seq           INTEGER NOT NULL,
    place         INTEGER NOT NULL,  -- sorts into play order
    time          TEXT    NOT NULL,
    hash          TEXT    NOT NULL,
    command       TEXT    NOT NULL,
    author        TEXT,              -- JSON; NULL for the owner
    note          TEXT    NOT NULL,
    post          TEXT    NOT NULL,
    status        TEXT    NOT NULL,  -- standing, voided, lapsed or rewound
    scene         TEXT    NOT NULL,  -- '0' for the whole campaign
    target        INTEGER,           -- the entry that a ruling or a record concerns
    mentioned_by  TEXT,              -- JSON: the rulings and records that named or revised it
    previous      INTEGER,           -- the last entry with the same verb

    -- Play. An entry without effect keeps its last outcome, so its dice can still be shown.
    action        TEXT,
    battle        INTEGER,
    intent        TEXT,              -- JSON
    outcome       TEXT,              -- JSON
    lapse         TEXT,              -- JSON
    dice_key      TEXT,              -- the key that this entry disclosed
    given         TEXT,              -- JSON: the faces first entered by hand
    dice_from     INTEGER,           -- the reroll that drew its dice
    changes       TEXT,              -- JSON: effective values before and after
    veil          TEXT,              -- how much of it is sealed
    revealed      INTEGER NOT NULL,

    -- Rulings and records.
    verb          TEXT,
    ruling        TEXT,              -- JSON, without its revisions
    consequences  TEXT,              -- JSON: what it changed when it was made
    overturned_by INTEGER,
    record        TEXT,              -- JSON

    refers_to     INTEGER,           -- the entry that it answers
    command_key   INTEGER NOT NULL,  -- a short hash of the command: its index has few pages to rewrite
    checksum      INTEGER NOT NULL,
    PRIMARY KEY (campaign, seq, audience)
);
CREATE INDEX entries_by_command ON entries (campaign, command_key) WHERE audience != 2;
CREATE INDEX entries_by_place  ON entries (campaign, place);
CREATE INDEX entries_by_scene  ON entries (campaign, scene, seq);
CREATE INDEX entries_by_verb   ON entries (campaign, seq) WHERE verb IS NOT NULL;
CREATE INDEX entries_by_target ON entries (campaign, target) WHERE target IS NOT NULL;
CREATE INDEX battle_ends       ON entries (campaign, seq) WHERE action = 'end';
CREATE INDEX struck_entries    ON entries (campaign, seq) WHERE status != 'standing' OR overturned_by;
CREATE INDEX entries_by_answer ON entries (campaign, refers_to) WHERE refers_to IS NOT NULL;

-- Whole states, so that no question about the past replays more than a few hundred entries.
CREATE TABLE snapshots (
    campaign INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    as_seen  INTEGER NOT NULL,  -- 1: as the table saw it; 0: as corrected
    place    INTEGER NOT NULL,
    taken_by INTEGER NOT NULL,  -- the entry after which it was taken
    state    BLOB    NOT NULL,  -- JSON, compressed with Zstandard
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, as_seen, place, audience)
);

-- Open rolls that came to wait for something because of a ruling.
CREATE TABLE loose_ends (
    campaign INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    sheet    TEXT    NOT NULL,
    kind     TEXT    NOT NULL,
    ruling   INTEGER NOT NULL,
    mark     TEXT    NOT NULL,  -- JSON
    PRIMARY KEY (campaign, seq, sheet, kind)
);

-- Which entries have ever concerned a sheet.
CREATE TABLE touches (
    campaign INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    sheet    TEXT    NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (campaign, sheet, seq, audience)
) WITHOUT ROWID;

-- Which entries have ever changed one of a sheet's values.
CREATE TABLE moves (
    campaign INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    key      TEXT    NOT NULL,
    sheet    TEXT    NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (campaign, key, sheet, seq, audience)
) WITHOUT ROWID;

-- Each entry's line in both languages, with its note: folded words, each after a space.
CREATE TABLE search (
    campaign INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    words    TEXT    NOT NULL,
    PRIMARY KEY (campaign, seq, audience)
) WITHOUT ROWID;

-- Which blocks of entries have ever had a word. It takes far fewer rows than a full-text index.
CREATE TABLE search_blocks (
    campaign INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    word     TEXT    NOT NULL,
    block    INTEGER NOT NULL,
    PRIMARY KEY (campaign, word, block, audience)
) WITHOUT ROWID;

-- The view unanswered_disputes, kept ready, since that reads every dispute there has been.
CREATE TABLE open_disputes (
    campaign INTEGER NOT NULL,
    target   INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (campaign, target, seq)
) WITHOUT ROWID;

-- Sheets as today's rules read them, for the views. One that a ruling removed keeps its name here.
CREATE TABLE sheets (
    campaign   INTEGER NOT NULL,
    id         TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    secret     INTEGER NOT NULL,
    archived   INTEGER NOT NULL,
    removed    INTEGER NOT NULL,
    figures    TEXT    NOT NULL,  -- JSON: key to effective value
    maximums   TEXT    NOT NULL,  -- JSON: key to the top of its track
    conditions TEXT    NOT NULL,  -- JSON list
    occupants  TEXT    NOT NULL,  -- JSON: a slot's key to the name and state of what is in it
    PRIMARY KEY (campaign, id)
);

-- A dispute is open until a ruling on its entry, a rewind past it, or the overturn of the void that it objects to,
-- unless a record has declined, withdrawn or replaced it.
CREATE VIEW unanswered_disputes AS
SELECT d.campaign, d.seq, d.target
FROM entries d JOIN entries t ON t.campaign = d.campaign AND t.seq = d.target AND t.audience & 1
WHERE d.verb = 'dispute' AND d.audience & 1 AND t.status != 'rewound' AND NOT EXISTS (
    SELECT 1 FROM entries r INDEXED BY entries_by_target
    WHERE r.campaign = d.campaign AND r.target = d.target AND r.ruling IS NOT NULL
      AND iif(r.seq > d.seq, r.overturned_by IS NULL, r.verb = 'void' AND r.overturned_by > d.seq))
AND NOT EXISTS (
    SELECT 1 FROM entries r INDEXED BY entries_by_target
    WHERE r.campaign = d.campaign AND r.target = d.target AND r.record ->> 'ends' = d.seq);

CREATE VIEW current_sheets AS
SELECT c.name AS campaign, s.name AS sheet, s.kind, s.figures, s.maximums, s.conditions, s.occupants
FROM sheets s JOIN campaigns c ON c.key = s.campaign
WHERE NOT s.removed AND NOT s.archived;

-- Every effective value of every sheet, whatever its game: fields, derived values and counters.
CREATE VIEW sheet_figures AS
SELECT s.campaign, s.sheet, s.kind, f.key, f.value,
       (SELECT m.value FROM json_each(s.maximums) m WHERE m.key = f.key) AS maximum
FROM current_sheets s, json_each(s.figures) f
ORDER BY s.campaign, s.sheet, f.key;

-- A game file or a counter may have another of the usual names for health.
CREATE VIEW character_condition AS
SELECT campaign, sheet, kind,
       coalesce(figures ->> 'health', (
           SELECT value FROM json_each(figures)
           WHERE lower(key) IN ('health', 'hp', 'hit_points', 'hit-points', 'hit points', 'здоровье', 'Здоровье', 'хп', 'ХП'))) AS health,
       figures ->> 'fortune' AS fortune,
       (SELECT coalesce(group_concat(value, ', '), '') FROM json_each(conditions)) AS conditions
FROM current_sheets;

CREATE VIEW energy AS
SELECT campaign, sheet, figures ->> 'energy' AS energy, maximums ->> 'energy' AS maximum
FROM current_sheets WHERE kind = 'spark';

CREATE VIEW spark_exhaustion AS
SELECT campaign, sheet,
       figures ->> 'exhaustion' AS exhaustion,
       figures ->> 'strength' AS strength,
       figures ->> 'durability' AS durability,
       figures ->> 'agility' AS agility,
       figures ->> 'perception' AS perception,
       figures ->> 'intellect' AS intellect,
       EXISTS (SELECT 1 FROM json_each(conditions) WHERE value = 'dead') AS dead
FROM current_sheets WHERE kind = 'spark';

-- A frame's slots and arms, such as grid 5, and a mech's segments, such as structure la.
-- An arm has no points. State is failing, offline, damaged or destroyed, and NULL for a sound system.
CREATE VIEW mech_slots AS
SELECT s.campaign, s.sheet, s.kind,
       substr(f.key, 1, instr(f.key, '.') - 1) AS part,
       substr(f.key, instr(f.key, '.') + 1) AS slot,
       iif(f.key GLOB 'arms.*', NULL, f.value) AS points,
       s.maximums ->> printf('$."%s"', f.key) AS maximum,
       s.figures ->> printf('$."destroyed.%s"', f.key) IS 1 AS destroyed,
       s.occupants ->> printf('$."%s".name', f.key) AS system,
       s.occupants ->> printf('$."%s".state', f.key) AS state
FROM current_sheets s, json_each(s.figures) f
WHERE s.kind = 'frame' AND part IN ('grid', 'cpu', 'engines', 'psi', 'arms')
   OR s.kind = 'mech' AND part = 'structure'
ORDER BY s.campaign, s.sheet, part, CAST(slot AS INTEGER), slot;

-- Every movement of money that stands, a row for each side, in play order. A trader
-- that can pay any sum has no row. Prices are for the whole quantity, and the percent is in the pilot's favour.
CREATE VIEW ledger AS
SELECT c.name AS campaign, e.seq AS entry, e.time, s.name AS sheet, e.action,
       (SELECT t.name FROM sheets t WHERE t.campaign = e.campaign AND t.id = e.intent ->> '$.args.trader') AS trader,
       e.intent ->> '$.args.item[1]' AS item,
       e.outcome ->> '$.facts.qty' AS qty,
       e.outcome ->> '$.facts.list' AS list_price,
       e.outcome ->> '$.facts.percent' AS percent,
       e.outcome ->> '$.facts.price' AS price,
       (m.value ->> 'to') - (m.value ->> 'from') AS change,
       m.value ->> 'to' AS balance,
       e.note
FROM entries e JOIN campaigns c ON c.key = e.campaign, json_each(e.changes) m
JOIN sheets s ON s.campaign = e.campaign AND s.id = m.value ->> 'sheet'
WHERE e.audience & 1 AND m.value ->> 'what' = 'value' AND m.value ->> 'key' = 'money'
ORDER BY e.campaign, e.place, m.key;

CREATE VIEW roll_history AS
SELECT c.name AS campaign, e.seq AS entry, e.time, e.status, s.name AS sheet, e.action,
       r.value ->> 'name' AS roll,
       (r.value ->> 'count') || 'd' || (r.value ->> 'sides') AS dice,
       r.value ->> 'faces' AS faces,
       (SELECT coalesce(max(value), 'drawn') FROM json_each(r.value, '$.sources')) AS source,
       (SELECT coalesce(sum(value ->> 'value'), 0) FROM json_each(r.value, '$.modifiers')) AS modifier,
       e.outcome ->> '$.facts.total' AS total,
       e.outcome ->> 'result' AS result,
       e.note
FROM entries e JOIN campaigns c ON c.key = e.campaign, json_each(e.outcome, '$.rolls') r
LEFT JOIN sheets s ON s.campaign = e.campaign AND s.id = r.value ->> 'sheet'
WHERE e.audience & 1
ORDER BY e.campaign, e.seq, r.key;

CREATE VIEW ruling_history AS
SELECT c.name AS campaign, e.seq AS entry, e.time, e.author ->> 'name' AS author,
       e.verb AS ruling, e.target, e.note AS reason,
       coalesce(json_array_length(e.consequences, '$.revised'), 0) AS entries_revised,
       e.overturned_by, e.author ->> 'via' AS via
FROM entries e JOIN campaigns c ON c.key = e.campaign
WHERE e.audience & 1 AND e.verb IS NOT NULL AND e.ruling IS NOT NULL
ORDER BY e.campaign, e.seq;
