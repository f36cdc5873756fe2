CREATE TABLE sessions (
    id            INTEGER PRIMARY KEY,
    key           INTEGER NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    kind          TEXT NOT NULL CHECK (kind IN ('real', 'virtual')),
    in_use        INTEGER NOT NULL DEFAULT 0,
    event         TEXT,
    options       TEXT,
    imported_name TEXT
) STRICT;

CREATE TABLE solves (
    key      INTEGER PRIMARY KEY,
    session  INTEGER NOT NULL REFERENCES sessions,
    place    INTEGER NOT NULL,
    deleted  INTEGER NOT NULL DEFAULT 0,
    date     INTEGER NOT NULL,
    ms       INTEGER NOT NULL,
    penalty  INTEGER NOT NULL,
    comment  TEXT NOT NULL,
    scramble TEXT NOT NULL,
    phases   TEXT NOT NULL,
    log      TEXT NOT NULL,
    extras   TEXT
) STRICT;

-- Holds all that the statistics need, so that opening a session reads no scramble or log.
CREATE INDEX solves_in_order ON solves (session, deleted, place, date, ms, penalty, comment != '');

CREATE TABLE game (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL,
    hold     TEXT,
    tab      TEXT NOT NULL
) STRICT;

CREATE TABLE histories (
    puzzle TEXT PRIMARY KEY,
    tip    INTEGER NOT NULL,
    cursor INTEGER NOT NULL,
    aside  INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
    puzzle      TEXT NOT NULL,
    number      INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    parent      INTEGER NOT NULL,
    opens_entry INTEGER NOT NULL,
    aside       INTEGER,
    position    TEXT,
    moves       TEXT NOT NULL,
    comment     TEXT,
    PRIMARY KEY (puzzle, number)
) STRICT, WITHOUT ROWID;
