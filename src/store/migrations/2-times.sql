-- Sessions can be put in order. One that is deleted or merged stays, for undo and so that no
-- import brings it back. `in_use` now counts up, so that each cube size finds its latest session.
ALTER TABLE sessions ADD COLUMN rank INTEGER;
ALTER TABLE sessions ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN merged_into INTEGER REFERENCES sessions;

-- The time before it was first edited, by which an import still knows the solve.
ALTER TABLE solves ADD COLUMN original_ms INTEGER;

-- The solves that a merge took from a session.
CREATE TABLE merged_solves (
    session INTEGER NOT NULL REFERENCES sessions,
    solve   INTEGER NOT NULL,
    PRIMARY KEY (session, solve)
) STRICT, WITHOUT ROWID;

CREATE TABLE drills (
    id             INTEGER PRIMARY KEY,
    key            INTEGER NOT NULL UNIQUE,
    case_set       TEXT NOT NULL,
    case_name      TEXT NOT NULL,
    kind           TEXT NOT NULL CHECK (kind IN ('real', 'virtual')),
    date           INTEGER NOT NULL,
    ms             INTEGER NOT NULL,
    recognition_ms INTEGER,
    failed         INTEGER NOT NULL
) STRICT;

CREATE TABLE preferences (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Names from csTimer, which are those with its options, were kept with its HTML escapes.
UPDATE sessions
SET imported_name = unescaped.name, name = iif(sessions.name = imported_name, unescaped.name, sessions.name)
FROM (
    SELECT id, replace(replace(replace(replace(replace(replace(imported_name,
        '&lt;', '<'), '&gt;', '>'), '&quot;', '"'), '&#39;', ''''), '&nbsp;', char(160)), '&amp;', '&') AS name
    FROM sessions WHERE options IS NOT NULL AND imported_name IS NOT NULL
) AS unescaped
WHERE sessions.id = unescaped.id;
