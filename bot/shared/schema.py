"""The tables in PostgreSQL. Those that a home has too keep its names and columns, and a test holds them to it."""

# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE votes (
        answer TEXT NOT NULL, voter TEXT NOT NULL, thumb TEXT NOT NULL CHECK (thumb IN ('up', 'down')),
        reason TEXT, source TEXT NOT NULL DEFAULT '', role TEXT, topic TEXT, steps TEXT,
        PRIMARY KEY (answer, voter));
    CREATE INDEX votes_by_topic ON votes (topic, role, source, steps, thumb, reason);
    CREATE TABLE tallies (
        role TEXT, steps TEXT, thumb TEXT, reason TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (role, steps, thumb, reason));
    CREATE TABLE voters ("user" TEXT PRIMARY KEY);
    CREATE TABLE lessons (
        place BIGSERIAL PRIMARY KEY, "user" TEXT NOT NULL, vote TEXT NOT NULL, steps TEXT NOT NULL,
        thumb TEXT NOT NULL, reason TEXT, UNIQUE ("user", vote));
    CREATE TABLE likings (
        "user" TEXT, vote TEXT, source TEXT NOT NULL, thumb TEXT NOT NULL, PRIMARY KEY ("user", vote));
    CREATE TABLE choices ("user" TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY ("user", name));
    CREATE TABLE shares (
        id BIGSERIAL PRIMARY KEY, answer TEXT NOT NULL, sharer TEXT NOT NULL UNIQUE, day TEXT NOT NULL,
        body TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'new', note TEXT NOT NULL DEFAULT '');
    CREATE INDEX shares_by_status ON shares (status, id);

    CREATE TABLE answers (
        day TEXT, channel TEXT, role TEXT, status TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (day, channel, role, status));
    CREATE TABLE speeds (
        day TEXT, milliseconds BIGINT, count INTEGER NOT NULL, PRIMARY KEY (day, milliseconds));
    CREATE TABLE gaps (
        day TEXT, kind TEXT, concepts TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, kind, concepts));

    CREATE TABLE posts (
        id BIGINT PRIMARY KEY, state TEXT NOT NULL DEFAULT 'waiting', tries INTEGER NOT NULL DEFAULT 0,
        due DOUBLE PRECISION NOT NULL DEFAULT 0);
    CREATE INDEX posts_waiting ON posts (due) WHERE state = 'waiting';

    CREATE TABLE earlier (id BIGSERIAL PRIMARY KEY, role TEXT NOT NULL, text TEXT);

    CREATE TABLE decisions (kind TEXT, name TEXT, value TEXT, place BIGSERIAL, PRIMARY KEY (kind, name));
    CREATE TABLE moved (fingerprint TEXT NOT NULL);

    -- Unlogged, so that what expires reaches no write-ahead log, archive or replica.
    CREATE UNLOGGED TABLE conversations (
        name BYTEA PRIMARY KEY, version BYTEA NOT NULL, expires TIMESTAMPTZ NOT NULL, sealed BYTEA NOT NULL);
    ALTER TABLE conversations ALTER sealed SET STORAGE EXTERNAL;
    CREATE UNLOGGED TABLE buckets (client BYTEA PRIMARY KEY, full_at TIMESTAMPTZ NOT NULL)
    """
]
